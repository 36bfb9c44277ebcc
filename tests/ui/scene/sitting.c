#include "ui/scene/sitting.h"

#include "engine/levels/parse.h"

Sitting sitting;

int sitting_end(void **state __attribute__((unused))) {
    if (!sitting.game)
        return 0;
    scene_destroy(sitting.scene);
    easel_close(&sitting.easel);
    game_destroy(sitting.game);
    view_free(&sitting.view);
    sitting = (Sitting){0};
    return 0;
}

void sitting_draw(void) {
    painter_begin(sitting.easel.painter);
    scene_draw(sitting.scene, &sitting.view, &sitting.options, sitting.now);
    SDL_RenderFlush(sitting.easel.renderer);
}

static void open_scene(int width, int height, PainterStyle style) {
    sitting.easel = easel_open(width, height);
    Error error;
    assert_true(painter_set_style(sitting.easel.painter, style, &error));
    sitting.scene = scene_create(sitting.easel.painter);
    scene_show(sitting.scene, &sitting.view, sitting.now);
    sitting_draw();
}

void sit(Game *game) {
    sitting_end(NULL);
    sitting = (Sitting){.game = game, .options = {.still = true}, .now = 1000};
    view_assign(&sitting.view, game_view(game));
    open_scene(1280, 720, (PainterStyle){0});
}

void sit_on(const char *level_text) {
    Level level;
    Diagnostics diagnostics = {0};
    if (!level_parse(level_text, strlen(level_text), 1, &level, &diagnostics))
        fail_msg("%s", diagnostics.items[diagnostics.count - 1].message);
    ARRAY_FREE(diagnostics);
    sit(game_create_on((GameSetup){.seed = 1}, &level));
}

void sitting_resize(int width, int height, PainterStyle style) {
    scene_destroy(sitting.scene);
    easel_close(&sitting.easel);
    open_scene(width, height, style);
}

void sitting_reveal(void) {
    game_reveal(sitting.game, &sitting.view);
    scene_show(sitting.scene, &sitting.view, sitting.now);
    sitting_draw();
}

void sitting_step(Command command) {
    game_step(sitting.game, command);
    view_assign(&sitting.view, game_view(sitting.game));
    scene_step(sitting.scene, &sitting.view, sitting.now);
}

void sitting_press(const char *keys) {
    static const char moves[] = "wdsa";
    for (; *keys; keys++) {
        const char *move = strchr(moves, *keys);
        sitting_step(move ? command_move((Direction)(move - moves))
                          : (Command){.kind = COMMAND_WAIT});
    }
    sitting_draw();
}

void sitting_wait(int milliseconds) {
    sitting.now += (uint32_t)milliseconds;
    sitting_draw();
}

uint32_t sitting_digest(void) {
    return easel_digest(&sitting.easel, easel_whole(&sitting.easel));
}

Rect sitting_cell(int x, int y) {
    Rect area = scene_cell_area(sitting.scene, (Point){x, y});
    return rect_inset(area, area.width / 4);
}

uint32_t sitting_cell_digest(int x, int y) {
    return easel_digest(&sitting.easel, sitting_cell(x, y));
}

bool sitting_cell_has(int x, int y, Colour colour) {
    return easel_count(&sitting.easel, sitting_cell(x, y),
                       painter_rgb(sitting.easel.painter, colour)) > 0;
}

bool sitting_says(const char *text) {
    return typeset_find(sitting.easel.painter, text) != NULL;
}

void sitting_assert_legible(void) {
    Error error;
    if (!typeset_check(sitting.easel.painter, &error))
        fail_msg("at %dx%d, %s", sitting.easel.picture->w, sitting.easel.picture->h, error.message);
}

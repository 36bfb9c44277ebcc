#include "support/check.h"
#include "support/shell.h"
#include "ui/draw/canvas.h"
#include "ui/draw/widgets.h"
#include "ui/easel.h"

static int scale_at(int width, int height, int wanted) {
    Easel easel = easel_open(width, height);
    Error error;
    assert_true(painter_set_style(easel.painter, (PainterStyle){.ui_scale = wanted}, &error));
    painter_begin(easel.painter);
    int scale = painter_scale(easel.painter);
    easel_close(&easel);
    return scale;
}

TEST(the_scale_suits_the_window_and_a_chosen_one_must_fit) {
    assert_int_equal(scale_at(640, 480, 0), 1);
    assert_int_equal(scale_at(1280, 720, 0), 2);
    assert_int_equal(scale_at(3840, 2160, 0), 6);
    assert_int_equal(scale_at(1280, 720, 1), 1);
    assert_int_equal(scale_at(1280, 720, 8), 3);
    assert_int_equal(scale_at(100, 100, 8), 1);
}

TEST(a_fill_of_the_bounds_reaches_the_odd_pixels) {
    Easel easel = easel_open(1283, 721);
    painter_fill(easel.painter, painter_bounds(easel.painter), COLOUR_GOOD);
    assert_int_equal(easel_count(&easel, easel_whole(&easel), colour_rgb(COLOUR_GOOD, false)),
                     1283 * 721);
    easel_close(&easel);
}

TEST(every_item_and_monster_has_a_sprite_of_its_own) {
    Easel easel = easel_open(64, 64);
    const Sheet *sheet = painter_sheet(easel.painter);
    Sprite unknown = sheet_sprite(sheet, "no such sprite");
    assert_int_equal(unknown.frames, 1);
    for (ItemKind kind = ITEM_NONE + 1; kind < ITEM_COUNT; kind++) {
        Sprite sprite = sheet_item(sheet, kind);
        assert_memory_not_equal(&sprite, &unknown, sizeof sprite);
    }
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++) {
        Sprite sprite = sheet_monster(sheet, kind);
        assert_memory_not_equal(&sprite, &unknown, sizeof sprite);
    }
    easel_close(&easel);
}

/* `harm` is a command that is run in a copy of the assets. */
static void assert_refused(const char *harm, const char *named) {
    shell_output("rm -f s*; cd \"$TOP\"/assets; cp sprites.png sprites.json *.ttf \"$OLDPWD\"");
    const char *folder = shell_output("%s; printf %%s \"$PWD\"", harm);
    Error error = {""};
    assert_null(painter_create(NULL, folder, &error));
    assert_contains(error.message, named);
}

TEST(a_missing_or_damaged_asset_is_named) {
    assert_refused("rm sprites.png", "sprites.png");
    assert_refused("echo text >sprites.png", "sprites.png");
    assert_refused("rm sprites.json", "sprites.json");
    assert_refused("echo '[]' >sprites.json", "names no sprites");
    assert_refused("echo '{\"hero\": [250, 0, 16, 16, 900]}' >sprites.json", "'hero' outside");
    assert_refused("echo '{\"hero\": [0, 0, 0, 16, 1]}' >sprites.json", "'hero' outside");
    assert_refused("rm stepwell.ttf", "stepwell.ttf");
    assert_refused("echo text >stepwell.ttf", "stepwell.ttf");
}

static uint32_t draw_a_bit_of_everything(const Easel *easel) {
    painter_begin(easel->painter);
    Rect inside = widget_panel(easel->painter, painter_bounds(easel->painter));
    typeset_line(easel->painter, inside, "Stepwell", (TextStyle){0});
    Canvas canvas = {0};
    canvas_resize(&canvas, 4, 4);
    canvas_fill(&canvas, (Rect){0, 0, 4, 4}, 0x123456);
    canvas_show(&canvas, easel->painter, (Point){20, 20}, 3);
    canvas_free(&canvas);
    assert_int_equal(easel_count(easel, easel_whole(easel), 0x123456), 12 * 12);
    return easel_digest(easel, easel_whole(easel));
}

TEST(the_picture_is_the_same_after_a_render_reset) {
    Easel easel = easel_open(200, 100);
    uint32_t before = draw_a_bit_of_everything(&easel);
    painter_reset(easel.painter);
    SDL_FillRect(easel.picture, NULL, 0);
    assert_int_equal(draw_a_bit_of_everything(&easel), before);
    easel_close(&easel);
}

TEST(a_gauge_is_empty_only_at_zero) {
    Easel easel = easel_open(102, 3);
    static const int widths[][2] = {{0, 0}, {1, 1}, {500, 50}, {1000, 100}, {5000, 100}};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        widget_gauge(easel.painter, easel_whole(&easel), widths[i][0], 1000, COLOUR_HEALTH);
        assert_int_equal(easel_count(&easel, easel_whole(&easel), colour_rgb(COLOUR_HEALTH, false)),
                         widths[i][1]);
    }
    easel_close(&easel);
}

/* Where the facing mark, which is drawn at a tile's eastern edge, ends up. */
static Direction side_marked(const Sheet *sheet, Brush brush) {
    Canvas canvas = {0};
    canvas_resize(&canvas, 16, 16);
    canvas_fill(&canvas, (Rect){0, 0, 16, 16}, 0);
    canvas_sprite(&canvas, sheet, sheet_sprite(sheet, "intent/facing"), (Point){0}, brush);
    int first = 0;
    while (canvas.pixels.items[first] == 0)
        first++;
    canvas_free(&canvas);
    return point_toward((Point){8, 8}, (Point){first % 16, first / 16});
}

TEST(a_sprite_turns_clockwise_and_flips) {
    Easel easel = easel_open(16, 16);
    const Sheet *sheet = painter_sheet(easel.painter);
    assert_int_equal(side_marked(sheet, (Brush){0}), EAST);
    assert_int_equal(side_marked(sheet, (Brush){.turns = 1}), SOUTH);
    assert_int_equal(side_marked(sheet, (Brush){.turns = 3}), NORTH);
    assert_int_equal(side_marked(sheet, (Brush){.flipped = true}), WEST);
    easel_close(&easel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scale_suits_the_window_and_a_chosen_one_must_fit),
        cmocka_unit_test(a_fill_of_the_bounds_reaches_the_odd_pixels),
        cmocka_unit_test(every_item_and_monster_has_a_sprite_of_its_own),
        SHELL_TEST(a_missing_or_damaged_asset_is_named),
        cmocka_unit_test(the_picture_is_the_same_after_a_render_reset),
        cmocka_unit_test(a_gauge_is_empty_only_at_zero),
        cmocka_unit_test(a_sprite_turns_clockwise_and_flips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

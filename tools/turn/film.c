/* Plays a recording through the real scene, on a clock of its own, and saves every picture as
 * FOLDER/FRAME-PICTURE.png. Each frame of the recording has a caption, which may be empty. A
 * frame in which the hero's move is being aimed shows its preview, as the window would.
 *
 * Usage: film ASSETS RECORDING FOLDER CAPTION... */
#include "base/memory.h"
#include "engine/game.h"
#include "engine/game_state.h"
#include "engine/imagine.h"
#include "store/files/paths.h"
#include "store/runs/replay.h"
#include "ui/scene/scene.h"
#include "ui/shell/display.h"

#include <stdio.h>

enum { WIDTH = 1280, HEIGHT = 720, UI_SCALE = 2, ZOOM = 4, PICTURE_MS = 20 };
enum { ARG_ASSETS = 1, ARG_RECORDING, ARG_FOLDER, ARG_CAPTIONS };

typedef struct {
    Display display;
    Painter *painter;
    Scene *scene;
    Replay *replay;
    uint32_t now;
} Studio;

/* Call studio_close whatever the outcome. */
static bool studio_open(Studio *studio, const char *assets, const char *recording, Error *error) {
    DisplayOptions options = {.width = WIDTH, .height = HEIGHT, .unseen = true};
    if (!display_open(&studio->display, options, error))
        return false;
    studio->painter = painter_create(studio->display.renderer, assets, error);
    if (!studio->painter ||
        !painter_set_style(studio->painter, (PainterStyle){.ui_scale = UI_SCALE}, error))
        return false;
    studio->scene = scene_create(studio->painter);
    studio->replay = replay_open(recording, error);
    return studio->replay != NULL;
}

static void studio_close(Studio *studio) {
    if (studio->replay)
        replay_close(studio->replay);
    if (studio->scene)
        scene_destroy(studio->scene);
    painter_destroy(studio->painter);
    display_close(&studio->display);
}

/* A recording has no World to try a move on, so one is imagined from its View, as a bot does. */
static Preview preview_on(const View *view, Command command) {
    Game *game = memory_zeroed(1, sizeof *game);
    view_assign(&game->view, view);
    Rect area = {0, 0, view->width, view->height};
    imagine_ground(&game->world, view, area);
    for (int i = 0; i < view->monsters.count; i++)
        imagine_monster(&game->world, view, area, &view->monsters.items[i]);
    Preview preview = game_preview(game, command);
    game_destroy(game);
    return preview;
}

static Preview preview_coming_move(Replay *replay) {
    int frame = replay_frame(replay);
    replay_step(replay, 1);
    Command move = {.kind = COMMAND_HERO_MOVE, .direction = replay_view(replay)->hero.facing};
    replay_seek_frame(replay, frame);
    return preview_on(replay_view(replay), move);
}

/* Until the picture rests. Flicker would change every pixel, and make the GIF many times larger. */
static bool film_frame(Studio *studio, const char *folder, const char *caption, Error *error) {
    SceneOptions options = {.zoom = ZOOM, .still = true, .prompt = caption[0] ? caption : NULL};
    Preview preview;
    if (replay_view(studio->replay)->run.aiming) {
        preview = preview_coming_move(studio->replay);
        options.preview = &preview;
        options.preview_name = "Your move";
    }
    for (int picture = 0;; picture++, studio->now += PICTURE_MS) {
        painter_begin(studio->painter);
        scene_draw(studio->scene, replay_view(studio->replay), &options, studio->now);
        Path path = path_format("%s/%03d-%03d.png", folder, replay_frame(studio->replay), picture);
        if (!display_save_picture(&studio->display, path.text, error))
            return false;
        if (scene_next_frame(studio->scene, studio->now) < 0)
            return true;
    }
}

static bool film(Studio *studio, const char *folder, char **captions, int count, Error *error) {
    int frames = replay_frame_count(studio->replay);
    if (count != frames)
        return error_set(error, "%d captions were given for %d frames", count, frames);
    scene_show(studio->scene, replay_view(studio->replay), studio->now);
    while (film_frame(studio, folder, captions[replay_frame(studio->replay)], error)) {
        if (!replay_step(studio->replay, 1))
            return true;
        scene_step(studio->scene, replay_view(studio->replay), studio->now);
    }
    return false;
}

int main(int argc, char **argv) {
    if (argc <= ARG_CAPTIONS) {
        (void)fputs("Usage: film ASSETS RECORDING FOLDER CAPTION...\n", stderr);
        return 2;
    }
    Studio studio = {0};
    Error error;
    bool filmed = studio_open(&studio, argv[ARG_ASSETS], argv[ARG_RECORDING], &error) &&
                  film(&studio, argv[ARG_FOLDER], argv + ARG_CAPTIONS, argc - ARG_CAPTIONS, &error);
    studio_close(&studio);
    if (!filmed)
        (void)fprintf(stderr, "film: %s\n", error.message);
    return filmed ? 0 : 1;
}

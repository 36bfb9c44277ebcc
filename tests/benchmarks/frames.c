/* How fast the play screen animates on the software renderer, while the bot plays. Each frame is
 * drawn and presented; without a display, presenting costs nothing. */
#include "bot/bot.h"
#include "engine/game.h"
#include "ui/scene/scene.h"
#include "ui/shell/display.h"

#include <stdio.h>

enum { FRAMES = 600, FRAME_MS = 16, FRAMES_PER_STEP = 6, WANTED_PER_SECOND = 60 };

typedef struct {
    const char *name;
    int width, height;
    GameSetup setup;
    enum { PLAIN, WHOLE_LEVEL, PREVIEWING } shown; /* a preview is worked out for every frame */
} Trial;

static const Trial trials[] = {
    {"Expedition", 1280, 720, {.mode = MODE_EXPEDITION, .seed = 1}, PLAIN},
    {"Expedition", 1920, 1080, {.mode = MODE_EXPEDITION, .seed = 1}, PLAIN},
    {"Deep Well", 1280, 720, {.well = WELL_DEEP, .hero = HERO_WRESTLER, .seed = 1}, PLAIN},
    {"the same, previewing",
     1280,
     720,
     {.well = WELL_DEEP, .hero = HERO_WRESTLER, .seed = 1},
     PREVIEWING},
    {"Rooms", 1920, 1080, {.mode = MODE_ROOMS, .seed = 1}, PLAIN},
    {"Rooms, whole level", 1920, 1080, {.mode = MODE_ROOMS, .seed = 1}, WHOLE_LEVEL},
    {"Cavern 1000x1000", 1920, 1080, {.mode = MODE_CAVERN, .width = 1000, .height = 1000}, PLAIN},
    {"the same, whole level",
     1920,
     1080,
     {.mode = MODE_CAVERN, .width = 1000, .height = 1000},
     WHOLE_LEVEL},
};

static double milliseconds(void) {
    return 1e3 * (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_frames(const Trial *trial, SDL_Renderer *renderer, Painter *painter,
                        double *times) {
    Game *game = game_create(trial->setup);
    Bot *bot = bot_create(BOT_CAREFUL);
    Scene *scene = scene_create(painter);
    SceneOptions options = {.whole_level = trial->shown == WHOLE_LEVEL, .preview_name = "Wait"};
    Preview preview;
    scene_show(scene, game_view(game), 0);
    for (int frame = 0; frame < FRAMES; frame++) {
        uint32_t now = (uint32_t)frame * FRAME_MS;
        if (frame % FRAMES_PER_STEP == 0) {
            game_step(game, bot_choose(bot, game_view(game)));
            scene_step(scene, game_view(game), now);
        }
        SDL_PumpEvents();
        double start = milliseconds();
        if (trial->shown == PREVIEWING) {
            preview = game_preview(game, (Command){.kind = COMMAND_WAIT});
            options.preview = &preview;
        }
        painter_begin(painter);
        scene_draw(scene, game_view(game), &options, now);
        SDL_RenderPresent(renderer);
        times[frame] = milliseconds() - start;
    }
    scene_destroy(scene);
    bot_destroy(bot);
    game_destroy(game);
}

static void report(const Trial *trial, double *times) {
    double total = 0;
    for (int frame = 0; frame < FRAMES; frame++)
        total += times[frame];
    qsort(times, FRAMES, sizeof *times, compare_times);
    double per_second = 1e3 * FRAMES / total;
    printf(
        "%-22s %4dx%-4d %s: median %5.2f ms, 99th percentile %5.2f ms, %4.0f frames a second%s\n",
        trial->name, trial->width, trial->height, SDL_GetCurrentVideoDriver(), times[FRAMES / 2],
        times[FRAMES * 99 / 100], per_second, per_second < WANTED_PER_SECOND ? " (too few)" : "");
}

static bool run_trial(const Trial *trial, Error *error) {
    DisplayOptions options = {.width = trial->width,
                              .height = trial->height,
                              .unseen = !getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY"),
                              .renderer = RENDERER_SOFTWARE};
    Display display = {0};
    Painter *painter = display_open(&display, options, error)
                           ? painter_create(display.renderer, "assets", error)
                           : NULL;
    bool ready = painter != NULL;
    if (ready) {
        double times[FRAMES];
        time_frames(trial, display.renderer, painter, times);
        report(trial, times);
    }
    painter_destroy(painter);
    display_close(&display);
    return ready;
}

int main(void) {
    for (int i = 0; i < COUNT_OF(trials); i++) {
        Error error;
        if (!run_trial(&trials[i], &error)) {
            (void)fprintf(stderr, "%s\n", error.message);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}

#include "cli/windowed.h"

#include "cli/start.h"
#include "system/process.h"
#include "ui/window.h"

/* Without any of these, the title menu opens. */
enum {
    STARTS_PLAY = OPTION_BIT(LEVEL) | OPTION_BIT(MODE) | OPTION_BIT(SEED) | OPTION_BIT(SIZE) |
                  OPTION_BIT(DIFFICULTY) | OPTION_BIT(DAILY) | OPTION_BIT(TUTORIAL) |
                  OPTION_BIT(REVEAL) | OPTION_BIT(KEYS) | OPTION_BIT(AUTOPLAY) |
                  OPTION_BIT(CONTINUE) | OPTION_BIT(EXTRAS) | OPTION_BIT(WELL) | OPTION_BIT(HERO) |
                  OPTION_BIT(VOWS) | OPTION_BIT(PUZZLE)
};

Status windowed_play(const Options *options) {
    Diagnostics warnings = {0};
    WindowOptions window = {
        .resumed = options_have(options, OPTION_CONTINUE),
        .level_path = options->value[OPTION_LEVEL],
        .warnings = &warnings,
        .replay_path = options->value[OPTION_REPLAY],
        .puzzle = options_have(options, OPTION_PUZZLE) ? &options->puzzle : NULL,
        .edit = options_have(options, OPTION_EDIT),
        .save_path = options->value[OPTION_SAVE],
        .record_path = options->value[OPTION_RECORD],
        .keys = options->value[OPTION_KEYS],
        .screenshot_path = options->value[OPTION_SCREENSHOT],
        .width = options->window_width,
        .height = options->window_height,
        .pixel_ratio = options->pixel_ratio,
        .touch = options_have(options, OPTION_TOUCH),
        .fullscreen = options_have(options, OPTION_FULLSCREEN),
        .still = options_have(options, OPTION_STILL),
        .autoplay = options_have(options, OPTION_AUTOPLAY),
        .bot = options->bot,
    };
    Status status = STATUS_OK;
    if ((options->given & STARTS_PLAY) && !window.edit)
        status = start_run(options, &window.run, &warnings);
    if (status == STATUS_OK && options_have(options, OPTION_REVEAL) && !window.resumed)
        run_set_reveal(window.run, true);
    Error error;
    if (status == STATUS_OK && !window_open(&window, &error)) {
        status = output_failure(&error);
        process_show_failure(error.message);
    }
    ARRAY_FREE(warnings);
    return status;
}

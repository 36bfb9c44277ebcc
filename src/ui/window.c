#include "ui/window.h"

#include "system/process.h"
#include "ui/app.h"

/* Everything that has queued up is handled before the next picture, so that none is ever late. */
static void run_loop(App *app) {
    uint32_t start = SDL_GetTicks();
    while (app_is_open(app)) {
        uint32_t before = SDL_GetTicks();
        int delay = app_update(app, before - start);
        if (delay > 0)
            delay = SDL_max(0, delay - (int)(SDL_GetTicks() - before));
        SDL_Event event;
        for (; app_is_open(app) && input_wait_event(app->shell.input, &event, delay); delay = 0)
            app_handle(app, &event, SDL_GetTicks() - start);
    }
}

bool window_open(const WindowOptions *options, Error *error) {
    process_terminate_on_hangup(); /* SDL turns SIGINT and SIGTERM into SDL_QUIT, but not SIGHUP */
    App *app = app_create(options, stdout, error);
    if (!app)
        return false;
    bool succeeded = true;
    if (options->screenshot_path)
        succeeded = app_save_picture(app, options->screenshot_path, error);
    else
        run_loop(app);
    app_destroy(app);
    return succeeded;
}

/* The main loop in a browser, which cannot wait. window_open returns at once, and from then on
 * src/page/loop.js calls the page_ functions whenever something is due. */
#include "ui/window.h"

#include "editor/folder.h"
#include "store/runs/arrival.h"
#include "system/chores.h"
#include "ui/app.h"
#include "ui/draw/targets.h"
#include "ui/draw/typeset.h"
#include "ui/screens/menus/daily.h"
#include "ui/screens/menus/title.h"
#include "ui/screens/play/play.h"

#include <jansson.h>

/* In system/web/bridge.js: asks for page_update before the next picture. */
void page_wake(void);

static App *app;

static int wake_for_event(void *unused, SDL_Event *event) {
    (void)unused;
    if (event->type != SDL_POLLSENTINEL)
        page_wake();
    return 0;
}

bool window_open(const WindowOptions *options, Error *error) {
    /* The page chooses which keys the game gets, and sends them there. */
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#keys");
    app = app_create(options, stdout, error);
    if (app)
        SDL_AddEventWatch(wake_for_event, NULL);
    return app != NULL;
}

/* A page cannot close itself. */
static void stay_open(void) {
    if (!app_is_open(app))
        title_open(&app->shell);
}

/* True if a screen kept an event for itself, as the editor does with its shortcuts. */
bool page_handle_events(void) {
    bool kept = false;
    for (SDL_Event event; input_wait_event(app->shell.input, &event, 0); stay_open())
        kept |= app_handle(app, &event, SDL_GetTicks());
    return kept;
}

/* Returns the delay until it is next due, or NEVER. */
int page_update(void) {
    page_handle_events();
    int delay = app_update(app, SDL_GetTicks());
    if (!app_is_open(app))
        delay = 0;
    stay_open();
    return delay_sooner(delay, input_poll_delay(app->shell.input));
}

int page_run_chores(bool leaving) {
    return chores_run(leaving);
}

/* In the screen's own pixels, of which a CSS pixel has `ratio`. */
void page_resize(int width, int height, double ratio) {
    display_resize(&app->shell.display, (Point){width, height}, (float)ratio);
    app->shell.stale = true;
}

/* The file will not outlast the page, so a level joins the player's own. One that cannot is passed
 * on as it is, and the player is then told why. */
void page_open_file(const char *path) {
    Path kept;
    Error told_later;
    if (arrival_kind(path) == ARRIVAL_LEVEL && folder_receive_file(path, &kept, &told_later))
        path = kept.text;
    SDL_Event drop = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    app_handle(app, &drop, SDL_GetTicks());
} /* NOLINT(clang-analyzer-unix.Malloc): app_handle frees a dropped file's name */

void page_play_daily(void) {
    daily_open(&app->shell);
}

static json_t *describe(const char *text, Rect pixels) {
    return json_pack("{ss si si si si}", "text", text, "x", pixels.x, "y", pixels.y, "width",
                     pixels.width, "height", pixels.height);
}

/* For tests: the last picture's lines, its targets and the hero's cell, as JSON. The caller frees
 * it. */
char *page_describe(void) {
    const Painter *painter = app->shell.painter;
    json_t *lines = json_array();
    int count = 0;
    const TextRecord *records = typeset_records(painter, &count);
    for (int i = 0; i < count; i++)
        json_array_append_new(
            lines, describe(records[i].text, painter_to_pixels(painter, records[i].area)));
    json_t *targets = json_array();
    const Target *noted = painter_targets(painter, &count);
    for (int i = 0; i < count; i++)
        json_array_append_new(targets,
                              describe(noted[i].name, painter_to_pixels(painter, noted[i].area)));
    const Session *session = play_session(&app->shell);
    Rect hero =
        session ? scene_cell_area(session->host.scene, session_view(session)->hero.at) : (Rect){0};
    json_t *picture =
        json_pack("{so so so}", "lines", lines, "targets", targets, "hero", describe("", hero));
    char *text = json_dumps(picture, 0);
    json_decref(picture);
    return text;
}

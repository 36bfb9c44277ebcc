#include "ui/app.h"

#include "base/memory.h"
#include "system/host.h"
#include "ui/input/clashes.h"
#include "ui/screens/menus/opening.h"
#include "ui/screens/play/leave.h"
#include "ui/shell/screenshot.h"
#include "ui/start.h"

static void load_settings(Shell *shell, SettingsWarnings *warnings) {
    Error error;
    if (!paths_config("settings.ini", &shell->settings_path, &error))
        ARRAY_PUSH(*warnings, error);
    settings_load(shell->settings_path.text, &shell->settings, warnings);
    shell->saved_settings = shell->settings;
}

static void tell_warnings(Shell *shell, SettingsWarnings *warnings) {
    for (int i = 0; i < warnings->count; i++)
        (void)fprintf(stderr, "stepwell: warning: %s\n", warnings->items[i].message);
    if (warnings->count > 0)
        shell_toast(shell, "%s", warnings->items[0].message);
    ARRAY_FREE(*warnings);
}

static bool open_devices(Shell *shell, const WindowOptions *options, Error *error) {
    DisplayOptions display = {.width = options->width,
                              .height = options->height,
                              .remembers = options->width == 0 && options->pixel_ratio == 0 &&
                                           !options->screenshot_path && !host_is_page(),
                              .feigned_ratio = options->pixel_ratio,
                              .fullscreen = options->fullscreen || shell->settings.fullscreen,
                              .unseen = options->screenshot_path != NULL,
                              .renderer = shell->settings.renderer};
    Path assets;
    if (!paths_game_data("assets", &assets, error) ||
        !display_open(&shell->display, display, error))
        return false;
    shell->painter = painter_create(shell->display.renderer, assets.text, error);
    if (!shell->painter)
        return false;
    shell_apply_style(shell);
    shell->input = input_create(&shell->settings.bindings);
    static const Settings silence = {.mute = true};
    shell->audio = audio_create(path_format("%s/sounds", assets.text).text,
                                display.unseen ? &silence : &shell->settings);
    return true;
}

App *app_create(const WindowOptions *options, FILE *endings, Error *error) {
    App *app = memory_zeroed(1, sizeof *app);
    Shell *shell = &app->shell;
    shell->endings = endings;
    shell->touch = options->touch;
    shell->at_rest = options->screenshot_path != NULL;
    shell->still = options->still || shell->at_rest;
    SettingsWarnings warnings = {0};
    load_settings(shell, &warnings);
    bool opened = open_devices(shell, options, error);
    if (opened)
        clashes_list(&shell->settings, shell->settings_path.text, input_layout(shell->input),
                     &warnings);
    tell_warnings(shell, &warnings);
    if (!opened)
        run_destroy(options->run);
    else if (start_screens(shell, options, error))
        return app;
    app_destroy(app);
    return NULL;
}

void app_destroy(App *app) {
    Shell *shell = &app->shell;
    shell_close_all(shell);
    shell_sweep(shell);
    ARRAY_FREE(shell->screens);
    ARRAY_FREE(shell->closed);
    if (shell->painter) {
        audio_destroy(shell->audio);
        input_destroy(shell->input);
        painter_destroy(shell->painter);
    }
    display_close(&shell->display);
    free(app);
}

bool app_is_open(const App *app) {
    return app->shell.screens.count > 0;
}

/* One screen may open or close another, which is then due at once. */
static int advance(Shell *shell) {
    int delay = NEVER;
    for (int seen = -1; seen != shell->changes;) {
        seen = shell->changes;
        shell_sweep(shell);
        if (shell->screens.count == 0)
            return NEVER;
        Screen top = shell_top(shell);
        delay = top.type->advance ? top.type->advance(shell, top.state) : NEVER;
    }
    return delay_sooner(delay, shell_expire(shell, shell->toast.message, shell->toast_ends));
}

static void handle_window(App *app, const SDL_WindowEvent *event) {
    Uint8 kind = event->event;
    if (kind == SDL_WINDOWEVENT_MINIMIZED || kind == SDL_WINDOWEVENT_HIDDEN)
        app->minimised = true;
    if (kind == SDL_WINDOWEVENT_RESTORED || kind == SDL_WINDOWEVENT_MAXIMIZED ||
        kind == SDL_WINDOWEVENT_SHOWN)
        app->minimised = false;
    if (kind == SDL_WINDOWEVENT_CLOSE)
        app->close_pressed = true;
    if (kind == SDL_WINDOWEVENT_LEAVE)
        app->shell.pointing = false;
    app->shell.stale |= kind != SDL_WINDOWEVENT_MOVED;
}

static void point(Shell *shell, Pointer pointer) {
    pointer.pixel = shell->pointer;
    pointer.at = painter_to_units(shell->painter, pointer.pixel);
    shell->pointing = !pointer.touch;
    shell->tapping = pointer.touch;
    shell->stale = true;
    Screen top = shell_top(shell);
    top.type->point(shell, top.state, pointer);
}

/* A window that opens under a resting pointer is told of a motion, which must not move a menu's
 * cursor. */
static void handle_motion(App *app, const SDL_MouseMotionEvent *event) {
    Shell *shell = &app->shell;
    Point pixel = display_to_pixels(&shell->display, event->x, event->y);
    bool moved = app->has_met_pointer && !point_equal(pixel, shell->pointer);
    app->has_met_pointer = true;
    shell->pointer = pixel;
    if (moved)
        point(shell, (Pointer){.held = event->state & SDL_BUTTON_LMASK});
}

static void handle_button(Shell *shell, const SDL_MouseButtonEvent *event) {
    shell->pointer = display_to_pixels(&shell->display, event->x, event->y);
    shell->toast.message[0] = '\0';
    if (event->button == SDL_BUTTON_LEFT)
        point(shell, (Pointer){.kind = POINTER_CLICK, .held = true});
    else if (event->button == SDL_BUTTON_RIGHT)
        point(shell, (Pointer){.kind = POINTER_RIGHT_CLICK});
}

static void point_by_finger(Shell *shell, Pointer pointer) {
    bool is_gesture = pointer.kind == POINTER_DRAG || pointer.kind == POINTER_PINCH;
    if (is_gesture && !shell_top(shell).type->takes_gestures)
        return;
    shell->pointer = pointer.pixel;
    shell->toast.message[0] = '\0';
    point(shell, pointer);
}

static void handle_finger(App *app, const SDL_TouchFingerEvent *event) {
    Shell *shell = &app->shell;
    TouchScreen screen = {display_pixels(&shell->display), display_pixel_ratio(&shell->display)};
    Pointer pointer;
    if (touch_read(&app->touch, event, screen, shell->now, &pointer))
        point_by_finger(shell, pointer);
    /* Only as it lifts, so that the first tap lands on the layout that it was aimed at. */
    if (!shell->touch && event->type == SDL_FINGERUP)
        shell->touch = shell->stale = true;
}

static void handle_other(App *app, const SDL_Event *event) {
    Shell *shell = &app->shell;
    switch (event->type) {
    case SDL_QUIT:
        if (!app->close_pressed)
            shell_close_all(shell);
        else if (!shell_holds_window(shell))
            leave_window(shell);
        app->close_pressed = false;
        break;
    case SDL_WINDOWEVENT:
        handle_window(app, &event->window);
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        painter_reset(shell->painter);
        shell->stale = true;
        break;
    case SDL_MOUSEMOTION:
        handle_motion(app, &event->motion);
        break;
    case SDL_MOUSEBUTTONDOWN:
        handle_button(shell, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y != 0)
            point(shell, (Pointer){.kind = POINTER_WHEEL, .notches = event->wheel.y > 0 ? -1 : 1});
        break;
    case SDL_DROPFILE:
        opening_file(shell, event->drop.file);
        break;
    default:
        break;
    }
}

static bool dispatch(App *app, const SDL_Event *event) {
    Shell *shell = &app->shell;
    Screen top = shell_top(shell);
    Press press = input_translate(shell->input, event, top.type->context);
    if (top.type->intercept && top.type->intercept(shell, top.state, event)) {
        shell->stale = true;
        return true;
    }
    if (press.action != ACTION_NONE) {
        shell->pointing = shell->tapping = false;
        shell->toast.message[0] = '\0';
        shell_press(shell, press);
    } else if (touch_is_finger(event)) {
        handle_finger(app, &event->tfinger);
    } else {
        handle_other(app, event);
    }
    return false;
}

bool app_handle(App *app, const SDL_Event *event, uint32_t now) {
    app->shell.now = now;
    bool intercepted = app_is_open(app) && !touch_is_echo(event) && dispatch(app, event);
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        SDL_free(event->drop.file);
    advance(&app->shell);
    return intercepted;
}

static void present(App *app) {
    Shell *shell = &app->shell;
    shell_draw(shell);
    if (shell->screenshot_wanted)
        screenshot_take(shell);
    shell->screenshot_wanted = false;
    SDL_RenderPresent(shell->display.renderer);
    app->animating = shell->next_frame != NEVER;
    app->frame_at = shell->now + (uint32_t)shell->next_frame;
    /* The first picture does not wait for the icon. */
    if (!app->has_icon)
        display_set_icon(&shell->display);
    app->has_icon = true;
}

static int delay_to_frame(const App *app) {
    if (app->shell.stale)
        return 0;
    return app->animating ? shell_delay_until(&app->shell, app->frame_at) : NEVER;
}

int app_update(App *app, uint32_t now) {
    app->shell.now = now;
    Pointer long_press;
    if (app_is_open(app) && touch_take_long_press(&app->touch, now, &long_press))
        point_by_finger(&app->shell, long_press);
    int delay = delay_sooner(advance(&app->shell), touch_delay(&app->touch, now));
    if (!app_is_open(app) || app->minimised)
        return delay;
    if (delay_to_frame(app) == 0)
        present(app);
    return delay_sooner(delay, delay_to_frame(app));
}

bool app_save_picture(App *app, const char *path, Error *error) {
    advance(&app->shell);
    shell_draw(&app->shell);
    return display_save_picture(&app->shell.display, path, error);
}

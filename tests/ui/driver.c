#include "ui/driver.h"

#include "base/number.h"
#include "store/levels/level_file.h"
#include "ui/screens/play/play.h"

#include <ctype.h>

enum { KEY_MS = 20, MOST_ROWS = 60 };

static struct {
    Path home;
    App *app;
    uint32_t now;
    int delay;
    FILE *endings;
    char *printed;
    size_t printed_size;
} driver;

int driver_set_up(void **state) {
    if (shell_set_up(state) != 0)
        return -1;
    driver.home = path_format("%s", shell_output("printf %%s \"$HOME\""));
    setenv("XDG_CONFIG_HOME", driver_path(".config").text, 1);
    setenv("XDG_DATA_HOME", driver_path(".local/share").text, 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    driver.endings = open_memstream(&driver.printed, &driver.printed_size);
    return driver.endings ? 0 : -1;
}

int driver_tear_down(void **state) {
    driver_close();
    int closed = fclose(driver.endings);
    free(driver.printed);
    return shell_tear_down(state) | closed;
}

void driver_close(void) {
    if (driver.app)
        app_destroy(driver.app);
    driver.app = NULL;
}

void driver_open(WindowOptions options) {
    driver_close();
    if (options.width == 0) {
        options.width = 640;
        options.height = 480;
    }
    Error error;
    driver.app = app_create(&options, driver.endings, &error);
    if (!driver.app)
        fail_msg("%s", error.message);
    driver.now = 0;
    driver.delay = app_update(driver.app, driver.now);
}

void driver_open_title(void) {
    driver_open((WindowOptions){0});
}

void driver_open_game(GameSetup setup) {
    driver_open((WindowOptions){.run = run_create(setup)});
}

void driver_open_level(const char *text) {
    shell_write_file("level.txt", text);
    Path path = driver_path("level.txt");
    Level level;
    Diagnostics warnings = {0};
    assert_true(level_file_read(path.text, 1, &level, &warnings));
    driver_open((WindowOptions){.run = run_create_on((GameSetup){.seed = 1}, &level),
                                .level_path = path.text,
                                .warnings = &warnings});
    ARRAY_FREE(warnings);
}

App *driver_app(void) {
    return driver.app;
}

static const Session *session(void) {
    const Session *open = play_session(&driver.app->shell);
    assert_non_null(open);
    return open;
}

const View *driver_view(void) {
    return session_view(session());
}

Path driver_path(const char *name) {
    return path_format("%s/%s", driver.home.text, name);
}

const char *driver_endings(void) {
    assert_int_equal(fflush(driver.endings), 0);
    return driver.printed;
}

void driver_send(SDL_Event event) {
    app_handle(driver.app, &event, driver.now);
    driver.delay = app_update(driver.app, driver.now);
}

int driver_wait(int milliseconds) {
    while (driver.delay != NEVER && driver.delay <= milliseconds && app_is_open(driver.app)) {
        int step = max_of(driver.delay, 1);
        driver.now += (uint32_t)step;
        milliseconds -= step;
        driver.delay = app_update(driver.app, driver.now);
    }
    driver.now += (uint32_t)max_of(milliseconds, 0);
    driver.delay = app_update(driver.app, driver.now);
    return driver.delay;
}

static void send_key(Uint32 type, SDL_Scancode code, Uint16 modifiers, bool repeat) {
    SDL_Keysym key = {.scancode = code, .sym = SDL_GetKeyFromScancode(code), .mod = modifiers};
    driver.now += KEY_MS;
    driver_send((SDL_Event){.key = {.type = type, .repeat = repeat, .keysym = key}});
}

void driver_hold(SDL_Scancode code, int repeats) {
    for (int i = 0; i <= repeats; i++)
        send_key(SDL_KEYDOWN, code, 0, i > 0);
    send_key(SDL_KEYUP, code, 0, false);
}

void driver_key(SDL_Scancode code) {
    driver_hold(code, 0);
}

void driver_type(const char *keys) {
    for (; *keys; keys++) {
        bool shifted = *keys == '?' || *keys == '+';
        SDL_Keycode key = *keys == '\n' ? SDLK_RETURN : *keys;
        if (shifted)
            key = *keys == '?' ? SDLK_SLASH : SDLK_EQUALS;
        send_key(SDL_KEYDOWN, SDL_GetScancodeFromKey(key), shifted ? KMOD_LSHIFT : 0, false);
        if (isprint((unsigned char)*keys))
            driver_send((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {*keys}}});
    }
}

void driver_pad(SDL_GameControllerButton button) {
    driver.now += KEY_MS;
    driver_send(
        (SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)button}});
    driver_send((SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONUP, .button = (Uint8)button}});
}

void driver_hover(Point pixel) {
    driver_send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = pixel.x - 1, .y = pixel.y}});
    driver_send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = pixel.x, .y = pixel.y}});
}

void driver_click(Point pixel, Uint8 button) {
    driver_hover(pixel);
    driver_send((SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = pixel.x, .y = pixel.y}});
}

void driver_wheel(int up) {
    driver_send((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = up}});
}

void driver_drop(const char *path) {
    driver_send((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
} /* NOLINT(clang-analyzer-unix.Malloc): the app frees it, as it does for SDL */

void driver_resize(int width, int height) {
    SDL_SetWindowSize(driver.app->shell.display.window, width, height);
    for (SDL_Event event; SDL_PollEvent(&event);)
        app_handle(driver.app, &event, driver.now);
    driver.delay = app_update(driver.app, driver.now);
}

/* A toast is a layer of its own, but hides little. */
static const TextRecord *find(const char *text) {
    const Shell *screens = &driver.app->shell;
    int layer = !shell_top(screens).type->covers;
    int count = 0;
    const TextRecord *records = typeset_records(screens->painter, &count);
    for (int i = count - 1; i >= 0 && records[i].layer >= layer; i--)
        if (strstr(records[i].text, text))
            return &records[i];
    return NULL;
}

bool driver_shows(const char *text) {
    return find(text) != NULL;
}

void driver_check_shows(const char *text, bool wanted, const char *file, int line) {
    if (driver_shows(text) == wanted)
        return;
    int count = 0;
    const TextRecord *records = typeset_records(driver.app->shell.painter, &count);
    print_error("'%s' is %s the screen, which reads:\n", text, wanted ? "not on" : "on");
    for (int i = 0; i < count; i++)
        print_error("  %s\n", records[i].text);
    _fail(file, line);
}

static Point middle_of(Rect area) {
    return (Point){area.x + area.width / 2, area.y + area.height / 2};
}

void driver_click_text(const char *text) {
    assert_shows(text);
    Rect area = painter_to_pixels(driver.app->shell.painter, find(text)->area);
    driver_click(middle_of(area), SDL_BUTTON_LEFT);
}

/* Only the cursor is a marker to the left of a label. */
static bool cursor_is_on(const char *label) {
    int count = 0;
    const TextRecord *records = typeset_records(driver.app->shell.painter, &count);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count && strstr(records[i].text, label); j++)
            if (strcmp(records[j].text, "▶") == 0 && records[j].area.y == records[i].area.y &&
                records[j].area.x < records[i].area.x)
                return true;
    return false;
}

static void choose(const char *label, bool by_pad) {
    for (int moves = 0; !cursor_is_on(label); moves++) {
        if (moves == MOST_ROWS)
            fail_msg("no row reads '%s'", label);
        if (by_pad)
            driver_pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        else
            driver_key(SDL_SCANCODE_DOWN);
    }
    if (by_pad)
        driver_pad(SDL_CONTROLLER_BUTTON_A);
    else
        driver_key(SDL_SCANCODE_RETURN);
}

void driver_choose(const char *label) {
    choose(label, false);
}

void driver_choose_by_pad(const char *label) {
    choose(label, true);
}

Point driver_cell_pixel(Point cell) {
    return middle_of(scene_cell_area(session()->host.scene, cell));
}

/* Random input through every screen: nothing may crash or leak, and each screen has a way out. Set
 * RANDOM_INPUT_SEED to try another sequence. */
#include "ui/driver.h"

#include "engine/grid/rng.h"
#include "ui/screens/settings/settings.h"

enum {
    EVENTS = 100000,
    VISIT_EVENTS = 125,
    ROUND_VISITS = 20,
    KEY_LIST_EVERY = 7,
    EVENTS_PER_PICTURE = 100,
    DEEPEST = 12
};

static Rng rng;
static uint32_t now;
static int sent;

static int below(int count) {
    return rng_range(&rng, 0, count - 1);
}

static Shell *screens(void) {
    return &driver_app()->shell;
}

/* As on a slow machine, many events come between two pictures. */
static void send(SDL_Event event) {
    now += (uint32_t)below(60);
    app_handle(driver_app(), &event, now);
    if (++sent % EVENTS_PER_PICTURE == 0)
        app_update(driver_app(), now);
}

static void send_key(SDL_Scancode code, Uint16 modifiers, bool repeat) {
    send((SDL_Event){.key = {.type = SDL_KEYDOWN,
                             .repeat = repeat,
                             .keysym = {.scancode = code, .mod = modifiers}}});
}

static void send_button(int button) {
    send((SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)button}});
}

static void send_lean(void) {
    SDL_Event event = {.type = SDL_CONTROLLERAXISMOTION};
    event.caxis.axis = (Uint8)(SDL_CONTROLLER_AXIS_RIGHTX + below(2));
    event.caxis.value = (Sint16)rng_range(&rng, INT16_MIN, INT16_MAX);
    send(event);
}

static void send_any_key(void) {
    SDL_Scancode code = (SDL_Scancode)rng_range(&rng, SDL_SCANCODE_A, SDL_SCANCODE_KP_PERIOD);
    Uint16 modifiers = rng_percent(&rng, 10) ? (Uint16)rng_next(&rng) : 0;
    /* These two take a thousand times as long as the rest. */
    bool is_slow = code == SDL_SCANCODE_F11 || code == SDL_SCANCODE_F12;
    if (!is_slow || rng_percent(&rng, 2))
        send_key(code, modifiers, rng_percent(&rng, 10));
}

static void send_menu_key(void) {
    static const SDL_Scancode codes[] = {SDL_SCANCODE_DOWN,  SDL_SCANCODE_DOWN,  SDL_SCANCODE_DOWN,
                                         SDL_SCANCODE_DOWN,  SDL_SCANCODE_UP,    SDL_SCANCODE_LEFT,
                                         SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN};
    send_key(codes[below(COUNT_OF(codes))], 0, false);
}

static void send_text(void) {
    static const char *const texts[] = {"?",  "+", "7",   "9999999999999999999999999",
                                        "%s", "é", "\xFF"};
    SDL_Event event = {.type = SDL_TEXTINPUT};
    text_copy(event.text.text, sizeof event.text.text, texts[below(COUNT_OF(texts))]);
    send(event);
}

static void send_mouse(void) {
    Point at;
    SDL_GetWindowSize(screens()->display.window, &at.x, &at.y);
    at.x = rng_range(&rng, -20, at.x + 20);
    at.y = rng_range(&rng, -20, at.y + 20);
    int kind = below(10);
    if (kind == 0)
        send((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = below(5) - 2}});
    else if (kind <= 3)
        send((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                    .button = kind == 1 ? (Uint8)below(6) : SDL_BUTTON_LEFT,
                                    .x = at.x,
                                    .y = at.y}});
    else
        send((SDL_Event){
            .motion = {.type = SDL_MOUSEMOTION, .state = (Uint32)below(2), .x = at.x, .y = at.y}});
}

/* A tiling window manager ignores the least size that a window asks for. */
static void resize(void) {
    int width = rng_range(&rng, 1, 900);
    SDL_SetWindowMinimumSize(screens()->display.window, 1, 1);
    SDL_SetWindowSize(screens()->display.window, width, rng_range(&rng, 1, 600));
    for (SDL_Event event; SDL_PollEvent(&event);)
        send(event);
}

static void send_anything(void) {
    int kind = below(1000);
    if (kind < 3)
        resize();
    else if (kind < 4)
        send((SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    else if (kind < 50)
        send_text();
    else if (kind < 60)
        send_lean();
    else if (kind < 100)
        send_button(below(SDL_CONTROLLER_BUTTON_MAX));
    else if (kind < 300)
        send_mouse();
    else if (kind < 550)
        send_any_key();
    else
        send_menu_key();
}

static void go_back_by(int device) {
    if (device == 0)
        send_key(SDL_SCANCODE_ESCAPE, 0, false);
    else if (device == 1)
        send_button(SDL_CONTROLLER_BUTTON_START);
    else
        send((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
}

/* The title, the editor and the screens of play are home: their menus hold the way to the desktop.
 */
static void assert_a_way_home(void) {
    int device = below(3);
    for (int tries = 0; screens()->screens.count > 1; tries++) {
        InputContext context = shell_top(screens()).type->context;
        bool is_editor = shell_top(screens()).type->holds_window != NULL;
        if (context == INPUT_PLAY || context == INPUT_WATCH || is_editor)
            return;
        if (tries == DEEPEST)
            fail_msg("no way out by device %d after %d events", device, sent);
        go_back_by(device);
    }
}

/* Random walking would seldom come to aim a tool, or to a step that could end the run. */
static void start_armed_among_spikes(void) {
    driver_open_level("map expedition\n"
                      "^^^^^^^^^^^^^^\n"
                      "@qnqyqq^^^^^^<\n"
                      "^^^^^^^^^^^^^^\n");
    driver_type("dddddd1");
}

/* The bot leads the way to the first fight. */
static void start_in_the_deep_well(void) {
    HeroKind hero = (HeroKind)rng_range(&rng, HERO_ACROBAT, HERO_COUNT - 1);
    Run *run = run_create((GameSetup){.well = WELL_DEEP, .hero = hero, .seed = rng_next(&rng)});
    while (run_view(run)->state == STATE_PLAYING && run_view(run)->monsters.count < 2)
        run_bot_step(run, BOT_CAREFUL);
    driver_open((WindowOptions){.run = run});
}

static void start_somewhere(int round) {
    int place = round % (MODE_COUNT + 3);
    if (place < MODE_COUNT)
        driver_open_game((GameSetup){.mode = (Mode)place, .seed = rng_next(&rng)});
    else if (place == MODE_COUNT)
        start_armed_among_spikes();
    else if (place == MODE_COUNT + 1)
        start_in_the_deep_well();
    else
        driver_open_title();
    /* It lies too deep in the menus to be met often. */
    if (round % KEY_LIST_EVERY == KEY_LIST_EVERY - 1)
        key_list_open(screens());
    now = screens()->now;
}

TEST(no_input_crashes_the_game_or_traps_the_player) {
    const char *seed = getenv("RANDOM_INPUT_SEED");
    assert_true(text_to_number(seed ? seed : "1", &rng.state));
    for (int round = 0; sent < EVENTS; round++) {
        start_somewhere(round);
        for (int visit = 0; visit < ROUND_VISITS && app_is_open(driver_app()); visit++) {
            for (int i = 0; i < VISIT_EVENTS && app_is_open(driver_app()); i++)
                send_anything();
            assert_a_way_home();
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(no_input_crashes_the_game_or_traps_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

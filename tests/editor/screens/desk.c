#include "editor/screens/desk.h"

#include "system/clock.h"
#include "ui/screens/editor/controls.h"
#include "ui/screens/editor/levels.h"

static Shell *screens(void) {
    return &driver_app()->shell;
}

void desk_open(const char *text) {
    if (text)
        shell_write_file("level.txt", text);
    driver_open((WindowOptions){.edit = true, .level_path = driver_path("level.txt").text});
}

void desk_open_levels(void) {
    driver_open_title();
    levels_open(screens());
    driver_wait(0);
}

static Bench *find_bench(void) {
    for (int i = 0; i < screens()->screens.count; i++)
        if (screens()->screens.items[i].type->press == controls_press)
            return screens()->screens.items[i].state;
    return NULL;
}

Bench *desk_bench(void) {
    assert_true(desk_is_editing());
    return find_bench();
}

bool desk_is_editing(void) {
    return find_bench() != NULL;
}

const char *desk_text(void) {
    static char copy[1 << 17];
    const Bytes *text = manuscript_text(bench_manuscript(desk_bench()));
    text_format(copy, sizeof copy, "%.*s", text->count, text->items);
    return copy;
}

void desk_settle(void) {
    draft_wait(desk_bench()->work.draft);
    for (driver_wait(300); !desk_bench()->assessed; driver_wait(50))
        clock_sleep(2);
}

static const char arrows[] = "><v^"; /* in the order of their scancodes */

void desk_keys(const char *keys) {
    for (; *keys; keys++) {
        const char *arrow = strchr(arrows, *keys);
        driver_key(arrow ? (SDL_Scancode)(SDL_SCANCODE_RIGHT + (arrow - arrows))
                         : SDL_GetScancodeFromKey(*keys == '\n' ? SDLK_RETURN : *keys));
    }
}

void desk_key_event(Uint32 type, SDL_Scancode code, Uint16 modifiers) {
    SDL_Keysym key = {.scancode = code, .sym = SDL_GetKeyFromScancode(code), .mod = modifiers};
    driver_send((SDL_Event){.key = {.type = type, .keysym = key}});
}

void desk_shortcut(SDL_Scancode code) {
    desk_key_event(SDL_KEYDOWN, code, KMOD_LCTRL);
    desk_key_event(SDL_KEYUP, code, KMOD_LCTRL);
}

void desk_type_text(const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    text_copy(event.text.text, sizeof event.text.text, text);
    driver_send(event);
}

void desk_pad(const char *buttons) {
    static const char names[] = "ABXYb.SLR[]^v<>"; /* in SDL's order */
    for (; *buttons; buttons++)
        driver_pad((SDL_GameControllerButton)(strchr(names, *buttons) - names));
}

static void pull_trigger(Sint16 value) {
    driver_send((SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                      .axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                                      .value = value}});
}

void desk_pad_with_trigger(const char *buttons) {
    pull_trigger(SDL_JOYSTICK_AXIS_MAX);
    desk_pad(buttons);
    pull_trigger(0);
}

Point desk_cell_pixel(Point cell) {
    return viewport_cell_pixel(desk_bench()->viewport, cell);
}

static void let_go(Uint8 button) {
    driver_send((SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = button}});
}

void desk_click_area(Rect units) {
    driver_click(rect_centre(painter_to_pixels(screens()->painter, units)), SDL_BUTTON_LEFT);
    let_go(SDL_BUTTON_LEFT);
}

void desk_drag(Point from_cell, Point to_cell, Uint8 button) {
    driver_click(desk_cell_pixel(from_cell), button);
    driver_hover(desk_cell_pixel(to_cell));
    let_go(button);
}

void desk_click_order(Order order) {
    const Bench *bench = desk_bench();
    for (int i = 0; i < bench->buttons.count; i++) {
        if (bench->buttons.items[i].order == (int)order) {
            desk_click_area(bench->buttons.items[i].area);
            return;
        }
    }
    fail_msg("no button gives '%s'", order_table[order].label);
}

void desk_click_swatch(const char *name) {
    const Tray *tray = &desk_bench()->tray;
    const Paints *page = &tray->palette.pages[tray->page];
    for (int place = 0; place < page->count; place++) {
        if (strcmp(glyph_meaning_name(page->items[place].meaning.thing), name) == 0) {
            desk_click_area(tray_swatch_area(tray, place));
            return;
        }
    }
    fail_msg("the page has no '%s'", name);
}

void desk_press_close_button(void) {
    driver_send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
    driver_send((SDL_Event){.type = SDL_QUIT});
}

#include "ui/shell/shell.h"

#include "base/memory.h"
#include "base/number.h"
#include "system/host.h"
#include "ui/draw/targets.h"
#include "ui/shell/compact.h"

enum { TOAST_MS = 5000, TOAST_PADDING = 5, TOAST_MAX_WIDTH = 400, TOAST_MAX_LINES = 4 };

static void note_new_top(Shell *shell) {
    input_end_hold(shell->input);
    shell->changes++;
    shell->stale = true;
}

void *shell_open(Shell *shell, const ScreenType *type, size_t state_size) {
    void *state = memory_zeroed(1, state_size);
    ARRAY_PUSH(shell->screens, (Screen){type, state});
    note_new_top(shell);
    return state;
}

void shell_close(Shell *shell) {
    ARRAY_PUSH(shell->closed, shell_top(shell));
    shell->screens.count--;
    note_new_top(shell);
}

void shell_close_down_to(Shell *shell, int count) {
    while (shell->screens.count > count)
        shell_close(shell);
}

void shell_close_all(Shell *shell) {
    shell_close_down_to(shell, 0);
}

bool shell_is_unsaved(const Shell *shell, Error *cause) {
    for (int i = 0; i < shell->screens.count; i++) {
        Screen screen = shell->screens.items[i];
        if (screen.type->is_unsaved && screen.type->is_unsaved(screen.state, cause))
            return true;
    }
    return false;
}

bool shell_holds_window(Shell *shell) {
    for (int i = 0; i < shell->screens.count; i++) {
        Screen screen = shell->screens.items[i];
        if (screen.type->holds_window && screen.type->holds_window(shell, screen.state))
            return true;
    }
    return false;
}

void shell_sweep(Shell *shell) {
    for (int i = 0; i < shell->closed.count; i++) {
        Screen screen = shell->closed.items[i];
        if (screen.type->destroy)
            screen.type->destroy(screen.state);
        free(screen.state);
    }
    shell->closed.count = 0;
}

Screen shell_top(const Shell *shell) {
    return shell->screens.items[shell->screens.count - 1];
}

bool shell_is_top(const Shell *shell, const void *state) {
    return shell->screens.count > 0 && shell_top(shell).state == state;
}

void shell_press(Shell *shell, Press press) {
    shell->stale = true;
    if (press.action == ACTION_FULLSCREEN) {
        shell->settings.fullscreen = !display_is_fullscreen(&shell->display);
        display_set_fullscreen(&shell->display, shell->settings.fullscreen);
        shell_apply_settings(shell);
    } else if (press.action == ACTION_SCREENSHOT) {
        shell->screenshot_wanted = true;
    } else {
        Screen top = shell_top(shell);
        top.type->press(shell, top.state, press);
    }
}

void shell_toast(Shell *shell, const char *format, ...) {
    char text[sizeof shell->toast.message] = "";
    va_list arguments;
    va_start(arguments, format);
    text_append_list(text, sizeof text, format, arguments);
    va_end(arguments);
    text_copy_plain(shell->toast.message, sizeof text, text, strlen(text));
    shell->toast_ends = shell->now + TOAST_MS;
    shell->stale = true;
}

static void draw_toast(Shell *shell) {
    Painter *painter = shell->painter;
    const char *text = shell->toast.message;
    bool compact = layout_is_compact(painter);
    Rect room = compact ? shell->dialog_area : painter_bounds(painter);
    int widest = min_of(TOAST_MAX_WIDTH, room.width - 4 * TOAST_PADDING);
    int most_lines = compact ? 2 * TOAST_MAX_LINES : TOAST_MAX_LINES;
    int width = min_of(typeset_width(painter, text, 1), widest);
    int height = min_of(typeset_height(painter, text, width, 1), most_lines * LINE_HEIGHT);
    Rect card =
        rect_centred(shell->dialog_area, width + 2 * TOAST_PADDING, height + 2 * TOAST_PADDING);
    card.y = shell->dialog_area.y + TOAST_PADDING;
    painter_veil(painter, card);
    widget_card(painter, card, COLOUR_ACCENT);
    typeset_paragraph(painter, rect_inset(card, TOAST_PADDING), text,
                      (TextStyle){.align = ALIGN_CENTRE, .may_elide = true});
}

void shell_draw(Shell *shell) {
    painter_set_device(
        shell->painter,
        (PainterDevice){shell->touch, display_pixel_ratio(&shell->display), host_is_page()});
    painter_begin(shell->painter);
    shell->dialog_area = painter_bounds(shell->painter);
    shell->next_frame = NEVER;
    const Screen *top = &shell->screens.items[shell->screens.count - 1];
    const Screen *ground = top;
    while (!ground->type->covers)
        ground--;
    ground->type->draw(shell, ground->state);
    if (top != ground) {
        shell->next_frame = NEVER;
        painter_forget_targets(shell->painter);
        top->type->draw(shell, top->state);
    }
    if (shell->toast.message[0])
        draw_toast(shell);
    shell->stale = false;
}

Sprite shell_sprite(const Shell *shell, const char *name) {
    return sheet_sprite(painter_sheet(shell->painter), name);
}

void shell_apply_style(Shell *shell) {
    const Settings *settings = &shell->settings;
    PainterStyle style = {settings->ui_scale, settings->high_contrast, settings->font};
    Error error;
    if (!painter_set_style(shell->painter, style, &error))
        shell_toast(shell, "%s", error.message);
    shell->stale = true;
}

void shell_apply_settings(Shell *shell) {
    const Settings *now = &shell->settings;
    const Settings *before = &shell->saved_settings;
    shell_apply_style(shell);
    if (now->fullscreen != before->fullscreen)
        display_set_fullscreen(&shell->display, now->fullscreen);
    Error error;
    if (!settings_save(shell->settings_path.text, before, now, &error))
        shell_toast(shell, "Settings not saved: %s", error.message);
    shell->saved_settings = *now;
}

int shell_delay_until(const Shell *shell, uint32_t moment) {
    return max_of(0, (int32_t)(moment - shell->now));
}

int shell_expire(Shell *shell, char *message, uint32_t moment) {
    int delay = shell_delay_until(shell, moment);
    if (message[0] && delay == 0) {
        message[0] = '\0';
        shell->stale = true;
    }
    return message[0] ? delay : NEVER;
}

int delay_sooner(int a, int b) {
    return a == NEVER || b == NEVER ? max_of(a, b) : min_of(a, b);
}

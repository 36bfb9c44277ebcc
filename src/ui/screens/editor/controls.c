#include "ui/screens/editor/controls.h"

#include "ui/screens/editor/gestures.h"
#include "ui/screens/editor/orders.h"
#include "ui/screens/editor/tools.h"

/* Whoever chooses a paint means to paint with it. */
static void take_up_paint(Bench *bench) {
    if (bench->tool > TOOL_FILL)
        tools_choose(bench, TOOL_PAINT);
}

static int page_step(Action action) {
    return (action == ACTION_PAGE_DOWN) - (action == ACTION_PAGE_UP);
}

/* False if the press is for the rest of the screen. */
static bool press_in_tray(Shell *shell, Bench *bench, Press press) {
    Tray *tray = &bench->tray;
    if (action_is_move(press.action)) {
        tray_move(tray, (Direction)(press.action - ACTION_NORTH));
    } else if (page_step(press.action)) {
        tray_turn_page(tray, page_step(press.action));
    } else {
        Order order = order_of_press(shell, press);
        tray->focused = order == ORDER_COUNT && press.action != ACTION_CONFIRM;
        return order == ORDER_COUNT || order == ORDER_PALETTE || order == ORDER_MENU;
    }
    audio_play(shell->audio, SOUND_MENU_MOVE);
    take_up_paint(bench);
    return true;
}

void controls_press(Shell *shell, void *state, Press press) {
    Bench *bench = state;
    if (bench->tray.focused && press_in_tray(shell, bench, press))
        return;
    Order order = order_of_press(shell, press);
    if (action_is_move(press.action)) {
        tools_drag(bench, shell,
                   point_step(bench->cursor, (Direction)(press.action - ACTION_NORTH)));
        viewport_follow_cursor(bench->viewport);
    } else if (press.action == ACTION_CONFIRM) {
        tools_press(bench, shell, HOLD_TOOL);
        viewport_follow_cursor(bench->viewport);
    } else if (page_step(press.action)) {
        tools_choose(
            bench, (Tool)(((int)bench->tool + page_step(press.action) + TOOL_COUNT) % TOOL_COUNT));
    } else if (press.action == ACTION_BACK && bench->anchored) {
        tools_cancel(bench);
    } else if (order != ORDER_COUNT && !press.repeat) {
        order_run(order, shell, bench);
    }
}

/* ORDER_COUNT if no button is there. */
static Order order_at(const Bench *bench, Point at) {
    for (int i = 0; i < bench->buttons.count; i++)
        if (rect_contains(bench->buttons.items[i].area, at))
            return (Order)bench->buttons.items[i].order;
    return ORDER_COUNT;
}

static void click_panels(Shell *shell, Bench *bench, Point at) {
    if (tray_click(&bench->tray, at)) {
        audio_play(shell->audio, SOUND_MENU_MOVE);
        take_up_paint(bench);
        return;
    }
    Order order = order_at(bench, at);
    if (order != ORDER_COUNT) {
        audio_play(shell->audio, SOUND_MENU_PICK);
        order_run(order, shell, bench);
    }
}

static void explain_panels(Shell *shell, const Bench *bench, Point at) {
    Order order = order_at(bench, at);
    const Paint *paint = tray_paint_at(&bench->tray, at);
    if (order != ORDER_COUNT) {
        shell_toast(shell, "%s. %s", order_table[order].label, order_detail(shell, order));
    } else if (paint) {
        Description description = paint_describe(paint, bench_properties(bench));
        shell_toast(shell, "%s. %s", description.title, description.text);
    }
}

static void touch(Shell *shell, Bench *bench, Pointer pointer) {
    bench->tray.focused = false;
    if (gestures_point(bench, shell, pointer) ||
        swipe_point(&bench->swipe, shell, pointer, &bench->tray.scroll, NULL))
        return;
    if (pointer.kind == POINTER_CLICK)
        click_panels(shell, bench, pointer.at);
    else
        explain_panels(shell, bench, pointer.at);
}

void controls_point(Shell *shell, void *state, Pointer pointer) {
    Bench *bench = state;
    const Camera *camera = viewport_camera(bench->viewport);
    if (camera->cell_size == 0)
        return;
    if (pointer.touch) {
        touch(shell, bench, pointer);
        return;
    }
    Point cell = camera_cell_at(camera, pointer.pixel);
    bool in_viewport = rect_contains(camera->area, pointer.pixel);
    bool on_map = in_viewport && rect_contains(chart_whole(bench_chart(bench)), cell);
    /* A rectangle may be dragged past the map's edge, but a brush stops there. */
    if (on_map || (in_viewport && bench->anchored))
        tools_drag(bench, shell, cell);
    else
        bench->strayed = true;
    if (pointer.kind == POINTER_MOVE)
        return;
    bench->tray.focused = false;
    if (pointer.kind == POINTER_WHEEL && in_viewport)
        viewport_zoom(bench->viewport, -pointer.notches, pointer.pixel);
    else if (pointer.kind == POINTER_WHEEL)
        scroll_point(&bench->tray.scroll, pointer);
    else if (pointer.kind == POINTER_RIGHT_CLICK && bench->anchored)
        tools_cancel(bench);
    else if (on_map)
        tools_press(bench, shell, pointer.kind == POINTER_CLICK ? HOLD_TOOL : HOLD_ERASER);
    else if (pointer.kind == POINTER_CLICK && !in_viewport)
        click_panels(shell, bench, pointer.at);
}

static bool lets_go(const SDL_Event *event) {
    switch (event->type) {
    case SDL_MOUSEBUTTONUP:
        return true;
    case SDL_KEYUP: {
        SDL_Keycode key = event->key.keysym.sym;
        return key == SDLK_SPACE || key == SDLK_RETURN || key == SDLK_KP_ENTER ||
               key == SDLK_DELETE || key == SDLK_BACKSPACE;
    }
    case SDL_CONTROLLERBUTTONUP:
        return event->cbutton.button == SDL_CONTROLLER_BUTTON_A ||
               event->cbutton.button == SDL_CONTROLLER_BUTTON_X;
    case SDL_WINDOWEVENT:
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    default:
        return event->type == SDL_CONTROLLERDEVICEREMOVED;
    }
}

bool controls_intercept(Shell *shell, void *state, const SDL_Event *event) {
    Bench *bench = state;
    if (bench->hold != HOLD_NONE && lets_go(event)) {
        tools_release(bench, shell);
        shell->stale = true;
    }
    if (event->type == SDL_MOUSEMOTION && (event->motion.state & SDL_BUTTON_MMASK))
        viewport_pan(bench->viewport, shell->pointer,
                     display_to_pixels(&shell->display, event->motion.x, event->motion.y));
    Order order = order_of_shortcut(input_shortcut(shell->input, event));
    if (order == ORDER_COUNT)
        return false;
    if (order == ORDER_UNDO && (event->key.keysym.mod & KMOD_SHIFT))
        order = ORDER_REDO;
    shell->toast.message[0] = '\0';
    if (!event->key.repeat || order == ORDER_UNDO || order == ORDER_REDO)
        order_run(order, shell, bench);
    return true;
}

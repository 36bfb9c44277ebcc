#include "ui/screens/shared/scene_host.h"

#include "base/number.h"
#include "ui/audio/cues.h"
#include "ui/screens/shared/hero_sheet.h"
#include "ui/screens/shared/touch_buttons.h"

enum { ZOOM_PARTS = 4 };

SceneHost host_create(Shell *shell, const View *view) {
    SceneHost host = {.scene = scene_create(shell->painter)};
    host_show(&host, shell, view);
    return host;
}

void host_free(SceneHost *host) {
    scene_destroy(host->scene);
}

void host_show(SceneHost *host, Shell *shell, const View *view) {
    host->view = view;
    scene_show(host->scene, view, shell->now);
    host->music = cues_music(view);
    audio_prolong_music(shell->audio, host->music);
    host->hero_was = view->hero.at;
    shell->stale = true;
}

void host_step(SceneHost *host, Shell *shell, const View *view) {
    host->view = view;
    scene_step(host->scene, view, shell->now);
    audio_play_step(shell->audio, view, host->hero_was);
    host->music = cues_music(view);
    audio_play_music(shell->audio, host->music);
    host->hero_was = view->hero.at;
    shell->stale = true;
}

static int label_buttons(const Shell *shell, const ActionButtons *buttons, SceneButton *shown,
                         InputLabel *keys) {
    int count = 0;
    for (int i = 0; i < SCENE_MAX_BUTTONS; i++) {
        ActionButton button = buttons->items[i];
        if (!button.label)
            continue;
        keys[i] = input_label(shell->input, button.action);
        shown[count++] =
            (SceneButton){.key = button.key ? button.key : keys[i].text,
                          .label = button.label,
                          .id = button.action == ACTION_NONE ? -1 : (int)button.action};
    }
    return count;
}

void host_draw(SceneHost *host, Shell *shell, const View *view, SceneOptions options,
               const ActionButtons *buttons) {
    SceneButton shown[SCENE_MAX_BUTTONS];
    InputLabel keys[SCENE_MAX_BUTTONS];
    bool under_dialog = !shell_top(shell).type->covers;
    InputLabel move_key = input_label(shell->input, ACTION_HERO_MOVE);
    options.hero_move = (SceneButton){.key = move_key.text, .id = ACTION_HERO_MOVE};
    options.buttons = shown;
    if (scene_is_handheld(shell->painter))
        options.button_count = touch_buttons_make(shell, view, buttons, shown);
    else
        options.button_count = under_dialog ? 0 : label_buttons(shell, buttons, shown, keys);
    for (int i = 0; i < options.button_count; i++)
        shown[i].chosen |= shown[i].id == ACTION_MAP && host->whole_level;
    options.bare = host->bare;
    options.zoom = shell->settings.map_zoom;
    options.whole_level = host->whole_level;
    options.still = shell->still;
    options.reduced_motion = shell->settings.reduced_motion;
    options.has_pointer = shell->pointing && !under_dialog;
    options.pointer = shell->pointer;
    if (under_dialog || shell->at_rest)
        scene_skip(host->scene);
    host->view = view;
    scene_draw(host->scene, view, &options, shell->now);
    shell->dialog_area = scene_dialog_area(host->scene);
    shell->next_frame = scene_next_frame(host->scene, shell->now);
}

static void zoom_by(SceneHost *host, Shell *shell, int step) {
    int *zoom = &shell->settings.map_zoom;
    *zoom =
        clamp((*zoom == SETTING_AUTO ? scene_zoom(host->scene) : *zoom) + step, 1, MAP_ZOOM_MAX);
    host->whole_level = false;
    shell_apply_settings(shell);
}

/* A notch changes the size by a like part, however many pixels a cell has. The settings are saved
 * only once the fingers lift. */
static void pinch(SceneHost *host, Shell *shell, Pointer pointer) {
    int *setting = &shell->settings.map_zoom;
    int zoom = *setting == SETTING_AUTO ? scene_zoom(host->scene) : *setting;
    int least = max_of(1, (int)display_pixel_ratio(&shell->display));
    if (host->whole_level && pointer.notches < 0) {
        host->whole_level = false;
    } else if (!host->whole_level && pointer.notches != 0) {
        int wanted = zoom - pointer.notches * max_of(1, zoom / ZOOM_PARTS);
        *setting = clamp(wanted, min_of(least, MAP_ZOOM_MAX), MAP_ZOOM_MAX);
    }
    if (pointer.ends && *setting != shell->saved_settings.map_zoom)
        shell_apply_settings(shell);
}

static void take_gesture(SceneHost *host, Shell *shell, Pointer pointer) {
    if (!rect_contains(scene_map_area(host->scene), pointer.start))
        return;
    if (!host->whole_level)
        scene_drag(host->scene, pointer.moved);
    if (pointer.kind == POINTER_PINCH)
        pinch(host, shell, pointer);
}

void host_show_cell(SceneHost *host, Point cell) {
    host->whole_level = false;
    scene_show_cell(host->scene, cell);
}

bool host_press(SceneHost *host, Shell *shell, Action action) {
    scene_wake(host->scene, shell->now);
    audio_play_music(shell->audio, host->music);
    host->bare = false;
    if (action == ACTION_MAP || (action == ACTION_MENU && host->whole_level))
        host->whole_level = !host->whole_level;
    else if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT)
        zoom_by(host, shell, action == ACTION_ZOOM_IN ? 1 : -1);
    else
        return false;
    return true;
}

static Action action_of(Pointer pointer, SceneHit hit) {
    if (pointer.kind == POINTER_WHEEL)
        return pointer.notches < 0 ? ACTION_ZOOM_IN : ACTION_ZOOM_OUT;
    if (pointer.kind == POINTER_CLICK && hit.kind == HIT_BUTTON)
        return (Action)hit.index;
    return pointer.kind == POINTER_CLICK && hit.kind == HIT_MINIMAP ? ACTION_MAP : ACTION_NONE;
}

SceneHit host_point(SceneHost *host, Shell *shell, Pointer pointer) {
    scene_wake(host->scene, shell->now);
    if (pointer.kind == POINTER_MOVE)
        audio_prolong_music(shell->audio, host->music);
    else
        audio_play_music(shell->audio, host->music);
    SceneHit hit = scene_hit(host->scene, pointer.pixel);
    Action action = action_of(pointer, hit);
    if (pointer.kind == POINTER_CLICK || pointer.kind == POINTER_RIGHT_CLICK)
        host->bare = hit.kind == HIT_CARD;
    if (hit.kind == HIT_SIGHT && !pointer.touch)
        hit.kind = HIT_CELL;
    if (pointer.kind == POINTER_DRAG || pointer.kind == POINTER_PINCH)
        take_gesture(host, shell, pointer);
    else if (pointer.kind == POINTER_CLICK && hit.kind == HIT_STANDING)
        hero_sheet_open(shell, host->view);
    else if (action != ACTION_NONE)
        shell_press(shell, (Press){.action = action});
    else
        return hit;
    return (SceneHit){.kind = HIT_NOTHING};
}

InputLabel host_move_keys(const Shell *shell) {
    static const Action order[] = {ACTION_NORTH, ACTION_WEST, ACTION_SOUTH, ACTION_EAST};
    InputLabel keys = {""};
    for (int i = 0; i < COUNT_OF(order); i++)
        text_append(keys.text, sizeof keys.text, "%s", input_label(shell->input, order[i]).text);
    return input_uses_pad(shell->input) ? (InputLabel){"D-pad"} : keys;
}

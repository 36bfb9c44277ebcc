#include "ui/screens/stage.h"

#include "base/number.h"

Stage stage_create(Shell *shell, const View *view) {
    Stage stage = {.scene = scene_create(shell->painter)};
    stage_show(&stage, shell, view);
    return stage;
}

void stage_free(Stage *stage) {
    scene_destroy(stage->scene);
}

void stage_show(Stage *stage, Shell *shell, const View *view) {
    scene_show(stage->scene, view, shell->now);
    stage->hero_was = view->hero.at;
    shell->stale = true;
}

void stage_step(Stage *stage, Shell *shell, const View *view) {
    scene_step(stage->scene, view, shell->now);
    audio_play_step(shell->audio, view, stage->hero_was);
    stage->hero_was = view->hero.at;
    shell->stale = true;
}

static int label_buttons(const Shell *shell, const StageButtons *buttons, SceneButton *shown,
                         InputLabel *keys) {
    int count = 0;
    for (int i = 0; i < SCENE_MAX_BUTTONS; i++) {
        StageButton button = buttons->items[i];
        if (!button.label)
            continue;
        keys[i] = input_label(shell->input, button.action);
        shown[count++] = (SceneButton){button.key ? button.key : keys[i].text, button.label,
                                       button.action == ACTION_NONE ? -1 : (int)button.action};
    }
    return count;
}

void stage_draw(Stage *stage, Shell *shell, const View *view, SceneOptions options,
                const StageButtons *buttons) {
    SceneButton shown[SCENE_MAX_BUTTONS];
    InputLabel keys[SCENE_MAX_BUTTONS];
    bool under_dialog = !shell_top(shell).type->covers;
    options.buttons = shown;
    options.button_count = under_dialog ? 0 : label_buttons(shell, buttons, shown, keys);
    options.zoom = shell->settings.map_zoom;
    options.whole_level = stage->whole_level;
    options.still = shell->still;
    options.reduced_motion = shell->settings.reduced_motion;
    options.has_pointer = shell->pointing && !under_dialog;
    options.pointer = shell->pointer;
    if (under_dialog || shell->at_rest)
        scene_skip(stage->scene);
    scene_draw(stage->scene, view, &options, shell->now);
    shell->dialog_area = scene_dialog_area(stage->scene);
    shell->next_frame = scene_next_frame(stage->scene, shell->now);
}

static void zoom_by(Stage *stage, Shell *shell, int step) {
    int *zoom = &shell->settings.map_zoom;
    *zoom =
        clamp((*zoom == SETTING_AUTO ? scene_zoom(stage->scene) : *zoom) + step, 1, MAP_ZOOM_MAX);
    stage->whole_level = false;
    shell_apply_settings(shell);
}

bool stage_press(Stage *stage, Shell *shell, Action action) {
    scene_wake(stage->scene, shell->now);
    if (action == ACTION_MAP || (action == ACTION_MENU && stage->whole_level))
        stage->whole_level = !stage->whole_level;
    else if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT)
        zoom_by(stage, shell, action == ACTION_ZOOM_IN ? 1 : -1);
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

SceneHit stage_point(Stage *stage, Shell *shell, Pointer pointer) {
    scene_wake(stage->scene, shell->now);
    SceneHit hit = scene_hit(stage->scene, pointer.pixel);
    Action action = action_of(pointer, hit);
    if (action == ACTION_NONE)
        return hit;
    shell_press(shell, (Press){.action = action});
    return (SceneHit){.kind = HIT_NOTHING};
}

InputLabel stage_move_keys(const Shell *shell) {
    static const Action order[] = {ACTION_NORTH, ACTION_WEST, ACTION_SOUTH, ACTION_EAST};
    InputLabel keys = {""};
    for (int i = 0; i < COUNT_OF(order); i++)
        text_append(keys.text, sizeof keys.text, "%s", input_label(shell->input, order[i]).text);
    return input_uses_pad(shell->input) ? (InputLabel){"D-pad"} : keys;
}

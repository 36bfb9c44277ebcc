/* The scene as every screen that shows a dungeon uses it: with the player's settings, the keys for
 * map and zoom, and a line of buttons that stand for actions. It owns its scene until stage_free.
 */
#pragma once

#include "ui/scene/scene.h"
#include "ui/shell/shell.h"

typedef struct {
    Scene *scene;
    bool whole_level;
    Point hero_was;
} Stage;

typedef struct {
    Action action;     /* ACTION_NONE for a hint that cannot be pressed */
    const char *label; /* NULL leaves the button out */
    const char *key;   /* NULL for the action's own */
} StageButton;

typedef struct {
    StageButton items[SCENE_MAX_BUTTONS];
} StageButtons;

Stage stage_create(Shell *shell, const View *view);
void stage_free(Stage *stage);

/* As scene_show and scene_step; a step is heard as well. */
void stage_show(Stage *stage, Shell *shell, const View *view);
void stage_step(Stage *stage, Shell *shell, const View *view);
void stage_draw(Stage *stage, Shell *shell, const View *view, SceneOptions options,
                const StageButtons *buttons);

/* Takes the map and zoom keys, and the menu's while the whole level shows. False for any other. */
bool stage_press(Stage *stage, Shell *shell, Action action);
/* Takes the wheel and clicks on buttons and the minimap. Returns what else is under the pointer. */
SceneHit stage_point(Stage *stage, Shell *shell, Pointer pointer);

/* "WASD", or whatever stands in their place. */
InputLabel stage_move_keys(const Shell *shell);

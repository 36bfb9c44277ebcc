/* The scene as every screen that shows a dungeon uses it: with the player's settings, the keys for
 * map and zoom, and a line of buttons that stand for actions. It owns its scene until host_free.
 */
#pragma once

#include "ui/scene/scene.h"
#include "ui/shell/shell.h"

typedef struct {
    Scene *scene;
    bool whole_level;
    Point hero_was;
    MusicCue music; /* for the View that is shown */
} SceneHost;

typedef struct {
    Action action;     /* ACTION_NONE for a hint that cannot be pressed */
    const char *label; /* NULL leaves the button out */
    const char *key;   /* NULL for the action's own */
} ActionButton;

typedef struct {
    ActionButton items[SCENE_MAX_BUTTONS];
} ActionButtons;

SceneHost host_create(Shell *shell, const View *view);
void host_free(SceneHost *host);

/* As scene_show and scene_step; a step is heard as well. Music starts with a step, a key or a
 * click, and a View that is only shown or pointed at keeps it going. */
void host_show(SceneHost *host, Shell *shell, const View *view);
void host_step(SceneHost *host, Shell *shell, const View *view);
void host_draw(SceneHost *host, Shell *shell, const View *view, SceneOptions options,
               const ActionButtons *buttons);

/* Takes the map and zoom keys, and the menu's while the whole level shows. False for any other. */
bool host_press(SceneHost *host, Shell *shell, Action action);
/* Takes the wheel and clicks on buttons and the minimap. Returns what else is under the pointer. */
SceneHit host_point(SceneHost *host, Shell *shell, Pointer pointer);

/* "WASD", or whatever stands in their place. */
InputLabel host_move_keys(const Shell *shell);

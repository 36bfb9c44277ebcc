/* The scene as every screen that shows a dungeon uses it: with the player's settings, the keys for
 * map and zoom, and a line of buttons that stand for actions. It owns its scene until host_free.
 */
#pragma once

#include "ui/scene/scene.h"
#include "ui/shell/shell.h"

typedef struct {
    Scene *scene;
    bool whole_level;
    bool bare;        /* a tap has brushed the cards off the map, until the next */
    const View *view; /* the last that it was given */
    Point hero_was;
    MusicCue music; /* for the View that is shown */
} SceneHost;

typedef struct {
    Action action;     /* ACTION_NONE for a hint that cannot be pressed */
    const char *label; /* NULL leaves the button out */
    const char *key;   /* NULL for the action's own */

    /* On a phone. */
    const char *brief; /* NULL if the label is short enough */
    const char *icon;  /* NULL for the action's own */
    bool chosen;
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
/* Takes the wheel, drags and pinches, and clicks on buttons, the minimap, cards and the hero's
 * standing. Returns what else is under the pointer. */
SceneHit host_point(SceneHost *host, Shell *shell, Pointer pointer);

/* Closes the whole-level map, and pans to the cell if need be. */
void host_show_cell(SceneHost *host, Point cell);

/* "WASD", or whatever stands in their place. */
InputLabel host_move_keys(const Shell *shell);

/* The play screen: map, bars and side panel, drawn from a View alone, so that a replay looks the
 * same as a game. It keeps only what it needs to animate. Times are milliseconds on any clock. */
#pragma once

#include "engine/content/preview.h"
#include "ui/draw/painter.h"

typedef struct Scene Scene;

/* A word in the line of hints, which the mouse can press too; or a button on a phone. */
typedef struct {
    const char *key;   /* "E"; may be empty */
    const char *label; /* "Explore" */
    int id;            /* the caller's, for scene_hit; negative for a hint that cannot be pressed */

    /* On a phone. */
    Sprite icon;
    bool chosen;
    bool in_corner; /* it plays no turn, and so is kept away from the thumb */
} SceneButton;

enum { SCENE_MAX_BUTTONS = 16, SCENE_MAX_ZOOM = 16 };

/* Zeroed: plain play. Every pointer may be NULL, and is read only during scene_draw. */
typedef struct {
    int zoom;            /* pixels to one of a sprite's; 0 to suit the window */
    bool whole_level;    /* the reveal implies it */
    bool still;          /* no flicker, ripples or idling */
    bool reduced_motion; /* nor glides, lunges, shakes or flashes */

    bool has_cursor;   /* the cell at `cursor` is framed and described */
    bool looking;      /* the cursor is the look key's, not the mouse's: the camera follows it */
    bool camera_stays; /* but not even then, as a finger moves it */
    Point cursor;
    bool has_pointer; /* lights the button or slot under `pointer`, and describes what is there */
    Point pointer;    /* in the renderer's pixels */

    const Point *aim; /* the cells that an item would act on */
    int aim_count;
    const Point *path; /* the cells that travelling would step on */
    int path_count;
    int path_cost;            /* in food; in Rooms, turns */
    const Preview *preview;   /* its outcome is shown in place of the monsters' intents */
    const char *preview_name; /* "Vault east"; needed with a preview */
    int par;                  /* of a puzzle, once it is known */
    bool has_hint;            /* an arrow shows `hint_move` */
    Direction hint_move;      /* DIRECTION_COUNT to wait */

    /* The line of hints. Where it is too narrow, keys go, and then the buttons before the last. */
    const SceneButton *buttons;
    int button_count;
    SceneButton hero_move; /* in the panel, which has its own label for it */
    const char *prompt;    /* a question or advice, at the foot of the map: "Throw it which way?" */
    const char *banner;    /* at the head of the map: "The bot is playing" */
    const char *warning;   /* likewise, and louder: "Cannot save: the disk is full" */

    /* On a phone. */
    bool kit_in_reach; /* the slots and the potions can be tapped */
    int raised_slot;   /* from 1: the one that is being aimed */
    bool bare;         /* the cards have been brushed off the map */
    int foot_height;   /* of a strip under the map, for the caller to draw in */
} SceneOptions;

typedef enum {
    HIT_NOTHING,
    HIT_CELL,
    HIT_SLOT,
    HIT_POTION,
    HIT_BUTTON,
    HIT_MINIMAP,
    /* On a phone. */
    HIT_SIGHT, /* a cell's entry in the list of what is in sight */
    HIT_STANDING,
    HIT_CARD,
} HitKind;

typedef struct {
    HitKind kind;
    Point cell; /* HIT_CELL: on the map, or that of something in the panel's lists */
    int index;  /* the slot from 0, or the button's id */
} SceneHit;

/* Whether the scene is laid out as for a phone. */
static inline bool scene_is_handheld(const Painter *painter) {
    return painter_is_touch(painter) || painter_is_narrow(painter);
}

/* The caller owns the scene, and destroys it before the painter. */
Scene *scene_create(Painter *painter);
void scene_destroy(Scene *scene);

/* `view` does not follow from the last one: a new game, a jump in a replay, or the reveal. */
void scene_show(Scene *scene, const View *view, uint32_t now);
/* `view` is one step on. Call it after every step, drawn or not. It cuts short what was moving. */
void scene_step(Scene *scene, const View *view, uint32_t now);
/* Any other input: ambient motion runs for three seconds more. */
void scene_wake(Scene *scene, uint32_t now);

/* These pan the map, until the next step or scene_recentre. The first is in pixels. */
void scene_drag(Scene *scene, Point moved);
void scene_show_cell(Scene *scene, Point cell);
void scene_recentre(Scene *scene, uint32_t now);

/* Whether a Cavern fight is being told. A key should then only skip it. */
bool scene_is_fighting(const Scene *scene, uint32_t now);
/* Whether the last step is still being shown. An end screen should wait for it. */
bool scene_is_busy(const Scene *scene, uint32_t now);
/* Jumps to the end of the last step, fight and all. */
void scene_skip(Scene *scene);

/* Covers the whole output. Call it after painter_begin. */
void scene_draw(Scene *scene, const View *view, const SceneOptions *options, uint32_t now);

/* The rest are about the picture that was last drawn. */

/* Milliseconds until it should be drawn again: 0 for now, -1 for never. */
int scene_next_frame(const Scene *scene, uint32_t now);
/* What lies at one of the renderer's pixels. */
SceneHit scene_hit(const Scene *scene, Point pixel);
/* Where a cell is, in the renderer's pixels. It may be outside the map's area. */
Rect scene_cell_area(const Scene *scene, Point cell);
/* In units: what lies between the notification and status bars, which a dialog should not cover. */
Rect scene_dialog_area(const Scene *scene);
/* In units: the strip that `foot_height` asked for. */
Rect scene_foot_area(const Scene *scene);
/* In pixels. */
Rect scene_map_area(const Scene *scene);
/* The zoom that follows the hero, for `+` and `-` to start from. */
int scene_zoom(const Scene *scene);

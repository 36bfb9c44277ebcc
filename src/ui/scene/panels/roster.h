/* The side panel's list of the monsters in sight: those about to attack, then the nearest. In a
 * crowd the last of them are shown by their faces alone. */
#pragma once

#include "ui/scene/picture.h"

enum { ROSTER_MOST_LISTED = 24, ROSTER_FACE_HEIGHT = TILE + 7 };

typedef struct {
    const ViewMonster *first[ROSTER_MOST_LISTED + 1]; /* the last is where one falls off */
    int listed;
    int in_sight;
} Roster;

/* It borrows from the View. */
Roster roster_gather(const View *view);
/* At the top left of `area`, over its health. */
void roster_draw_portrait(const Picture *picture, const ViewMonster *monster, Rect area);
/* One entry, cut down to fit an area of two or three lines. */
void roster_draw_brief(const Picture *picture, const ViewMonster *monster, Rect area);

/* What it needs to tell the first `most` in full, and show the rest. */
int roster_height(const Picture *picture, int width, int most);
/* Returns the room that is left under it. */
Rect roster_draw(const Picture *picture, Rect room);

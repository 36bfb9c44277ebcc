/* What wins a drawn floor. Every field is an int, since a World is hashed as bytes. */
#pragma once

#include "engine/content/hero.h"

typedef enum {
    GOAL_STAIRS,
    GOAL_PRIZE,    /* the stairs, with the prize in hand */
    GOAL_MONSTERS, /* every one dead; stairs do nothing */
    GOAL_SURVIVE,  /* the stairs, or `last_turn` */
    GOAL_COUNT
} GoalKind;

/* Zeroed, it is the stairs. */
typedef struct {
    GoalKind kind;
    int gold;       /* the prize is so much gold, */
    ItemKind prize; /* or else this thing for the bag */
    int last_turn;  /* unless 0, to be alive after it wins too */
} Goal;

extern const char *const goal_names[GOAL_COUNT];

/* Whether a step onto stairs would end the floor. */
bool goal_opens_stairs(const Goal *goal, const Hero *hero);
/* "Take the gold, then the stairs" */
void goal_write(const Goal *goal, char *text, size_t size);

/* The one search: it plays the real rules forward on an imagined World, and keeps the most
 * promising lines of play at each turn. It knows no monster, item or move by name. */
#pragma once

#include "bot/expedition/appraisal.h"
#include "engine/content/command.h"

enum { MOST_TURNS_KEPT = 4 };

/* How a line of play begins. */
typedef struct {
    int count;
    Command commands[MOST_TURNS_KEPT];
    uint32_t layouts[MOST_TURNS_KEPT]; /* that each should lead to */
} Opening;

typedef struct Line Line;

/* Memory that is kept from one search to the next. A zeroed one is ready. */
typedef struct {
    ARRAY(Line *) beam, next, idle;
    World lost;        /* a gamble's other outcome */
    int64_t positions; /* stepped in all */
} Lookahead;

/* It is empty if the bot's temper allows no legal command. */
Opening lookahead_search(Lookahead *lookahead, const Appraisal *appraisal, Effort effort);
void lookahead_free(Lookahead *lookahead);

/* What goes on in Expeditions, turn by turn: the figures by which a well is judged. */
#pragma once

#include "engine/content/command.h"
#include "engine/content/view.h"

/* Every field is a sum of int64_t, so that two sets are added without a list of them. */
typedef struct {
    int64_t turns;
    int64_t threatened_turns;               /* on which some step or wait would hurt */
    int64_t calm_turns;                     /* with no monster shown within three cells */
    int64_t monster_deaths, deaths_by_blow; /* of those that were seen; by the hero's own */
    int64_t move_uses, tool_uses;
    int64_t wheel_uses;
    int64_t deeds[DEED_COUNT];
    int64_t firings;
    int64_t chains; /* turns on which two blessings or more fired */
    int64_t gold_found, gold_spent;
    int64_t regions[THEME_COUNT];                           /* games that reached each */
    int64_t features[FEATURE_COUNT];                        /* floors that had each */
    int64_t kinds_met[MONSTER_COUNT];                       /* games in which each was shown */
    int64_t blessings_held[BLESSING_WHENS][BLESSING_THENS]; /* at the end, the first one aside */
    int64_t whens_held[BLESSING_WHENS], thens_held[BLESSING_THENS]; /* games that ended with each */
} Measures;

/* For one game, these take the View before each command, after it, and at the end. */
void measures_note_turn(Measures *measures, const View *view);
void measures_note_events(Measures *measures, const View *view, Command command);
void measures_note_ending(Measures *measures, const View *view);
void measures_add(Measures *sum, const Measures *more);

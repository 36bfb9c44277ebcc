/* A mode is one table of rules and hooks. A hook that is NULL does nothing. */
#pragma once

#include "engine/content/command.h"
#include "engine/rules/state.h"

typedef struct {
    bool classic_stats; /* monsters have their Rooms stats, and items keep theirs secret */
    bool can_give_up;

    /* Sets up the hero, once the first floor is in place. */
    void (*equip)(Game *game);
    /* Carries out a command; returns whether it took a turn. */
    bool (*act)(Game *game, Command command);
    /* Adds the cells that the hero sees. */
    void (*look)(const Game *game, Points *seen);
    /* What the hero takes this terrain for. */
    Terrain (*disguise)(const Game *game, Terrain terrain);
    /* After a turn, once sight is current: monsters choose their next moves. */
    void (*plan)(Game *game);
    /* Whether a monster that is out of sight is shown all the same. */
    bool (*senses)(const Game *game, const Monster *monster);
    /* Fills in the View's forecasts. */
    void (*foresee)(Game *game);

    /* Each writes its part of the View's text. */
    void (*write_notification)(View *view);
    void (*write_status)(View *view);
    void (*write_ending)(View *view);
} ModeRules;

extern const ModeRules rooms_rules, cavern_rules, expedition_rules;

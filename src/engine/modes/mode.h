/* A mode is one table of rules and hooks. A hook that is NULL does nothing. */
#pragma once

#include "engine/campaigns/campaign.h"
#include "engine/content/command.h"
#include "engine/rules/world.h"

typedef struct {
    bool classic_stats; /* monsters have their Rooms stats, and items keep theirs secret */
    bool can_give_up;
    bool has_forecasts;

    /* Adds to the hero's outfit, once the first floor is in place. */
    void (*equip)(World *world, const Outfit *outfit);
    /* Carries out a command; returns whether it took a turn. */
    bool (*act)(World *world, Command command);
    /* Greets the hero on each floor after the first. */
    void (*arrive)(World *world);
    /* After a turn: monsters choose their next moves. */
    void (*plan)(World *world);

    /* Adds the cells that the hero sees. */
    void (*look)(const World *world, Points *seen);
    /* What the hero takes this terrain for, in sight or remembered. */
    Terrain (*disguise)(const World *world, Terrain terrain, Seen seen);
    /* Whether a monster that is out of sight is shown all the same. */
    bool (*senses)(const World *world, const Monster *monster);

    /* Each writes its part of the View's text. */
    void (*write_notification)(View *view);
    void (*write_status)(View *view);
    void (*write_ending)(View *view);
} ModeRules;

extern const ModeRules rooms_rules, cavern_rules, expedition_rules;

#include "engine/rules/tools.h"

#include "engine/rules/bodies.h"
#include "engine/rules/effects.h"
#include "engine/rules/fire.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/lure.h"
#include "engine/rules/report.h"

typedef struct {
    World *world;
    const ItemInfo *info;
    Aim aim;
} Use;

static void explode(const Use *use) {
    World *world = use->world;
    Occasion blast = {WHEN_HARMED, fact_if(FACT_BLAST, true)};
    report(world, event_at(EVENT_BLAST, use->aim.landing));
    for (int i = 0; i < use->aim.cell_count; i++) {
        Point at = use->aim.cells[i];
        if (monster_at(world, at))
            harm_monster(world, monster_at(world, at), use->info->power, HARM_BY_HERO);
        if (point_equal(at, world->hero.at))
            harm_hero(world, hero_adjust(&world->hero, blast, use->info->power), use->info->name,
                      event_with_item(event_at(EVENT_BLAST, at), (Item){ITEM_BOMB, 0}));
        if (terrain_info(grid_terrain(&world->grid, at))->flammable)
            fire_light(world, at);
    }
}

static void spill_fire(const Use *use) {
    for (int i = 0; i < use->aim.cell_count; i++)
        fire_light(use->world, use->aim.cells[i]);
}

static void set_lure(const Use *use) {
    lure_set(use->world, use->aim.landing, use->info->power);
}

static void swap_places(const Use *use) {
    Monster *monster = monster_at(use->world, use->aim.landing);
    monster_move(use->world, monster, use->world->hero.at);
    monster_stun(monster, use->info->power);
    hero_enter(use->world, use->aim.landing);
    monster_meet_ground(use->world, monster);
}

static void read_map(const Use *use) {
    World *world = use->world;
    for (Point at = {0, 0}; at.y < world->grid.height; at.y++)
        for (at.x = 0; at.x < world->grid.width; at.x++)
            if (grid_terrain(&world->grid, at) != TERRAIN_ROCK)
                ARRAY_PUSH(world->step.learned, at);
}

static void scatter_powder(const Use *use) {
    for (int i = 0; i < use->aim.cell_count; i++) {
        Monster *monster = monster_at(use->world, use->aim.cells[i]);
        if (!monster)
            continue;
        monster_stun(monster, use->info->power - 1);
        monster->mood = MOOD_ASLEEP;
    }
}

static void pull_hero(const Use *use) {
    hero_enter(use->world, use->aim.landing);
}

static void strew_spikes(const Use *use) {
    for (int i = 0; i < use->aim.cell_count; i++) {
        Point at = use->aim.cells[i];
        terrain_set(use->world, at, TERRAIN_SPIKES);
        if (monster_at(use->world, at))
            monster_meet_ground(use->world, monster_at(use->world, at));
    }
}

static void dig(const Use *use) {
    Point at = use->aim.landing;
    terrain_set(use->world, at, TERRAIN_RUBBLE);
    for (Point near = {0, at.y - 1}; near.y <= at.y + 1; near.y++)
        for (near.x = at.x - 1; near.x <= at.x + 1; near.x++)
            if (grid_terrain(&use->world->grid, near) == TERRAIN_ROCK)
                terrain_set(use->world, near, TERRAIN_WALL);
    report(use->world, event_at(EVENT_CRUMBLE, at));
}

static void blow_away(World *world, Monster *monster, int power) {
    Direction way = point_toward(world->hero.at, monster->at);
    monster_stun(monster, 0);
    for (int blown = 0; blown < power && monster_is_alive(monster); blown++) {
        if (!monster_shove(world, monster, way)) {
            harm_monster(world, monster, power, HARM_BY_HERO);
            return;
        }
    }
}

/* The farther ones go first, to make way, and all are found before any moves. */
static void sound_conch(const Use *use) {
    Monster *caught[AIM_MAX_CELLS];
    int count = 0;
    for (int steps = CLOSE_STEPS; steps > 0; steps--)
        for (int i = 0; i < use->aim.cell_count; i++)
            if (point_distance(use->aim.cells[i], use->aim.landing) == steps &&
                monster_at(use->world, use->aim.cells[i]))
                caught[count++] = monster_at(use->world, use->aim.cells[i]);
    for (int i = 0; i < count; i++)
        blow_away(use->world, caught[i], use->info->power);
}

typedef struct {
    Aiming *aim;
    void (*act)(const Use *use);
    bool thrown;
} Tool;

static const Tool tools[ITEM_COUNT] = {
    [ITEM_BOMB] = {aim_bomb, explode, true},
    [ITEM_LURE] = {aim_lure, set_lure, true},
    [ITEM_MIRROR] = {aim_mirror, swap_places, false},
    [ITEM_MAP] = {aim_nowhere, read_map, false},
    [ITEM_FIRE_FLASK] = {aim_flask, spill_fire, true},
    [ITEM_SLEEP_POWDER] = {aim_close_monsters, scatter_powder, false},
    [ITEM_GRAPPLE] = {aim_grapple, pull_hero, true},
    [ITEM_CALTROPS] = {aim_caltrops, strew_spikes, true},
    [ITEM_PICKAXE] = {aim_pickaxe, dig, false},
    [ITEM_CONCH] = {aim_close_monsters, sound_conch, false},
};

Aim tool_aim(const World *world, Command use) {
    ItemKind kind = world->hero.bag[use.slot].kind;
    if (tools[kind].aim)
        return tools[kind].aim(world, use.direction, item_info(kind)->reach);
    if (item_info(kind)->item_class != CLASS_WEAPON)
        return (Aim){.refusal = "That works by itself while it is carried"};
    if (use.slot == hero_weapon_slot(&world->hero))
        return (Aim){.refusal = "That is already in hand: walk into a monster to strike"};
    return (Aim){0};
}

static void wield(World *world, int slot) {
    Hero *hero = &world->hero;
    int in_hand = hero_weapon_slot(hero);
    Item chosen = hero->bag[slot];
    hero->bag[slot] = hero->bag[in_hand];
    hero->bag[in_hand] = chosen;
    report(world, event_with_item(event_at(EVENT_WIELD, hero->at), chosen));
}

void tool_use(World *world, Command use) {
    Hero *hero = &world->hero;
    Item item = hero->bag[use.slot];
    const Tool *tool = &tools[item.kind];
    if (!tool->act) {
        wield(world, use.slot);
        return;
    }
    Use deed = {world, item_info(item.kind), tool_aim(world, use)};
    if (--hero->bag[use.slot].stat <= 0)
        hero_empty_slot(hero, use.slot);
    if (deed.info->reach > 0)
        hero->facing = use.direction;
    Event event = event_with_item(event_at(EVENT_USE, hero->at), item);
    report(world, event);
    event.type = EVENT_THROW;
    if (tool->thrown)
        report(world, event_along(event, hero->at, deed.aim.landing));
    tool->act(&deed);
    effects_fire(world, WHEN_USING_TOOL, NULL);
}

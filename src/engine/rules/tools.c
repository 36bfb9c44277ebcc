#include "engine/rules/tools.h"

#include "engine/rules/effects.h"
#include "engine/rules/report.h"
#include "engine/rules/uses.h"

typedef struct {
    Aiming *aim;
    Using *act;
    bool thrown;
} Tool;

static const Tool tools[ITEM_COUNT] = {
    [ITEM_BOMB] = {aim_bomb, use_explode, true},
    [ITEM_LURE] = {aim_lure, use_set_lure, true},
    [ITEM_MIRROR] = {aim_mirror, use_swap_places, false},
    [ITEM_MAP] = {aim_nowhere, use_read_map, false},
    [ITEM_FIRE_FLASK] = {aim_flask, use_spill_fire, true},
    [ITEM_SLEEP_POWDER] = {aim_close_monsters, use_scatter_powder, false},
    [ITEM_GRAPPLE] = {aim_grapple, use_pull_hero, true},
    [ITEM_CALTROPS] = {aim_caltrops, use_strew_spikes, true},
    [ITEM_PICKAXE] = {aim_pickaxe, use_dig, false},
    [ITEM_CONCH] = {aim_close_monsters, use_sound_conch, false},
    [ITEM_BOAT_HOOK] = {aim_monster, use_drag_in, true},
    [ITEM_WATERSKIN] = {aim_flask, use_splash, true},
    [ITEM_NET] = {aim_flask, use_cast_net, true},
    [ITEM_SLING] = {aim_monster, use_sling_stone, true},
    [ITEM_WINDLASS] = {aim_water, use_crank, false},
    [ITEM_RATTLE] = {aim_close_monsters, use_rattle, false},
    [ITEM_EEL_JAR] = {aim_monster, use_shock, true},
    [ITEM_HOURGLASS] = {aim_monsters_in_sight, use_stop_time, false},
    [ITEM_PARASOL] = {aim_nowhere, use_shelter, false},
};

Aim tool_aim(const World *world, Command use) {
    ItemKind kind = world->hero.bag[use.slot].kind;
    if (tools[kind].aim && world->hero.bag[use.slot].stat == 0 && world->rules.tools_refill)
        return (Aim){.refusal = "That is empty until the next stairs"};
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
    if (--hero->bag[use.slot].stat <= 0 && !world->rules.tools_refill)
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

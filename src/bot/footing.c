#include "bot/footing.h"

bool footing_is_free_to_take(const View *view, Point at) {
    const Hero *hero = &view->hero;
    Item item = view_item(view, at);
    Terrain terrain = view_cell(view, at).terrain;
    if (item.kind == ITEM_NONE)
        return terrain == TERRAIN_FOOD || terrain == TERRAIN_HEALTH;
    if (terrain == TERRAIN_SHRINE || terrain == TERRAIN_DEEP_WATER)
        return false;
    if (item.kind == ITEM_RATION && hero->max_food > 0)
        return hero->food + item.stat <= hero->max_food;
    return !footing_has_bag_item(view, at);
}

bool footing_has_bag_item(const View *view, Point at) {
    ItemKind item = view_item(view, at).kind;
    return item != ITEM_NONE && item_info(item)->item_class != CLASS_COUNTED;
}

static bool is_choice(const View *view, Point at) {
    const Hero *hero = &view->hero;
    Terrain terrain = view_cell(view, at).terrain;
    switch (terrain) {
    case TERRAIN_SPRING:
        return hero->health < hero->max_health || hero->rust > 0;
    case TERRAIN_SHRINE:
        return view_item(view, at).kind != ITEM_NONE;
    case TERRAIN_ALTAR:
    case TERRAIN_PRIEST:
    case TERRAIN_DEEP_WATER:
    case TERRAIN_CRUMBLING:
        return true;
    default:
        return terrain_info(terrain)->ends_floor;
    }
}

static bool is_harmful(const View *view, Terrain terrain) {
    if (view->mode == MODE_EXPEDITION)
        return hero_terrain_damage(&view->hero, terrain) > 0;
    return terrain == TERRAIN_ENEMIES || terrain == TERRAIN_TRAP;
}

Footing footing_of_ground(const View *view, Point at) {
    Terrain terrain = view_cell(view, at).terrain;
    if (terrain == TERRAIN_LOCKED_DOOR && view->hero.keys > 0)
        return FOOTING_CHOICE;
    if (terrain == TERRAIN_RAISED_PILLAR)
        return FOOTING_PILLAR;
    if (!terrain_info(terrain)->walkable)
        return FOOTING_SOLID;

    if (is_harmful(view, terrain))
        return FOOTING_HARM;
    if (view->mode == MODE_ROOMS && view->hero.bag_count == BAG_SLOTS &&
        footing_has_bag_item(view, at))
        return FOOTING_BREAKAGE;
    return is_choice(view, at) ? FOOTING_CHOICE : FOOTING_CLEAR;
}

Footing footing_at(const View *view, Point at) {
    Footing ground = footing_of_ground(view, at);
    return ground != FOOTING_SOLID && view_known_monster_at(view, at) ? FOOTING_MONSTER : ground;
}

int footing_cost(const View *view, Point at) {
    if (view->mode != MODE_EXPEDITION)
        return 1;
    Terrain terrain = view_cell(view, at).terrain;
    return hero_step_cost(&view->hero, terrain) + (terrain == TERRAIN_WEB);
}

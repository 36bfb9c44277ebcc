#include "bot/footing.h"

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

Footing footing_at(const View *view, Point at) {
    Terrain terrain = view_cell(view, at).terrain;
    if (terrain == TERRAIN_LOCKED_DOOR && view->hero.keys > 0)
        return FOOTING_CHOICE;
    if (!terrain_info(terrain)->walkable)
        return FOOTING_SOLID;
    if (view_monster_at(view, at))
        return FOOTING_MONSTER;
    if (is_harmful(view, terrain))
        return FOOTING_HARM;
    if (view->mode == MODE_ROOMS && view->hero.bag_count == BAG_SLOTS &&
        footing_has_bag_item(view, at))
        return FOOTING_BREAKAGE;
    return is_choice(view, at) ? FOOTING_CHOICE : FOOTING_CLEAR;
}

int footing_cost(const View *view, Point at) {
    if (view->mode != MODE_EXPEDITION)
        return 1;
    Terrain terrain = view_cell(view, at).terrain;
    return hero_step_cost(&view->hero, terrain) + (terrain == TERRAIN_WEB);
}

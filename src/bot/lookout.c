#include "bot/lookout.h"

/* Further than the hero sees anywhere but in a huge room. */
enum { STOCK_RADIUS = 20 };

static const char *sight_at(const View *view, Point at) {
    ViewCell cell = view_cell(view, at);
    if (cell.item != ITEM_NONE)
        return "You spot an item";
    switch (cell.terrain) {
    case TERRAIN_ENEMIES:
        return "Enemies are in sight";
    case TERRAIN_FOOD:
        return "You spot food";
    case TERRAIN_HEALTH:
        return "You spot health";
    case TERRAIN_EXIT:
        return "You spot the exit";
    case TERRAIN_STAIRS_UP:
    case TERRAIN_STAIRS_DOWN:
    case TERRAIN_SEALED_STAIRS:
        return "You spot the stairs";
    case TERRAIN_SPRING:
        return "You spot a spring";
    case TERRAIN_LOCKED_DOOR:
        return "You spot a locked door";
    default:
        return NULL;
    }
}

static bool has_met(const Lookout *lookout, int id) {
    for (int i = 0; i < lookout->monster_ids.count; i++)
        if (lookout->monster_ids.items[i] == id)
            return true;
    return false;
}

static void meet_all(Lookout *lookout, const ViewMonsters *monsters) {
    for (int i = 0; i < monsters->count; i++)
        if (!has_met(lookout, monsters->items[i].id))
            ARRAY_PUSH(lookout->monster_ids, monsters->items[i].id);
}

static bool has_spotted(const Lookout *lookout, Point at) {
    for (int i = 0; i < lookout->sights.count; i++)
        if (point_equal(lookout->sights.items[i], at))
            return true;
    return false;
}

static void note_sight(Lookout *lookout, const View *view, Point at) {
    if (sight_at(view, at))
        ARRAY_PUSH(lookout->sights, at);
}

void lookout_note(Lookout *lookout, const View *view) {
    Point hero = view->hero.at;
    lookout->health = view->hero.health;
    lookout->depth = view->depth;
    meet_all(lookout, &view->monsters);
    meet_all(lookout, &view->remembered);
    lookout->sights.count = 0;
    for (int y = hero.y - STOCK_RADIUS; y <= hero.y + STOCK_RADIUS; y++)
        for (int x = hero.x - STOCK_RADIUS; x <= hero.x + STOCK_RADIUS; x++)
            note_sight(lookout, view, (Point){x, y});
    for (int i = 0; i < view->changed.count; i++)
        note_sight(lookout, view, view->changed.items[i]);
}

void lookout_free(Lookout *lookout) {
    ARRAY_FREE(lookout->monster_ids);
    ARRAY_FREE(lookout->sights);
}

const char *lookout_danger(const Lookout *lookout, const View *view) {
    if (view->depth != lookout->depth || view->hero.health < lookout->health)
        return "";
    for (int i = 0; i < view->events.count; i++)
        if (view->events.items[i].type == EVENT_NOTE || view->events.items[i].type == EVENT_HUNGER)
            return "";
    for (int i = 0; i < view->monsters.count; i++)
        if (!has_met(lookout, view->monsters.items[i].id))
            return "A monster is in sight";
    return NULL;
}

const char *lookout_discovery(const Lookout *lookout, const View *view) {
    for (int i = 0; i < view->changed.count; i++) {
        Point at = view->changed.items[i];
        if (sight_at(view, at) && !has_spotted(lookout, at))
            return sight_at(view, at);
    }
    return NULL;
}

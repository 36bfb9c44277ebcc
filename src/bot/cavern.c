/* The Cavern player: heads for the column where the exit must be, and eats on the way. */
#include "base/number.h"
#include "bot/classic.h"

enum {
    HORIZON = 16,    /* columns planned ahead, so that a huge cavern costs no more a turn */
    FOOD_DETOUR = 3, /* there and back costs what the average meal gives */
    WEAK_HEALTH = 5,
};

static int step_cost(const void *context, Point to) {
    const View *view = context;
    ViewCell cell = view_cell(view, to);
    bool on_border = to.x == 0 || to.y == 0 || to.x == view->width - 1 || to.y == view->height - 1;
    if (cell.seen == SEEN_NEVER)
        return on_border && view->source == SOURCE_GENERATED ? SEARCH_BLOCKED : 1;
    if (cell.terrain == TERRAIN_ENEMIES)
        return view->hero.health > WEAK_HEALTH ? 6 : 30;
    return terrain_info(cell.terrain)->walkable ? 1 : SEARCH_BLOCKED;
}

static void start_search(Mind *mind, const View *view, Rect toward) {
    search_start(&mind->search, (SearchQuery){view, view->hero.at, step_cost, view, toward});
}

static bool find_nearby(Mind *mind, const View *view, Terrain wanted, int steps, Point *at) {
    start_search(mind, view, (Rect){0});
    while (search_next(&mind->search, at) && search_cost(&mind->search, *at) <= steps)
        if (view_cell(view, *at).terrain == wanted)
            return true;
    return false;
}

static bool may_be_exit(const View *view, Point at) {
    if (view_cell(view, at).seen != SEEN_NEVER)
        return view_cell(view, at).terrain == TERRAIN_EXIT;
    return view->source != SOURCE_GENERATED || at.x == view->width - 2;
}

static bool find_way_on(Mind *mind, const View *view, Point *at) {
    bool generated = view->source == SOURCE_GENERATED;
    int column = min_of(view->hero.at.x + HORIZON, view->width - 2);
    start_search(mind, view, (Rect){column, 0, generated, view->height});
    while (search_next(&mind->search, at))
        if (may_be_exit(view, *at) || (generated && at->x == column && column < view->width - 2))
            return true;
    return false;
}

Command play_cavern(Mind *mind, const View *view) {
    int health_detour = view->hero.health <= WEAK_HEALTH ? 2 : 0;
    Point goal;
    if (find_nearby(mind, view, TERRAIN_EXIT, min_of(view->hero.food, HORIZON), &goal) ||
        find_nearby(mind, view, TERRAIN_FOOD, FOOD_DETOUR, &goal) ||
        find_nearby(mind, view, TERRAIN_HEALTH, health_detour, &goal) ||
        find_way_on(mind, view, &goal))
        return search_first_step(&mind->search, goal);
    return (Command){.kind = COMMAND_GIVE_UP};
}

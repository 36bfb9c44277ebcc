/* The Cavern player: heads for the column where the exit must be, and eats on the way. */
#include "base/number.h"
#include "bot/classic.h"
#include "engine/campaigns/campaign.h"

enum {
    HORIZON = 16,    /* columns planned ahead, so that a huge cavern costs no more a turn */
    FOOD_DETOUR = 3, /* there and back costs what the average meal gives */
    WEAK_HEALTH = 5,
    SHUNNING_COST = 4,
    PATIENCE = 2,
    SPARE_FOOD = 24,
    HOARDING_DETOUR = 4,
};

/* Only the first cavern can be a level file's. */
static bool is_generated(const View *view) {
    return view->source == SOURCE_GENERATED || view->depth > 1;
}

static bool is_within_enemy_reach(const View *view, Point at) {
    for (Direction way = 0; extras_have(view->extras, EXTRA_ROAMING) && way < DIRECTION_COUNT;
         way++)
        if (view_cell(view, point_step(at, way)).terrain == TERRAIN_ENEMIES)
            return true;
    return false;
}

static int step_cost(const void *context, Point to) {
    const View *view = context;
    ViewCell cell = view_cell(view, to);
    bool on_border = to.x == 0 || to.y == 0 || to.x == view->width - 1 || to.y == view->height - 1;
    if (cell.seen == SEEN_NEVER)
        return on_border && is_generated(view) ? SEARCH_BLOCKED : 1;
    if (cell.terrain == TERRAIN_ENEMIES)
        return view->hero.health > WEAK_HEALTH ? 6 : 30;
    if (!terrain_info(cell.terrain)->walkable)
        return SEARCH_BLOCKED;
    return is_within_enemy_reach(view, to) ? 1 + SHUNNING_COST : 1;
}

static int bold_step_cost(const void *context, Point to) {
    return min_of(step_cost(context, to), 1);
}

/* Enemies that roam can be backed away from for ever, so in the end they are faced. */
static void start_search(Mind *mind, const View *view, Rect toward) {
    bool bold = extras_have(view->extras, EXTRA_ROAMING) && mind->turns_stalled > PATIENCE;
    search_start(&mind->search, (SearchQuery){view, view->hero.at,
                                              bold ? bold_step_cost : step_cost, view, toward});
}

static bool find_nearby(Mind *mind, const View *view, Terrain wanted, int steps, Point *at) {
    start_search(mind, view, (Rect){0});
    while (search_next(&mind->search, at) && search_cost(&mind->search, *at) <= steps)
        if (view_cell(view, *at).terrain == wanted ||
            (wanted == TERRAIN_FOOD && view_cell(view, *at).item == ITEM_NOTE))
            return true;
    return false;
}

static bool may_be_exit(const View *view, Point at) {
    if (view_cell(view, at).seen != SEEN_NEVER)
        return view_cell(view, at).terrain == TERRAIN_EXIT;
    return !is_generated(view) || at.x == view->width - 2;
}

static bool find_way_on(Mind *mind, const View *view, Point *at) {
    bool generated = is_generated(view);
    int column = min_of(view->hero.at.x + HORIZON, view->width - 2);
    start_search(mind, view, (Rect){column, 0, generated, view->height});
    while (search_next(&mind->search, at))
        if (may_be_exit(view, *at) || (generated && at->x == column && column < view->width - 2))
            return true;
    return false;
}

/* Where fights are many, health is worth gathering before it is needed. */
static int health_detour(const View *view) {
    bool fights_ahead = view->extras & ~(1 << EXTRA_NOTES);
    if (fights_ahead && view->hero.food > SPARE_FOOD)
        return HOARDING_DETOUR;
    return view->hero.health <= WEAK_HEALTH ? 2 : 0;
}

Command play_cavern(Mind *mind, const View *view) {
    bool is_last = view->depth == campaign_depth(campaign_of_view(view));
    int exit_steps = min_of(view->hero.food, HORIZON);
    Point goal;
    if ((is_last && find_nearby(mind, view, TERRAIN_EXIT, exit_steps, &goal)) ||
        find_nearby(mind, view, TERRAIN_FOOD, FOOD_DETOUR, &goal) ||
        find_nearby(mind, view, TERRAIN_HEALTH, health_detour(view), &goal) ||
        (!is_last && find_nearby(mind, view, TERRAIN_EXIT, exit_steps, &goal)) ||
        find_way_on(mind, view, &goal))
        return search_first_step(&mind->search, goal);
    return (Command){.kind = COMMAND_GIVE_UP};
}

#include "bot/walk.h"

#include "base/memory.h"
#include "bot/footing.h"
#include "bot/lookout.h"
#include "bot/search.h"

enum {
    LOW_FOOD = 15,
    NEAR_STEPS = 2,
    NEAR_STEPS_OF_HUNTER = 6,
    MOST_WAITS = 2,        /* for a monster to pass, before going round it */
    LONGEST_WAY_ROUND = 8, /* in extra steps */
    ROUND_DETOUR = 2,      /* a hero who stands on a patrol's round can pen it in */
    FETCHING_STEPS = 24,   /* an item in sight comes first, unless it is this much farther */
    BAG_ITEM_DETOUR = 40,  /* filling a slot is the player's decision, where there is a way round */
};

typedef enum { TO_CELL, TO_UNKNOWN, TO_WAY_OUT } Heading;

struct Walk {
    Heading heading;
    Point goal; /* for TO_CELL */
    Points path;
    int steps_done; /* along the path */
    int waits;      /* in a row */
    bool started;
    bool over;
    const char *stop_reason;
    Lookout lookout;
    Search search;
};

static const char *const obstacle_reasons[FOOTING_COUNT] = {
    [FOOTING_HARM] = "The only way on would hurt",
    [FOOTING_MONSTER] = "A monster is in the way",
    [FOOTING_BREAKAGE] = "The only way on would break an item",
    [FOOTING_CHOICE] = "The next step is yours to choose",
};

static bool is_unseen(const View *view, Point at) {
    return view_cell(view, at).seen == SEEN_NEVER;
}

static bool is_free_to_take(const View *view, Point at) {
    const Hero *hero = &view->hero;
    Item item = view_item(view, at);
    Terrain terrain = view_cell(view, at).terrain;
    if (item.kind == ITEM_RATION)
        return hero->max_food == 0 || hero->food + item.stat <= hero->max_food;
    if (item.kind != ITEM_NONE)
        return !footing_has_bag_item(view, at);
    return terrain == TERRAIN_FOOD || terrain == TERRAIN_HEALTH;
}

static bool is_beside_way_out(const View *view, Point at) {
    for (Direction way = 0; way < DIRECTION_COUNT; way++)
        if (terrain_info(view_cell(view, point_step(at, way)).terrain)->ends_floor)
            return true;
    return false;
}

/* An item out of sight is left: a monster that the View no longer shows may be guarding it. */
static bool is_goal(const Walk *walk, const View *view, Point at) {
    if (walk->heading == TO_CELL)
        return point_equal(at, walk->goal);
    if (walk->heading == TO_WAY_OUT)
        return is_beside_way_out(view, at);
    if (is_unseen(view, at))
        return true;
    return view_cell(view, at).seen == SEEN_NOW && !point_equal(at, view->hero.at) &&
           is_free_to_take(view, at);
}

typedef struct {
    const Walk *walk;
    const View *view;
} Walker;

/* A way round a patroller moves with it, turn after turn, so it is better waited for. */
static bool lets_pass(const Walk *walk, const View *view, Point at) {
    const ViewMonster *monster = view_monster_at(view, at);
    if (!monster || walk->waits >= MOST_WAITS)
        return false;
    if (view->mode != MODE_EXPEDITION)
        return monster_info(monster->kind)->gait != GAIT_STILL;
    return monster->mood == MOOD_CALM && monster->intent.kind == INTENT_STEP;
}

static bool is_on_a_round(const View *view, Point at) {
    for (int i = 0; i < view->monsters.count; i++) {
        const ViewMonster *monster = &view->monsters.items[i];
        Point round[ROUND_MAX_CELLS];
        if (point_distance(monster->at, at) > NEAR_STEPS)
            continue;
        for (int step = view_patrol_round(view, monster, round); step-- > 0;)
            if (point_equal(round[step], at))
                return true;
    }
    return false;
}

static int safe_step_cost(const void *context, Point to) {
    const Walk *walk = ((const Walker *)context)->walk;
    const View *view = ((const Walker *)context)->view;
    if (walk->heading == TO_UNKNOWN && is_unseen(view, to))
        return FETCHING_STEPS;
    int cost = footing_cost(view, to) + (is_on_a_round(view, to) ? ROUND_DETOUR : 0);
    if (lets_pass(walk, view, to))
        return cost;
    Footing footing = footing_at(view, to);
    bool chosen = walk->heading == TO_CELL && point_equal(to, walk->goal);
    if (footing != FOOTING_CLEAR && !(footing == FOOTING_CHOICE && chosen))
        return SEARCH_BLOCKED;
    bool fills_slot = view->mode == MODE_ROOMS && !chosen && footing_has_bag_item(view, to);
    return cost + (fills_slot ? BAG_ITEM_DETOUR : 0);
}

static int reckless_step_cost(const void *context, Point to) {
    const Walker *walker = context;
    if (walker->walk->heading == TO_UNKNOWN && is_unseen(walker->view, to))
        return 1;
    return footing_at(walker->view, to) == FOOTING_SOLID ? SEARCH_BLOCKED : 1;
}

/* Cavern's exit is known to lie along the right-hand wall. */
static Rect bearing(const Walk *walk, const View *view) {
    if (walk->heading == TO_CELL)
        return (Rect){walk->goal.x, walk->goal.y, 1, 1};
    return view->mode == MODE_CAVERN ? (Rect){view->width - 1, 0, 1, view->height} : (Rect){0};
}

/* The path is left empty if there is none. */
static bool find_path(Walk *walk, const View *view, StepCost *step_cost) {
    Walker walker = {walk, view};
    Rect toward = bearing(walk, view);
    walk->path.count = walk->steps_done = 0;
    if (walk->heading == TO_CELL && step_cost(&walker, walk->goal) == SEARCH_BLOCKED)
        return false;
    search_start(&walk->search, (SearchQuery){view, view->hero.at, step_cost, &walker, toward});
    for (Point at; search_next(&walk->search, &at);) {
        if (is_goal(walk, view, at)) {
            search_path(&walk->search, at, &walk->path);
            return true;
        }
    }
    return false;
}

/* Keeping to a path for as long as it holds makes a step's cost independent of the map. */
static bool path_holds(Walk *walk, const View *view) {
    const Points *path = &walk->path;
    if (walk->steps_done < path->count && point_equal(path->items[walk->steps_done], view->hero.at))
        walk->steps_done++;
    if (walk->steps_done >= path->count)
        return false;
    Point next = path->items[walk->steps_done];
    Point goal = path->items[path->count - 1];
    return point_distance(next, view->hero.at) == 1 &&
           (is_goal(walk, view, goal) || is_free_to_take(view, goal)) &&
           safe_step_cost(&(Walker){walk, view}, next) != SEARCH_BLOCKED;
}

/* FOOTING_CLEAR if the path has none. */
static Footing first_obstacle(const Points *path, const View *view) {
    for (int i = 0; i < path->count; i++) {
        Footing footing = footing_at(view, path->items[i]);
        if (obstacle_reasons[footing])
            return footing;
    }
    return FOOTING_CLEAR;
}

static const char *why_no_path(Walk *walk, const View *view) {
    find_path(walk, view, reckless_step_cost);
    Footing obstacle = first_obstacle(&walk->path, view);
    if (obstacle != FOOTING_CLEAR)
        return obstacle_reasons[obstacle];
    return walk->heading == TO_UNKNOWN ? "Nothing is left to explore" : "No way there is known";
}

static const char *why_not(const View *view, Command command) {
    bool waits = command.kind == COMMAND_WAIT;
    Point to = waits ? view->hero.at : point_step(view->hero.at, command.direction);
    if (view->mode == MODE_CAVERN && view->hero.food <= 1 &&
        view_cell(view, to).terrain != TERRAIN_FOOD && view_cell(view, to).terrain != TERRAIN_EXIT)
        return "The next step would starve you";
    if (view->mode != MODE_EXPEDITION)
        return NULL;
    Forecast forecast = view->forecast[waits ? FORECAST_WAIT : command.direction];
    if (forecast.damage > 0)
        return "The next step could hurt";
    for (int i = 0; i < view->monsters.count; i++) {
        const Intent *intent = &view->monsters.items[i].intent;
        if (intent_is_hostile(intent) && intent_marks(intent, to))
            return "The next step could hurt";
    }
    return forecast.fatal ? "The next step would starve you" : NULL;
}

/* While one of these lasts, a walk is a single step. */
static const char *why_go_slowly(const View *view) {
    if (view->mode != MODE_ROOMS && view->hero.food <= LOW_FOOD)
        return "Food is low";
    for (int i = 0; view->mode == MODE_EXPEDITION && i < view->monsters.count; i++) {
        const ViewMonster *monster = &view->monsters.items[i];
        int near = monster->mood == MOOD_HUNTING ? NEAR_STEPS_OF_HUNTER : NEAR_STEPS;
        if (point_distance(monster->at, view->hero.at) <= near)
            return "A monster is near";
    }
    return NULL;
}

static const char *why_pause(const Walk *walk, const View *view) {
    const char *reason = lookout_danger(&walk->lookout, view);
    if (!reason && walk->heading == TO_UNKNOWN)
        reason = lookout_discovery(&walk->lookout, view);
    return reason ? reason : why_go_slowly(view);
}

/* NULL if it goes on, by `command`. */
static const char *why_stop(Walk *walk, const View *view, Command *command) {
    if (view->state != STATE_PLAYING)
        return "";
    if (is_goal(walk, view, view->hero.at))
        return walk->heading == TO_WAY_OUT ? "The way on is one step from here" : "";
    const char *reason = walk->started ? why_pause(walk, view) : NULL;
    if (reason)
        return reason;
    int steps_left = walk->path.count - walk->steps_done;
    if (!path_holds(walk, view) && !find_path(walk, view, safe_step_cost))
        return why_no_path(walk, view);
    if (walk->waits > 0 && walk->path.count - walk->steps_done > steps_left + LONGEST_WAY_ROUND)
        return obstacle_reasons[FOOTING_MONSTER];
    Point next = walk->path.items[walk->steps_done];
    walk->waits = view_monster_at(view, next) ? walk->waits + 1 : 0;
    *command = walk->waits > 0 ? (Command){.kind = COMMAND_WAIT}
                               : command_move(point_toward(view->hero.at, next));
    return why_not(view, *command);
}

static Walk *walk_create(const View *view, Heading heading, Point goal) {
    Walk *walk = memory_zeroed(1, sizeof *walk);
    *walk = (Walk){.heading = heading, .goal = goal, .stop_reason = ""};
    lookout_note(&walk->lookout, view);
    return walk;
}

/* Cavern has nothing to find but its exit. Elsewhere the stairs come last. */
static void consider_way_out(Walk *walk, const View *view) {
    bool stairs_come_last = view->mode != MODE_CAVERN;
    if (stairs_come_last && find_path(walk, view, safe_step_cost))
        return;
    bool all_seen = !find_path(walk, view, reckless_step_cost);
    if (stairs_come_last && first_obstacle(&walk->path, view) == FOOTING_MONSTER)
        return;
    walk->heading = TO_WAY_OUT;
    /* With nothing else to find, what bars the way out is the news. */
    if (!find_path(walk, view, all_seen ? reckless_step_cost : safe_step_cost))
        walk->heading = TO_UNKNOWN;
}

Walk *walk_explore(const View *view) {
    Walk *walk = walk_create(view, TO_UNKNOWN, view->hero.at);
    consider_way_out(walk, view);
    walk->path.count = 0;
    return walk;
}

Walk *walk_travel(const View *view, Point goal) {
    return walk_create(view, TO_CELL, goal);
}

void walk_destroy(Walk *walk) {
    if (!walk)
        return;
    ARRAY_FREE(walk->path);
    lookout_free(&walk->lookout);
    search_free(&walk->search);
    free(walk);
}

bool walk_next(Walk *walk, const View *view, Command *command) {
    if (walk->over)
        return false;
    const char *reason = why_stop(walk, view, command);
    if (reason) {
        walk->over = true;
        walk->stop_reason = reason;
        return false;
    }
    walk->started = true;
    lookout_note(&walk->lookout, view);
    return true;
}

const char *walk_stop_reason(const Walk *walk) {
    return walk->stop_reason;
}

int walk_plan(const View *view, Point goal, Points *path) {
    Walk walk = {.goal = goal, .path = *path};
    int cost = find_path(&walk, view, safe_step_cost) ? 0 : -1;
    *path = walk.path;
    for (int i = 0; i < path->count; i++)
        cost += footing_cost(view, path->items[i]);
    search_free(&walk.search);
    return cost;
}

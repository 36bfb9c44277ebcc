/* A cell costs a walk the same whether it is in sight or remembered, so each step makes the chosen
 * way cheaper and no other more so. That is why pressing the key again never turns the hero back.
 */
#include "bot/walk.h"

#include "base/memory.h"
#include "base/text.h"
#include "bot/excuses.h"
#include "bot/footing.h"
#include "bot/lookout.h"
#include "bot/search.h"

enum {
    LOW_FOOD = 15,
    NEAR_STEPS_OF_HUNTER = 6,
    LONGEST_WAY_ROUND = 8, /* a monster, in extra steps */
    MOST_WAITS = 2,        /* for a monster to pass */
    FETCHING_STEPS = 24,   /* a known item comes first, unless it is this much farther */
    FORAGING_STEPS = 6,    /* the same in Cavern, where a meal is only worth so many */
    BAG_ITEM_DETOUR = 40,  /* filling a slot is the player's decision, where there is a way round */
    OBSTACLE_COST = 10000,
};

typedef enum { TO_CELL, TO_UNKNOWN, TO_WAY_OUT } Heading;

struct Walk {
    const View *view; /* borrowed for one call */
    Heading heading;
    Point goal; /* for TO_CELL */
    Points path;
    int steps_done; /* along the path */
    int waits;      /* since it last set out for a goal */
    bool went_round;
    bool started;
    bool over;
    char stop_reason[LINE_SIZE];
    Lookout lookout;
    Search search;
};

static bool is_unseen(const View *view, Point at) {
    return view_cell(view, at).seen == SEEN_NEVER;
}

static bool is_beside_way_out(const View *view, Point at) {
    for (Direction way = 0; way < DIRECTION_COUNT; way++)
        if (terrain_info(view_cell(view, point_step(at, way)).terrain)->ends_floor)
            return true;
    return false;
}

static bool is_goal(const Walk *walk, Point at) {
    const View *view = walk->view;
    if (walk->heading == TO_CELL)
        return point_equal(at, walk->goal);
    if (walk->heading == TO_WAY_OUT)
        return is_beside_way_out(view, at);
    return is_unseen(view, at) ||
           (!point_equal(at, view->hero.at) && footing_is_free_to_take(view, at));
}

/* A way round one that moves would move with it, turn after turn, so it is not planned round. */
static bool will_move(const View *view, const ViewMonster *monster) {
    return monster_info(monster->kind)->gait != GAIT_STILL &&
           (view->mode != MODE_EXPEDITION || monster->mood != MOOD_ASLEEP);
}

static bool has_roamers(const View *view, Point at) {
    return extras_have(view->extras, EXTRA_ROAMING) &&
           view_cell(view, at).terrain == TERRAIN_ENEMIES;
}

static Footing footing_for(const Walk *walk, Point at) {
    const ViewMonster *monster = view_known_monster_at(walk->view, at);
    Footing footing = monster && will_move(walk->view, monster) ? footing_of_ground(walk->view, at)
                                                                : footing_at(walk->view, at);
    if (has_roamers(walk->view, at))
        return FOOTING_CLEAR;
    bool chosen = walk->heading == TO_CELL && point_equal(at, walk->goal);
    return footing == FOOTING_CHOICE && chosen ? FOOTING_CLEAR : footing;
}

static int safe_step_cost(const void *context, Point to) {
    const Walk *walk = context;
    const View *view = walk->view;
    if (walk->heading == TO_UNKNOWN && is_unseen(view, to))
        return view->mode == MODE_CAVERN ? FORAGING_STEPS : FETCHING_STEPS;
    if (footing_for(walk, to) != FOOTING_CLEAR)
        return SEARCH_BLOCKED;
    bool chosen = walk->heading == TO_CELL && point_equal(to, walk->goal);
    bool fills_slot = view->mode == MODE_ROOMS && !chosen && footing_has_bag_item(view, to);
    return footing_cost(view, to) + (fills_slot ? BAG_ITEM_DETOUR : 0);
}

/* Only to learn what is in the way. */
static int reckless_step_cost(const void *context, Point to) {
    int cost = safe_step_cost(context, to);
    bool is_obstacle = cost == SEARCH_BLOCKED && footing_for(context, to) != FOOTING_SOLID;
    return is_obstacle ? OBSTACLE_COST : cost;
}

/* Cavern's exit is known to lie along the right-hand wall. */
static Rect bearing(const Walk *walk) {
    const View *view = walk->view;
    if (walk->heading == TO_CELL)
        return (Rect){walk->goal.x, walk->goal.y, 1, 1};
    return view->mode == MODE_CAVERN ? (Rect){view->width - 1, 0, 1, view->height} : (Rect){0};
}

/* The path is left empty if there is none. */
static bool find_path(Walk *walk, StepCost *step_cost) {
    const View *view = walk->view;
    walk->path.count = walk->steps_done = 0;
    if (walk->heading == TO_CELL && step_cost(walk, walk->goal) == SEARCH_BLOCKED)
        return false;
    search_start(&walk->search, (SearchQuery){view, view->hero.at, step_cost, walk, bearing(walk)});
    for (Point at; search_next(&walk->search, &at);) {
        if (is_goal(walk, at)) {
            search_path(&walk->search, at, &walk->path);
            return true;
        }
    }
    return false;
}

/* Keeping to a path for as long as it holds makes a step's cost independent of the map. */
static bool path_holds(Walk *walk) {
    const Points *path = &walk->path;
    Point hero = walk->view->hero.at;
    if (walk->steps_done < path->count && point_equal(path->items[walk->steps_done], hero))
        walk->steps_done++;
    if (walk->steps_done >= path->count)
        return false;
    Point next = path->items[walk->steps_done];
    return point_distance(next, hero) == 1 && is_goal(walk, path->items[path->count - 1]) &&
           safe_step_cost(walk, next) != SEARCH_BLOCKED;
}

/* Always false, so that a function can end with it. */
static bool stop(Walk *walk, const char *reason) {
    text_copy(walk->stop_reason, LINE_SIZE, reason);
    return false;
}

static bool stop_at_end(Walk *walk, const char *reason) {
    stop(walk, reason);
    if (walk->heading != TO_CELL)
        excuse_leavings(walk->view, walk->stop_reason);
    return false;
}

static bool stop_for_want_of_path(Walk *walk) {
    find_path(walk, reckless_step_cost);
    for (int i = 0; i < walk->path.count; i++)
        if (footing_for(walk, walk->path.items[i]) != FOOTING_CLEAR &&
            excuse_obstacle(walk->view, walk->path.items[i], walk->stop_reason))
            return false;
    return stop_at_end(walk, walk->heading == TO_UNKNOWN ? "Nothing is left to explore"
                                                         : "No way there is known");
}

static const ViewMonster *who_marks(const View *view, Point at) {
    for (int i = 0; i < view->monsters.count; i++) {
        const Intent *intent = &view->monsters.items[i].intent;
        if (intent_is_hostile(intent) && intent_marks(intent, at))
            return &view->monsters.items[i];
    }
    return NULL;
}

static bool is_safe(Walk *walk, Command command) {
    const View *view = walk->view;
    bool waits = command.kind == COMMAND_WAIT;
    Point to = point_ahead(view->hero.at, command.direction, !waits);
    Terrain terrain = view_cell(view, to).terrain;
    Forecast forecast = view->forecast[waits ? FORECAST_WAIT : command.direction];
    if (who_marks(view, to)) {
        text_format(walk->stop_reason, LINE_SIZE, "The %s threatens the next step",
                    monster_info(who_marks(view, to)->kind)->name);
        return false;
    }
    for (int side = 0; side <= DIRECTION_COUNT; side++)
        if (has_roamers(view, point_ahead(to, (Direction)side, side < DIRECTION_COUNT)))
            return stop(walk, "Enemies would reach you on the next step");
    if (forecast.damage > 0)
        return stop(walk, "The next step could hurt");
    bool last_food = view->mode == MODE_CAVERN && view->hero.food <= 1 && terrain != TERRAIN_FOOD &&
                     terrain != TERRAIN_EXIT;
    return !(forecast.fatal || last_food) || stop(walk, "The next step would starve you");
}

static bool gives_chase(const View *view, const ViewMonster *monster) {
    return monster->mood == MOOD_HUNTING && monster_gives_chase(monster_info(monster->kind)) &&
           point_distance(monster->at, view->hero.at) <= NEAR_STEPS_OF_HUNTER;
}

/* While one of these lasts, a walk is a single step. */
static const char *why_go_slowly(const View *view) {
    if (view->mode != MODE_ROOMS && view->hero.food <= LOW_FOOD)
        return "Food is low";
    for (int i = 0; i < view->monsters.count; i++)
        if (gives_chase(view, &view->monsters.items[i]))
            return "A monster is hunting you";
    return who_marks(view, view->hero.at) ? "A monster is about to strike" : NULL;
}

static const char *why_pause(const Walk *walk) {
    const char *reason = lookout_danger(&walk->lookout, walk->view);
    if (!reason && walk->heading == TO_UNKNOWN)
        reason = lookout_discovery(&walk->lookout, walk->view);
    return reason ? reason : why_go_slowly(walk->view);
}

/* A walk never begins with a wait for one that has not shown that it will go. */
static bool is_worth_waiting_for(const Walk *walk, const ViewMonster *monster) {
    if (walk->waits >= MOST_WAITS)
        return false;
    if (walk->view->mode != MODE_EXPEDITION)
        return walk->started;
    return monster->mood == MOOD_CALM && monster->intent.kind == INTENT_STEP &&
           !point_equal(monster->intent.cells[0], walk->view->hero.at);
}

static int step_cost_round_monsters(const void *context, Point to) {
    const Walk *walk = context;
    return view_known_monster_at(walk->view, to) ? SEARCH_BLOCKED : safe_step_cost(context, to);
}

/* Only a short one, and not by single steps: the next walk would forget it, and come back. */
static void try_way_round(Walk *walk) {
    Points blocked = {0};
    int done = walk->steps_done;
    if (walk->went_round || why_go_slowly(walk->view))
        return;
    walk->went_round = true;
    ARRAY_ASSIGN(blocked, walk->path);
    int longest = blocked.count - done + LONGEST_WAY_ROUND;
    if (!find_path(walk, step_cost_round_monsters) || walk->path.count > longest) {
        ARRAY_ASSIGN(walk->path, blocked);
        walk->steps_done = done;
    }
    ARRAY_FREE(blocked);
}

static bool choose_step(Walk *walk, Command *command) {
    const View *view = walk->view;
    if (view->state != STATE_PLAYING)
        return stop(walk, "");
    if (is_goal(walk, view->hero.at))
        return stop_at_end(walk,
                           walk->heading == TO_WAY_OUT ? "The way on is one step from here" : "");
    const char *reason = walk->started ? why_pause(walk) : NULL;
    if (reason)
        return stop(walk, reason);
    if (!path_holds(walk)) {
        if (!find_path(walk, safe_step_cost))
            return stop_for_want_of_path(walk);
        walk->waits = 0;
        walk->went_round = false;
    }
    const ViewMonster *monster = view_monster_at(view, walk->path.items[walk->steps_done]);
    if (monster && !is_worth_waiting_for(walk, monster))
        try_way_round(walk);
    Point next = walk->path.items[walk->steps_done];
    monster = view_monster_at(view, next);
    if (monster && !is_worth_waiting_for(walk, monster))
        return !excuse_obstacle(view, next, walk->stop_reason);
    walk->waits += monster != NULL;
    *command =
        monster ? (Command){.kind = COMMAND_WAIT} : command_move(point_toward(view->hero.at, next));
    return is_safe(walk, *command);
}

static Walk *walk_create(const View *view, Heading heading, Point goal) {
    Walk *walk = memory_zeroed(1, sizeof *walk);
    *walk = (Walk){.view = view, .heading = heading, .goal = goal};
    lookout_note(&walk->lookout, view);
    return walk;
}

static bool path_ends_at_note(const Walk *walk) {
    return walk->path.count > 0 &&
           view_item(walk->view, walk->path.items[walk->path.count - 1]).kind == ITEM_NOTE;
}

static bool path_meets_monster(const Walk *walk) {
    for (int i = 0; i < walk->path.count; i++)
        if (footing_for(walk, walk->path.items[i]) == FOOTING_MONSTER)
            return is_unseen(walk->view, walk->path.items[walk->path.count - 1]);
    return false;
}

/* Cavern has little to find but its exit. Elsewhere the stairs come last. */
static void consider_way_out(Walk *walk) {
    bool stairs_come_last = walk->view->mode != MODE_CAVERN;
    if (find_path(walk, safe_step_cost) && (stairs_come_last || path_ends_at_note(walk)))
        return;
    bool all_seen = !find_path(walk, reckless_step_cost);
    if (stairs_come_last && path_meets_monster(walk))
        return;
    walk->heading = TO_WAY_OUT;
    /* With nothing else to find, what bars the way out is the news. */
    if (!find_path(walk, all_seen ? reckless_step_cost : safe_step_cost))
        walk->heading = TO_UNKNOWN;
}

Walk *walk_explore(const View *view) {
    Walk *walk = walk_create(view, TO_UNKNOWN, view->hero.at);
    consider_way_out(walk);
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
    walk->view = view;
    walk->over = walk->over || !choose_step(walk, command);
    if (walk->over)
        return false;
    walk->started = true;
    lookout_note(&walk->lookout, view);
    return true;
}

const char *walk_stop_reason(const Walk *walk) {
    return walk->stop_reason;
}

int walk_plan(const View *view, Point goal, Points *path) {
    Walk walk = {.view = view, .goal = goal, .path = *path};
    int cost = find_path(&walk, safe_step_cost) ? 0 : -1;
    *path = walk.path;
    for (int i = 0; i < path->count; i++)
        cost += footing_cost(view, path->items[i]);
    search_free(&walk.search);
    return cost;
}

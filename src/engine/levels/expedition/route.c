#include "engine/levels/expedition/route.h"

#include "engine/levels/expedition/cast.h"

enum { SHORTEST_ROUTE = 24 };

/* The rim of a drawing is always safe ground, and so is the walk round a room or landing. */
static Point first_ground(const Site *site) {
    Rect first = site->areas[0].rect;
    FOR_EACH_CELL (at, first)
        if (site_is_safe(site, at))
            return at;
    return rect_middle(first);
}

static void list_ground(Site *site, const Reach *reach) {
    FOR_EACH_CELL (at, WHOLE_SITE)
        if (reach_steps(reach, at) != UNREACHED && site_is_safe(site, at))
            ARRAY_PUSH(site->ground, at);
}

static int judge_stairs(const Site *site, Point at, const void *context) {
    if (!site_is_free(site, at) || site_count_round(site, at, SAFE_GROUND) < 5 ||
        site_count_round(site, at, TERRAIN_BIT(TERRAIN_DOOR)) > 0 || !site_can_block(site, at))
        return UNFIT;
    return reach_steps(context, at);
}

static int judge_start(const Site *site, Point at, const void *context) {
    if (site_nearest_monster(site, at) < HERO_CLEARANCE ||
        site_count_round(site, at, terrains_walkable() & ~SAFE_GROUND) > 0)
        return UNFIT;
    return judge_stairs(site, at, context);
}

static bool place_stairs(Site *site) {
    Reach reach = reach_measure(&site->level.grid, first_ground(site), SAFE_GROUND);
    list_ground(site, &reach);
    bool placed = site->plan.guarded || (site->ground.count > 0 &&
                                         site_choose(site, judge_stairs, &reach, &site->stairs));
    if (placed && !site->plan.guarded)
        site_set(site, site->stairs, TERRAIN_STAIRS_DOWN);
    reach_free(&reach);
    return placed;
}

bool route_plan(Site *site) {
    Level *level = &site->level;
    if (!place_stairs(site))
        return false;
    site->from_stairs = reach_measure(&level->grid, site->stairs, SAFE_GROUND);
    if (!site_choose(site, judge_start, &site->from_stairs, &level->start))
        return false;
    site->from_start = reach_measure(&level->grid, level->start, SAFE_GROUND);
    return reach_steps(&site->from_start, site->stairs) >= SHORTEST_ROUTE;
}

static bool is_beside_reached(const Site *site, const Reach *reach, Point at) {
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Point beside = point_step(at, way);
        if (reach_steps(reach, beside) != UNREACHED && site_is_safe(site, beside))
            return true;
    }
    return false;
}

static bool strands_nobody(const Site *site) {
    const Level *level = &site->level;
    Reach reach =
        reach_measure(&level->grid, level->start, SAFE_GROUND | TERRAIN_BIT(TERRAIN_LOCKED_DOOR));
    bool sound = true;
    FOR_EACH_CELL (at, WHOLE_SITE)
        if (grid_walkable(&level->grid, at) && reach_steps(&reach, at) == UNREACHED)
            sound &= is_beside_reached(site, &reach, at);
    reach_free(&reach);
    return sound;
}

static bool passes_the_rooted(const Site *site) {
    Grid grid = {0};
    grid_assign(&grid, &site->level.grid);
    for (int i = 0; i < site->level.spawns.count; i++) {
        const Spawn *spawn = &site->level.spawns.items[i];
        if (monster_info(spawn->kind)->gait != GAIT_STILL)
            continue;
        for (Direction way = 0; way < DIRECTION_COUNT; way++)
            grid_cell(&grid, point_step(spawn->at, way))->terrain = TERRAIN_ROCK;
    }
    Reach reach = reach_measure(&grid, site->level.start, SAFE_GROUND);
    bool passes = reach_steps(&reach, site->stairs) != UNREACHED;
    reach_free(&reach);
    grid_free(&grid);
    return passes;
}

bool route_is_sound(const Site *site) {
    return strands_nobody(site) && passes_the_rooted(site);
}

#include "engine/levels/expedition/cast.h"

enum { MIXED_PERCENT = 65, ASLEEP_PERCENT = 15, GROUP_SPREAD = 3, ARENA_CLEARANCE = 3 };

/* What is wanted of one monster's cell. */
typedef struct {
    MonsterKind kind;
    bool on_route;       /* near the direct way to the stairs */
    const Point *leader; /* of the group that it joins, or NULL */
} Post;

bool cast_is_met(const FloorPlan *plan, MonsterKind kind) {
    Range depths = cast_depths(plan->cast, kind);
    return plan->place.depth >= depths.lowest && plan->place.depth <= depths.highest;
}

static bool is_new(const FloorPlan *plan, MonsterKind kind) {
    return cast_depths(plan->cast, kind).lowest == plan->place.depth;
}

bool cast_must_part(const FloorPlan *plan, MonsterKind a, MonsterKind b) {
    return a != b && (is_new(plan, a) || is_new(plan, b));
}

/* A way to face that has wall on the left, or DIRECTION_COUNT. */
static Direction along_wall(const Site *site, Point at) {
    Direction way = NORTH;
    while (way < DIRECTION_COUNT &&
           !terrain_in(STONE, site_terrain(site, point_step(at, direction_left(way)))))
        way++;
    return way;
}

Spawn *cast_add(Site *site, MonsterKind kind, Point at) {
    const MonsterInfo *info = monster_info(kind);
    Spawn *spawn = level_add_monster(&site->level, kind, at);
    if (info->gait == GAIT_LEFT_HAND)
        spawn->facing = along_wall(site, at) % DIRECTION_COUNT;
    else if (!info->patrol)
        spawn->facing = (Direction)rng_range(site->rng, NORTH, WEST);
    site->claimed[at.y][at.x] = true;
    for (int step = 0; info->patrol && info->patrol[step] != '\0'; step++) {
        at = point_step(at, patrol_direction(info->patrol, step));
        site->claimed[at.y][at.x] = true;
    }
    return spawn;
}

static bool suits_gait(const Site *site, const MonsterInfo *info, Point at) {
    bool free_water = site_terrain(site, at) == TERRAIN_WATER && !site->claimed[at.y][at.x];
    if (info->gait == GAIT_SWIM)
        return free_water;
    if (info->gait == GAIT_LEFT_HAND)
        return (free_water || site_is_free(site, at)) && along_wall(site, at) != DIRECTION_COUNT;
    if (!site_is_free(site, at))
        return false;
    if (info->gait == GAIT_STILL)
        return site_count_round(site, at, SAFE_GROUND) == 8;
    for (int step = 0; info->patrol && info->patrol[step] != '\0'; step++) {
        at = point_step(at, patrol_direction(info->patrol, step));
        if (!site_is_free(site, at))
            return false;
    }
    return true;
}

static bool keeps_its_distance(const Site *site, MonsterKind kind, Point at) {
    for (int i = 0; i < site->level.spawns.count; i++) {
        const Spawn *other = &site->level.spawns.items[i];
        if (point_distance(at, other->at) < SOLITUDE &&
            cast_must_part(&site->plan, kind, other->kind))
            return false;
    }
    return true;
}

static int judge_post(const Site *site, Point at, const void *context) {
    const Post *post = context;
    if (point_distance(at, site->level.start) < HERO_CLEARANCE ||
        (post->leader && point_distance(at, *post->leader) > GROUP_SPREAD) ||
        !suits_gait(site, monster_info(post->kind), at) ||
        (site->plan.guarded &&
         rect_contains(rect_grown(site->areas[0].rect, ARENA_CLEARANCE), at)) ||
        !keeps_its_distance(site, post->kind, at))
        return UNFIT;
    if (post->leader) {
        /* Near by the way that one walks, and not through a wall. */
        int gap =
            reach_steps(&site->from_start, at) - reach_steps(&site->from_start, *post->leader);
        return -abs(gap) - point_distance(at, *post->leader);
    }
    int elbow_room = 3 * min_of(site_nearest_monster(site, at), 9);
    return elbow_room + site_count_round(site, at, SAFE_GROUND) -
           (post->on_route ? site_detour(site, at) : 0);
}

static int count_of_kind(const Site *site, MonsterKind kind) {
    int count = 0;
    for (int i = 0; i < site->level.spawns.count; i++)
        count += site->level.spawns.items[i].kind == kind;
    return count;
}

static int places_left(const Site *site) {
    return site->plan.monsters + site->plan.guarded - site->level.spawns.count;
}

/* Each kind that is new here comes first; after that, those that the floor has least of are the
 * likeliest. MONSTER_COUNT if none will do. */
static MonsterKind choose_kind(Site *site, bool as_companion) {
    MonsterKind chosen = MONSTER_COUNT;
    int best = UNFIT;
    for (int i = 0; i < site->plan.cast->count; i++) {
        MonsterKind kind = site->plan.cast->members[i].kind;
        const MonsterInfo *info = monster_info(kind);
        bool fresh = is_new(&site->plan, kind);
        if (!cast_is_met(&site->plan, kind) || info->pack.lowest > places_left(site) ||
            (as_companion && (fresh || info->pack.lowest > 1)))
            continue;
        int present = count_of_kind(site, kind);
        int score = rng_range(site->rng, 0, 99) - 45 * present + (fresh && present == 0 ? 100 : 0);
        if (score > best) {
            best = score;
            chosen = kind;
        }
    }
    return chosen;
}

static bool post_monster(Site *site, const Post *post, bool asleep, Point *at) {
    if (!site_choose(site, judge_post, post, at))
        return false;
    cast_add(site, post->kind, *at)->asleep = asleep;
    return true;
}

static bool post_group(Site *site, bool on_route) {
    Post post = {.kind = choose_kind(site, false), .on_route = on_route};
    if (post.kind == MONSTER_COUNT)
        return false;
    const MonsterInfo *info = monster_info(post.kind);
    bool asleep =
        info->gait == GAIT_WALK && !info->patrol && rng_percent(site->rng, ASLEEP_PERCENT);
    int pack =
        rng_range(site->rng, info->pack.lowest, min_of(info->pack.highest, places_left(site)));
    Point leader;
    Point at;
    if (!post_monster(site, &post, asleep, &leader))
        return false;
    post.leader = &leader;
    for (int i = 1; i < pack; i++)
        if (!post_monster(site, &post, asleep, &at))
            return false;
    if (is_new(&site->plan, post.kind) || places_left(site) == 0 ||
        !rng_percent(site->rng, MIXED_PERCENT))
        return true;
    post.kind = choose_kind(site, true);
    if (post.kind != MONSTER_COUNT)
        post_monster(site, &post, false, &at);
    return true;
}

static bool keeps_to_itself(const MonsterInfo *info) {
    return info->patrol || info->gait == GAIT_LEFT_HAND || info->gait == GAIT_MIRROR;
}

/* Those that can be left alone are the likeliest; what flutters may die over a pit. */
static Spawn *choose_carrier(Site *site) {
    Spawn *chosen = NULL;
    int best = UNFIT;
    for (int i = 0; i < site->level.spawns.count; i++) {
        Spawn *spawn = &site->level.spawns.items[i];
        const MonsterInfo *info = monster_info(spawn->kind);
        int score = rng_range(site->rng, 0, 9) + (keeps_to_itself(info) ? 3 : 0) -
                    (info->gait == GAIT_FLUTTER ? 10 : 0);
        if (spawn->carries.kind == ITEM_NONE && score > best) {
            best = score;
            chosen = spawn;
        }
    }
    return chosen;
}

static void hand_out_rations(Site *site) {
    Item ration = {ITEM_RATION, site->plan.ration_food};
    if (site->plan.guarded)
        site->level.spawns.items[0].carries = ration;
    for (int i = 0; i < min_of(site->plan.carried_rations, site->plan.monsters); i++)
        choose_carrier(site)->carries = ration;
}

bool cast_fill(Site *site) {
    for (int i = 0; i < site->level.spawns.count; i++) {
        const Spawn *drawn = &site->level.spawns.items[i];
        if (!keeps_its_distance(site, drawn->kind, drawn->at))
            return false;
    }
    for (int group = 0; places_left(site) > 0; group++)
        if (!post_group(site, group % 2 == 0))
            return false;
    hand_out_rations(site);
    return true;
}

#include "ui/scene/motion/motion.h"

#include "base/number.h"

/* The first frame after a key is drawn at time 0, and must already show the move. */
enum { HEAD_START_MS = 16 };
enum {
    LUNGE_MS = 130,
    FLINCH_MS = 150,
    SHAKE_MS = 180,
    ARRIVAL_MS = 300,
    WATER_MS = 850,
    ENTRANCE_MS = 900,
    LIT_MS = 320
};
enum { LONGEST_GLIDE = 8, BUMP_REACH = 3 };
/* Groups are followed this far from the hero: past the lantern, for the sake of the reveal. */
enum { GROUP_RADIUS = 12 };

static int compare_actors(const void *a, const void *b) {
    return ((const Actor *)a)->id - ((const Actor *)b)->id;
}

static Actor *find_actor(const Actors *actors, int id) {
    if (actors->count == 0)
        return NULL;
    return bsearch(&(Actor){.id = id}, actors->items, (size_t)actors->count, sizeof(Actor),
                   compare_actors);
}

Actor *motion_actor(const Motion *motion, int id) {
    return find_actor(&motion->actors, id);
}

static void cast_actor(Motion *motion, int id, Point at, Direction facing, bool hunts) {
    const Actor *before = find_actor(&motion->earlier, id);
    Actor actor = {.id = id, .from = at, .to = at, .lunge_at = NEVER, .flinch_at = NEVER};
    if (before && point_distance(before->to, at) <= LONGEST_GLIDE)
        actor.from = before->to;
    /* Sprites face only east or west, so one that looks north or south stays as it was. */
    actor.faces_west = facing == WEST || (facing != EAST && before && before->faces_west);
    actor.hunts = hunts;
    actor.just_roused = hunts && motion->earlier.count > 0 && !(before && before->hunts);
    ARRAY_PUSH(motion->actors, actor);
}

/* A group steps one cell, so it is taken for one that stood beside it, and for no other. */
static Point take_origin(Actors *before, Point at) {
    for (int i = 0; i < before->count; i++) {
        Point from = before->items[i].to;
        if (point_distance(from, at) == 1) {
            before->items[i] = before->items[--before->count];
            return from;
        }
    }
    return at;
}

static void cast_groups(Motion *motion, const View *view, bool continues) {
    Actors before = motion->groups;
    motion->groups = (Actors){0};
    if (!continues)
        before.count = 0;
    for (int y = -GROUP_RADIUS; y <= GROUP_RADIUS; y++)
        for (int x = -GROUP_RADIUS; x <= GROUP_RADIUS; x++) {
            Point at = {view->hero.at.x + x, view->hero.at.y + y};
            if (extras_have(view->extras, EXTRA_ROAMING) &&
                view_cell(view, at).terrain == TERRAIN_ENEMIES)
                ARRAY_PUSH(motion->groups, (Actor){.from = take_origin(&before, at), .to = at});
        }
    ARRAY_FREE(before);
}

static void cast_all(Motion *motion, const View *view, bool continues) {
    Actors spare = motion->earlier;
    motion->earlier = motion->actors;
    motion->actors = spare;
    motion->actors.count = motion->flourishes.count = 0;
    if (!continues)
        motion->earlier.count = 0;
    cast_actor(motion, HERO_ID, view->hero.at, view->hero.facing, false);
    for (int i = 0; i < view->monsters.count; i++) {
        const ViewMonster *monster = &view->monsters.items[i];
        cast_actor(motion, monster->id, monster->at, monster->facing,
                   monster->mood == MOOD_HUNTING);
    }
    qsort(motion->actors.items, (size_t)motion->actors.count, sizeof(Actor), compare_actors);
    cast_groups(motion, view, continues);
    motion->shake_at = NEVER;
    motion->deed = DEED_NONE;
    motion->water_rise = 0;
    motion->arrived = false;
}

/* Returns the id of one that has an entrance to make, or 0. */
static int meet_guardians(Motion *motion, const View *view) {
    for (int i = 0; i < view->monsters.count; i++) {
        const ViewMonster *monster = &view->monsters.items[i];
        if (!monster_info(monster->kind)->guardian || view_cell(view, monster->at).seen != SEEN_NOW)
            continue;
        int *last = monster->mood == MOOD_ASLEEP ? &motion->met : &motion->woken;
        bool is_news = *last != monster->id;
        motion->met = *last = monster->id;
        return is_news ? monster->id : 0;
    }
    return 0;
}

void motion_place(Motion *motion, const View *view) {
    cast_all(motion, view, false);
    motion->entrant = motion->met = motion->woken = 0;
    meet_guardians(motion, view);
}

static int end_of(int start, int length) {
    return start == NEVER ? 0 : start + length;
}

int motion_length(const Motion *motion) {
    int length = max_of(end_of(motion->shake_at, SHAKE_MS), motion->arrived ? ARRIVAL_MS : 0);
    length = max_of(length, motion->deed != DEED_NONE ? DEED_MS : 0);
    length = max_of(length, motion->water_rise != 0 ? WATER_MS : 0);
    length = max_of(length, motion->entrant != 0 ? ENTRANCE_MS : 0);
    for (int i = 0; i < motion->actors.count; i++) {
        const Actor *actor = &motion->actors.items[i];
        length = max_of(length, point_equal(actor->from, actor->to) ? 0 : GLIDE_MS);
        length = max_of(length, end_of(actor->lunge_at, LUNGE_MS));
        length = max_of(length, end_of(actor->flinch_at, FLINCH_MS));
    }
    for (int i = 0; i < motion->groups.count; i++)
        if (!point_equal(motion->groups.items[i].from, motion->groups.items[i].to))
            length = max_of(length, GLIDE_MS);
    for (int i = 0; i < motion->flourishes.count; i++)
        length =
            max_of(length, motion->flourishes.items[i].start + motion->flourishes.items[i].length);
    return length;
}

void motion_begin(Motion *motion, const View *view) {
    cast_all(motion, view, !view->new_floor);
    motion->arrived = view->new_floor;
    if (view->new_floor)
        motion->met = motion->woken = 0;
    motion->entrant = meet_guardians(motion, view);
    if (motion->entrant != 0 && motion->entrant == motion->woken)
        motion->shake_at = ENTRANCE_MS / 3;
    if (view->bumped) {
        Actor *hero = motion_hero(motion);
        hero->lunge_at = 0;
        hero->lunge_way = view->hero.facing;
        hero->lunge_reach = BUMP_REACH;
    }
}

void motion_free(Motion *motion) {
    ARRAY_FREE(motion->actors);
    ARRAY_FREE(motion->earlier);
    ARRAY_FREE(motion->groups);
    ARRAY_FREE(motion->flourishes);
}

/* Of 256: how much of a stretch of time is still to come; 0 before it starts, too. */
static int part_left(int time, int start, int length) {
    if (start == NEVER || time < start || time >= start + length)
        return 0;
    return 256 - (time - start) * 256 / length;
}

static int glide_part(const Actor *actor, int time) {
    int length = actor->leap > 0 ? DEED_MS : GLIDE_MS;
    return 256 - part_left(time + HEAD_START_MS, 0, length + HEAD_START_MS);
}

static Point glide_spot(const Actor *actor, Point at, int time) {
    if (!actor || !point_equal(actor->to, at))
        return spot_of(at);
    return point_between(spot_of(actor->from), spot_of(at), glide_part(actor, time));
}

Point motion_group_spot(const Motion *motion, Point at, int time) {
    for (int i = 0; i < motion->groups.count; i++)
        if (point_equal(motion->groups.items[i].to, at))
            return glide_spot(&motion->groups.items[i], at, time);
    return spot_of(at);
}

Point motion_hero_spot(const Motion *motion, Point at, int time) {
    return glide_spot(motion_actor(motion, HERO_ID), at, time);
}

Pose motion_pose(const Motion *motion, int id, Point at, int time) {
    const Actor *actor = motion_actor(motion, id);
    Pose pose = {.spot = glide_spot(actor, at, time)};
    if (!actor)
        return pose;
    pose.faces_west = actor->faces_west;
    int hop = 2 * min_of(point_distance(actor->from, at), 3);
    pose.lift = arc_height(glide_part(actor, time), max_of(hop, actor->leap));
    pose.flash = part_left(time, actor->flinch_at, FLINCH_MS);
    int reach = actor->lunge_reach * part_left(time, actor->lunge_at, LUNGE_MS) / 256;
    pose.spot = point_ahead(pose.spot, actor->lunge_way, reach);
    return pose;
}

Point motion_shake(const Motion *motion, int time) {
    static const Point jolts[] = {{2, -1}, {-2, 1}, {1, 1}, {-1, 0}, {0, -1}};
    int left = part_left(time, motion->shake_at, SHAKE_MS);
    return left > 0 ? jolts[(256 - left) * COUNT_OF(jolts) / 256] : (Point){0};
}

int motion_deed_left(const Motion *motion, int time) {
    return part_left(time, motion->deed != DEED_NONE ? 0 : NEVER, DEED_MS);
}

int motion_water_left(const Motion *motion, int time) {
    return part_left(time, motion->water_rise != 0 ? 0 : NEVER, WATER_MS);
}

int motion_entrance_left(const Motion *motion, int time) {
    return part_left(time, motion->entrant != 0 ? 0 : NEVER, ENTRANCE_MS);
}

bool motion_lights_blessing(const Motion *motion, int place, int time) {
    for (int i = 0; i < motion->flourishes.count; i++) {
        const Flourish *flourish = &motion->flourishes.items[i];
        if (flourish->kind == FLOURISH_BLESSING && flourish->place == place)
            return part_left(time, flourish->start, LIT_MS) > 0;
    }
    return false;
}

int motion_darkness(const Motion *motion, int time) {
    return motion->arrived ? part_left(time + 4 * HEAD_START_MS, 0, ARRIVAL_MS + 4 * HEAD_START_MS)
                           : 0;
}

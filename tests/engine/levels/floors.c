/* What holds for every floor of an Expedition, over 10,000 of them. */
#include "engine/levels/expedition/cast.h"
#include "engine/levels/generate.h"
#include "support/check.h"
#include "support/parsed.h"

enum { FLOORS = 10008 };

typedef struct {
    Level level;
    FloorPlan plan;
    int seed, depth;
    Rect whole;
    Point stairs;
    Reach keyless, with_key; /* over safe ground */
} Floor;

#define REQUIRE(floor, condition) require(floor, condition, #condition)

static void require(const Floor *floor, bool holds, const char *what) {
    if (!holds)
        fail_msg("seed %d, depth %d: %s\n%s", floor->seed, floor->depth, what,
                 level_picture(&floor->level, floor->whole));
}

static Terrain terrain_at(const Floor *floor, Point at) {
    return grid_terrain(&floor->level.grid, at);
}

static bool touches(const Floor *floor, const Reach *reach, Point at) {
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Point beside = point_step(at, way);
        if (reach_steps(reach, beside) != UNREACHED && !point_equal(beside, floor->stairs))
            return true;
    }
    return false;
}

static void check_ground(const Floor *floor) {
    REQUIRE(floor, rect_encloses(WHOLE_SITE, floor->whole));
    FOR_EACH_CELL (at, floor->whole) {
        if (terrain_in(STONE, terrain_at(floor, at)))
            continue;
        Rect round = rect_grown(rect_spanning(at, at), 1);
        FOR_EACH_CELL (near, round)
            REQUIRE(floor, terrain_at(floor, near) != TERRAIN_ROCK);
        /* So whatever crumbles, the hero is never more than a step from ground that lasts. */
        if (grid_walkable(&floor->level.grid, at))
            REQUIRE(floor, touches(floor, &floor->with_key, at));
    }
}

static void check_loot(const Floor *floor) {
    const Level *level = &floor->level;
    const FloorPlan *plan = &floor->plan;
    int bag_items = 0;
    int weapons = 0;
    unsigned notes = 0;
    FOR_EACH_CELL (at, floor->whole) {
        Item item = cell_item(grid_get(&level->grid, at));
        if (item.kind == ITEM_NONE || terrain_at(floor, at) == TERRAIN_SHRINE)
            continue;
        bool vital = item.kind == ITEM_KEY || item.kind == ITEM_NOTE || item.kind == ITEM_RATION;
        REQUIRE(floor, reach_steps(vital ? &floor->keyless : &floor->with_key, at) > 0);
        REQUIRE(floor, item.kind != ITEM_RATION || item.stat == plan->ration_food);
        bag_items += item_info(item.kind)->item_class != CLASS_COUNTED;
        weapons += item_info(item.kind)->item_class == CLASS_WEAPON;
        notes |= item.kind == ITEM_NOTE ? 1U << (unsigned)item.stat : 0;
    }
    REQUIRE(floor, bag_items == plan->bag_items);
    REQUIRE(floor, floor->depth > 1 || weapons > 0);
    REQUIRE(floor, notes == ((1U << plan->notes) - 1) << plan->first_note);
    REQUIRE(floor, level_count_items(level, ITEM_POTION) == plan->potions);
    REQUIRE(floor, level_count_items(level, ITEM_RATION) == plan->loose_rations);
    REQUIRE(floor,
            level_count_items(level, ITEM_SMALL_GOLD) + level_count_items(level, ITEM_BIG_GOLD) ==
                plan->gold_piles);
    REQUIRE(floor,
            level_count_items(level, ITEM_KEY) == level_count_terrain(level, TERRAIN_LOCKED_DOOR));
    REQUIRE(floor, level_count_terrain(level, TERRAIN_SPRING) == plan->springs);
    REQUIRE(floor, level_count_terrain(level, TERRAIN_SHRINE) == plan->shrine);
}

static void check_monster(const Floor *floor, const Spawn *spawn) {
    const MonsterInfo *info = monster_info(spawn->kind);
    REQUIRE(floor, info->guardian || cast_is_met(&floor->plan, spawn->kind));
    REQUIRE(floor, point_distance(spawn->at, floor->level.start) >= HERO_CLEARANCE);
    REQUIRE(floor, reach_steps(&floor->keyless, spawn->at) > 0);
    REQUIRE(floor, info->gait != GAIT_SWIM || terrain_at(floor, spawn->at) == TERRAIN_WATER);
    Point left = point_step(spawn->at, direction_left(spawn->facing));
    REQUIRE(floor, info->gait != GAIT_LEFT_HAND || terrain_in(STONE, terrain_at(floor, left)));
    Point at = spawn->at;
    for (int step = 0; step < (info->patrol ? 8 : 1); step++) {
        REQUIRE(floor, patrol_may_enter(terrain_at(floor, at)));
        REQUIRE(floor, grid_get(&floor->level.grid, at).item == ITEM_NONE);
        at = info->patrol ? point_step(at, patrol_direction(info->patrol, step)) : at;
    }
}

static void check_monsters(const Floor *floor) {
    const FloorPlan *plan = &floor->plan;
    const Spawn *spawns = floor->level.spawns.items;
    int rations = 0;
    for (int i = 0; i < floor->level.spawns.count; i++) {
        check_monster(floor, &spawns[i]);
        rations +=
            spawns[i].carries.kind == ITEM_RATION && spawns[i].carries.stat == plan->ration_food;
        for (int j = 0; j < i; j++) {
            bool parted = cast_must_part(plan, spawns[i].kind, spawns[j].kind);
            REQUIRE(floor, point_distance(spawns[i].at, spawns[j].at) >= (parted ? SOLITUDE : 1));
        }
    }
    REQUIRE(floor, floor->level.spawns.count == plan->monsters + plan->guarded);
    REQUIRE(floor, rations == plan->carried_rations + plan->guarded);
    REQUIRE(floor, !plan->guarded || (monster_info(spawns[0].kind)->guardian && spawns[0].asleep));
}

/* The floor is left with rock in place of the monsters that never move. */
static void check_way_down(Floor *floor) {
    Level *level = &floor->level;
    for (int i = 0; i < level->spawns.count; i++)
        if (monster_info(level->spawns.items[i].kind)->gait == GAIT_STILL)
            grid_cell(&level->grid, level->spawns.items[i].at)->terrain = TERRAIN_ROCK;
    Reach reach = reach_measure(&level->grid, level->start, SAFE_GROUND);
    int steps = reach_steps(&reach, floor->stairs);
    reach_free(&reach);
    int food = (floor->plan.carried_rations + floor->plan.loose_rations + floor->plan.guarded) *
               floor->plan.ration_food;
    REQUIRE(floor, steps >= 20);
    REQUIRE(floor, steps <= food);
}

TEST(every_floor_keeps_to_its_plan_and_can_be_finished) {
    for (int i = 0; i < FLOORS; i++) {
        Floor floor = {.seed = i / village_well.floor_count,
                       .depth = 1 + i % village_well.floor_count};
        Difficulty difficulty = (Difficulty)(floor.seed % DIFFICULTY_COUNT);
        floor.plan = campaign_plan(&village_well, (FloorPlace){.depth = floor.depth}, difficulty);
        floor.level =
            generate_floor((GameSetup){.seed = (uint64_t)floor.seed, .difficulty = difficulty},
                           (FloorPlace){.depth = floor.depth});
        const Level *level = &floor.level;
        floor.whole = level_whole(level);
        floor.stairs = level_find_terrain(level, floor.plan.guarded ? TERRAIN_SEALED_STAIRS
                                                                    : TERRAIN_STAIRS_DOWN);
        floor.keyless = reach_measure(&level->grid, level->start, SAFE_GROUND);
        floor.with_key = reach_measure(&level->grid, level->start,
                                       SAFE_GROUND | TERRAIN_BIT(TERRAIN_LOCKED_DOOR));
        assert_string_equal(level->title, floor.plan.title);
        assert_int_equal(level->theme, floor.plan.theme);
        check_ground(&floor);
        check_loot(&floor);
        check_monsters(&floor);
        check_way_down(&floor);
        reach_free(&floor.keyless);
        reach_free(&floor.with_key);
        level_free(&floor.level);
    }
}

TEST(every_kind_is_met_on_every_floor_that_lists_it) {
    for (int depth = 1; depth <= village_well.floor_count; depth++) {
        bool met[MONSTER_COUNT] = {0};
        for (uint64_t seed = 0; seed < 60; seed++) {
            Level level = generate_floor((GameSetup){.seed = seed, .difficulty = DIFFICULTY_NORMAL},
                                         (FloorPlace){.depth = depth});
            for (int i = 0; i < level.spawns.count; i++)
                met[level.spawns.items[i].kind] = true;
            level_free(&level);
        }
        for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++)
            assert_true(
                met[kind] ||
                !cast_is_met(campaign_floor(&village_well, (FloorPlace){.depth = depth}), kind));
    }
}

TEST(loot_of_one_kind_is_enough_for_a_floor) {
    static const Find only = {ITEM_LOTUS, 1};
    FloorPlan plan = campaign_plan(&village_well, (FloorPlace){.depth = 1}, DIFFICULTY_NORMAL);
    plan.loot = &(Loot){.finds = &only, .count = 1};
    Level level = generate_region(&plan, &(Rng){1});
    int found = 0;
    FOR_EACH_CELL (at, level_whole(&level))
        found += grid_get(&level.grid, at).item == ITEM_LOTUS;
    assert_int_equal(found, plan.bag_items);
    level_free(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_floor_keeps_to_its_plan_and_can_be_finished),
        cmocka_unit_test(every_kind_is_met_on_every_floor_that_lists_it),
        cmocka_unit_test(loot_of_one_kind_is_enough_for_a_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each of the Deep Well's set pieces is a fair puzzle for every hero, and is dealt out whole. */
#include "engine/game.h"
#include "engine/game_state.h"
#include "engine/levels/generate.h"
#include "engine/levels/reach.h"
#include "engine/levels/terraces/pieces.h"
#include "piece_search.h"
#include "support/check.h"

#include <string.h>

enum { MOST_PIECES = 128, SEEDS = 40, MOST_SEEDS = 400 };
enum { HEROES = HERO_COUNT - HERO_ACROBAT, FLOORS = 4, ROLLS = 4 };
enum { SETTINGS = DIRECTION_COUNT * FLOORS, VARIANTS = HEROES * SETTINGS };

static const BuiltInFolder *const folder = &built_in_deep_pieces;

/* That floor of the piece's region, counted from 0, or its last. */
static const FloorPlan *floor_for(const BuiltInMap *map, int number) {
    const FloorPlan *found = NULL;
    for (int i = 0; i < deep_well.floor_count; i++)
        if (piece_is_of(map, deep_well.floors[i].region) && number-- >= 0)
            found = &deep_well.floors[i];
    if (!found)
        fail_msg("%s is of no region", map->name);
    return found;
}

static Direction way_of(int variant) {
    return (Direction)((EAST + variant) % DIRECTION_COUNT);
}

/* A variant is a turning, a floor and a hero, who carries nothing and has no blessing. Each has
 * its own dice, and arrives on its own turn, which vents and some monsters count by. */
static World world_of(const BuiltInMap *map, int variant) {
    Level drawn = built_in_load(map);
    Level met =
        piece_as_met(&drawn, floor_for(map, variant / DIRECTION_COUNT % FLOORS), way_of(variant));
    HeroKind hero = (HeroKind)(HERO_ACROBAT + variant / SETTINGS);
    Game *game = game_create_on(
        (GameSetup){.well = WELL_DEEP, .hero = hero, .seed = (uint64_t)variant}, &met);
    World world = {0};
    world_assign(&world, &game->world);
    world.hero.bag_count = world.hero.blessing_count = world.hero.potions = 0;
    world.turn = variant + variant / DIRECTION_COUNT;
    /* A prize that is no help on the way out. */
    cell_put_item(grid_cell(&world.grid, find_prize(&world.grid)), (Item){ITEM_MAP, 1});
    game_destroy(game);
    level_free(&drawn);
    return world;
}

/* Or the prize, where there is no key to fetch first. */
static Point find_key(const Grid *grid) {
    FOR_EACH_CELL (at, grid_whole(grid))
        if (grid_get(grid, at).item == ITEM_KEY)
            return at;
    return find_prize(grid);
}

static TerrainSet passable(void) {
    return terrains_walkable() | TERRAIN_BIT(TERRAIN_LOCKED_DOOR);
}

/* False if it was refused, a gamble, or hurt. */
static bool step_safely(World *world, Command command) {
    return world->state == STATE_PLAYING && !turn_is_gamble(world, command) &&
           world_step(world, command) && is_unhurt(world);
}

static bool monster_is_loose(const World *world, const Monster *monster) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        if (patrol_may_enter(grid_terrain(&world->grid, point_step(monster->at, way))))
            return true;
    return false;
}

/* A monster that gives up the chase wanders by the dice, which no solution may count on. */
static bool is_sure_step(const World *before, Command command, const World *after) {
    for (int i = 0; i < before->monsters.count; i++)
        if (before->monsters.items[i].mood != MOOD_CALM &&
            after->monsters.items[i].mood == MOOD_CALM &&
            monster_gives_chase(monster_info(after->monsters.items[i].kind)) &&
            monster_is_loose(after, &after->monsters.items[i]))
            return false;
    return is_safe_step(before, command, after);
}

static bool is_sure_footwork(const World *before, Command command, const World *after) {
    return command.kind != COMMAND_HERO_MOVE && is_sure_step(before, command, after);
}

static PieceSolution turned(PieceSolution solution, int quarters) {
    for (int i = 0; i < solution.count; i++)
        solution.commands[i].direction =
            (Direction)(((int)solution.commands[i].direction + quarters) % DIRECTION_COUNT);
    return solution;
}

/* With other dice too, since the search could foresee its own. */
static bool solves(const World *start, PieceSolution solution) {
    World world = {0};
    bool safe = true;
    for (uint64_t roll = 0; safe && roll < ROLLS; roll++) {
        world_assign(&world, start);
        world.dice = rng_stream(world_hash(start) + roll, STREAM_CAST, 0);
        for (int i = 0; safe && i < solution.count; i++)
            safe = step_safely(&world, solution.commands[i]);
        safe = safe && world.state == STATE_WON && world.hero.bag_count > 0;
    }
    world_free(&world);
    return safe;
}

/* The first variant that has no solution, or VARIANTS. Earlier solutions are tried first. */
static int first_unsolved(const BuiltInMap *map) {
    /* A hero's move can open so many lines that plain footwork is lost among them. */
    static const Manner manners[] = {
        {.eager = true, .most_turns = MOST_TURNS, .allows = is_sure_step},
        {.eager = true, .most_turns = MOST_TURNS, .allows = is_sure_footwork},
        {.most_turns = MOST_TURNS, .allows = is_sure_footwork}};
    PieceSolution known[VARIANTS];
    int count = 0;
    for (int variant = 0; variant < VARIANTS; variant++) {
        World world = world_of(map, variant);
        bool solved = false;
        for (int i = 0; !solved && i < count; i++)
            solved = solves(&world, turned(known[i], variant));
        for (int i = 0; !solved && i < COUNT_OF(manners); i++) {
            PieceSolution found = search_for_solution(&world, manners[i]);
            solved = solves(&world, found);
            if (solved)
                known[count++] = turned(found, VARIANTS - variant);
        }
        world_free(&world);
        if (!solved)
            return variant;
    }
    return VARIANTS;
}

TEST(every_hero_can_carry_off_every_prize_unhurt) {
    for (int i = 0; i < folder->count; i++) {
        int variant = first_unsolved(&folder->maps[i]);
        if (variant < VARIANTS)
            fail_msg("%s has no solution in variant %d", folder->maps[i].name, variant);
    }
}

/* By a shortest path, which keeps off spikes if any can. False if it hurts or fails. */
static bool walk_to(World *world, Point goal) {
    Reach reach = reach_measure(&world->grid, goal, passable() & ~TERRAIN_BIT(TERRAIN_SPIKES));
    bool safe = true;
    for (int turn = 0; safe && !point_equal(world->hero.at, goal); turn++) {
        int steps = reach_steps(&reach, world->hero.at);
        Direction way = NORTH;
        while (way < WEST && reach_steps(&reach, point_step(world->hero.at, way)) != steps - 1)
            way++;
        safe = steps != UNREACHED && turn < MOST_TURNS && step_safely(world, command_move(way));
    }
    reach_free(&reach);
    return safe;
}

static bool can_be_strolled(const World *start) {
    World world = {0};
    world_assign(&world, start);
    bool safe = walk_to(&world, find_key(&start->grid)) &&
                walk_to(&world, find_prize(&start->grid)) && walk_to(&world, start->hero.at);
    world_free(&world);
    return safe;
}

/* At least half as far again as there and back. */
static bool is_roundabout(const World *start) {
    int most_turns = 3 * point_distance(start->hero.at, find_prize(&start->grid)) - 1;
    Manner shortest = {.most_turns = most_turns, .allows = is_sure_footwork};
    return search_for_solution(start, shortest).count == 0;
}

/* A stroller may chance on the beat of a vent or a patrol, but not more often than not. */
static bool gives_prize_away(const BuiltInMap *map) {
    int gifts = 0;
    for (int variant = 0; variant < SETTINGS; variant++) {
        World world = world_of(map, variant);
        world.hero.kind = HERO_VILLAGER; /* a move's food is a cost too */
        gifts += can_be_strolled(&world) && !is_roundabout(&world);
        world_free(&world);
    }
    return gifts > SETTINGS / 2;
}

TEST(every_prize_costs_thought_or_turns) {
    for (int i = 0; i < folder->count; i++)
        if (gives_prize_away(&folder->maps[i]))
            fail_msg("%s gives its prize away", folder->maps[i].name);
}

/* Whether the hero could walk, vault or topple a way back to `door`, once no monster is in it. */
static bool has_way_out(const World *world, Point door) {
    TerrainSet open = terrains_walkable();
    if (world->hero.kind == HERO_MASON)
        open |= TERRAIN_BIT(TERRAIN_PILLAR) | TERRAIN_BIT(TERRAIN_RAISED_PILLAR);
    if (world->hero.keys > 0)
        open |= TERRAIN_BIT(TERRAIN_LOCKED_DOOR);
    Grid grid = {0};
    grid_assign(&grid, &world->grid);
    FOR_EACH_CELL (at, grid_whole(&grid)) {
        for (Direction way = NORTH; way <= EAST && world->hero.kind == HERO_ACROBAT; way++)
            if (grid_terrain(&grid, at) == TERRAIN_PIT &&
                grid_walkable(&world->grid, point_ahead(at, way, 1)) &&
                grid_walkable(&world->grid, point_ahead(at, way, -1)))
                grid_cell(&grid, at)->terrain = TERRAIN_FLOOR;
    }
    Reach reach = reach_measure(&grid, world->hero.at, open);
    bool found = reach_steps(&reach, door) != UNREACHED;
    reach_free(&reach);
    grid_free(&grid);
    return found;
}

/* A hero who cannot die blunders about, and is kept from leaving. */
static bool traps_a_blunderer(const BuiltInMap *map, int variant) {
    enum { BLUNDERS = 250, PLENTY = 10000 };
    World world = world_of(map, variant);
    Point door = world.hero.at;
    Point stairs = point_ahead(door, way_of(variant), -1);
    Rng rng = {(uint64_t)variant};
    world.hero.health = world.hero.max_health = world.hero.food = PLENTY;
    bool trapped = false;
    for (int turn = 0; turn < BLUNDERS && !trapped && world.state == STATE_PLAYING; turn++) {
        Command commands[MOST_COMMANDS];
        int count = turn_list_legal(&world, false, commands);
        Command command = commands[rng_range(&rng, 0, count - 1)];
        if (!point_equal(point_step(world.hero.at, command.direction), stairs))
            world_step(&world, command);
        trapped = !has_way_out(&world, door);
    }
    world_free(&world);
    return trapped;
}

/* Nor can a tool put the hero on an island. */
static bool has_island(const BuiltInMap *map) {
    World world = world_of(map, 0);
    Reach reach = reach_measure(&world.grid, world.hero.at, passable());
    bool found = false;
    FOR_EACH_CELL (at, grid_whole(&world.grid))
        found |= grid_walkable(&world.grid, at) && reach_steps(&reach, at) == UNREACHED;
    reach_free(&reach);
    world_free(&world);
    return found;
}

TEST(none_traps_the_hero) {
    for (int i = 0; i < folder->count; i++) {
        if (has_island(&folder->maps[i]))
            fail_msg("%s has ground that cannot be walked from", folder->maps[i].name);
        for (int variant = 0; variant < VARIANTS; variant++)
            if (traps_a_blunderer(&folder->maps[i], variant))
                fail_msg("%s is a trap in variant %d", folder->maps[i].name, variant);
    }
}

/* With the hero far off. A keeper may walk its round, so long as that keeps it from the door. */
static bool stays_as_drawn(const BuiltInMap *map) {
    World world = world_of(map, 0);
    World start = world_of(map, 0);
    world.hero.at = (Point){-FLOOR_MAX_WIDTH, -FLOOR_MAX_HEIGHT};
    bool stays = true;
    for (int turn = 0; turn < MOST_TURNS; turn++) {
        world_step(&world, (Command){.kind = COMMAND_WAIT});
        for (int i = 0; i < start.monsters.count; i++) {
            const Monster *monster = &world.monsters.items[i];
            stays &= monster_info(monster->kind)->gait == GAIT_LEFT_HAND
                         ? !point_equal(monster->at, start.hero.at)
                         : point_equal(monster->at, start.monsters.items[i].at);
        }
    }
    world_free(&world);
    world_free(&start);
    return stays;
}

TEST(each_waits_for_the_hero_as_it_was_drawn) {
    for (int i = 0; i < folder->count; i++)
        if (!stays_as_drawn(&folder->maps[i]))
            fail_msg("a monster of %s wanders off", folder->maps[i].name);
}

static bool has_role(const Region *region, MonsterKind kind) {
    for (int i = 0; i < region->role_count; i++)
        if (region->roles[i].kind == kind)
            return true;
    return false;
}

static void check_form(const BuiltInMap *map) {
    Level piece = built_in_load(map);
    int prizes = 0;
    FOR_EACH_CELL (at, grid_whole(&piece.grid))
        prizes += is_prize(grid_get(&piece.grid, at).item);
    bool is_cast = true;
    for (int i = 0; i < piece.spawns.count; i++)
        is_cast &= has_role(floor_for(map, 0)->region, piece.spawns.items[i].kind) &&
                   monster_info(piece.spawns.items[i].kind)->gait != GAIT_FLUTTER;
    bool is_square = piece.grid.width == PIECE_SIDE + 1 && piece.grid.height == PIECE_SIDE &&
                     point_equal(piece.start, (Point){1, PIECE_SIDE / 2});
    if (prizes != 1 || !is_cast || !is_square || map->text[0] != '#' || piece.title[0] == '\0')
        fail_msg("%s lacks one prize, its region's cast, its size, a comment or a title",
                 map->name);
    level_free(&piece);
}

TEST(there_are_fifty_and_each_is_in_form) {
    assert_between(folder->count, 50, MOST_PIECES);
    for (int i = 0; i < folder->count; i++)
        check_form(&folder->maps[i]);
}

static bool cell_matches(Cell drawn, Cell placed) {
    if (drawn.terrain == TERRAIN_ROCK)
        return placed.terrain == TERRAIN_ROCK || placed.terrain == TERRAIN_WALL ||
               placed.terrain == TERRAIN_SIDE_WALL;
    if (drawn.terrain == TERRAIN_STAIRS_DOWN)
        return placed.terrain == TERRAIN_DOOR;
    return placed.terrain == drawn.terrain &&
           (is_prize(drawn.item) ? placed.item != ITEM_NONE : placed.item == drawn.item);
}

static bool has_spawn(const Level *floor, Spawn wanted, Point corner) {
    for (int i = 0; i < floor->spawns.count; i++) {
        const Spawn *spawn = &floor->spawns.items[i];
        if (point_equal(spawn->at, (Point){corner.x + wanted.at.x, corner.y + wanted.at.y}))
            return spawn->kind == wanted.kind && spawn->asleep == wanted.asleep &&
                   spawn->facing == wanted.facing && spawn->more_health == wanted.more_health;
    }
    return false;
}

/* A wheel may be set in its outer wall, which is therefore only asked to be shut. */
static bool lies_at(const Level *met, const Level *floor, Point corner) {
    Rect room = {1, 1, PIECE_SIDE, PIECE_SIDE};
    FOR_EACH_CELL (at, grid_whole(&met->grid)) {
        Cell drawn = grid_get(&met->grid, at);
        Cell placed = grid_get(&floor->grid, (Point){corner.x + at.x, corner.y + at.y});
        bool is_outer_wall = drawn.terrain == TERRAIN_ROCK && !rect_contains(room, at);
        if (is_outer_wall ? terrain_is_open(placed.terrain) : !cell_matches(drawn, placed))
            return false;
    }
    for (int i = 0; i < met->spawns.count; i++)
        if (!has_spawn(floor, met->spawns.items[i], corner))
            return false;
    return true;
}

static bool lies_in(const Level *drawn, const FloorPlan *plan, const Level *floor) {
    bool found = false;
    for (Direction way = NORTH; way < DIRECTION_COUNT && !found; way++) {
        Level met = piece_as_met(drawn, plan, way);
        FOR_EACH_CELL (corner, grid_whole(&floor->grid))
            found = found || lies_at(&met, floor, corner);
        level_free(&met);
    }
    return found;
}

/* Adds to `met` each piece that the floor holds whole, and returns how many it does. */
static int count_pieces(const FloorPlan *plan, uint64_t seed, Feature feature, int *met) {
    FloorPlace place = {plan->place.depth, plan->place.branch, feature};
    Level floor = generate_floor((GameSetup){.well = WELL_DEEP, .seed = seed}, place);
    int count = 0;
    for (int i = 0; i < folder->count; i++) {
        if (!piece_is_of(&folder->maps[i], plan->region))
            continue;
        Level drawn = built_in_load(&folder->maps[i]);
        bool found = lies_in(&drawn, plan, &floor);
        met[i] += found;
        count += found;
        level_free(&drawn);
    }
    level_free(&floor);
    return count;
}

/* Adds the pieces on every floor that the seed could lead to. */
static void check_run(int seed, int *runs_with) {
    int met[MOST_PIECES] = {0};
    for (int i = 0; i < deep_well.floor_count; i++) {
        const FloorPlan *plan = &deep_well.floors[i];
        int count = count_pieces(plan, (uint64_t)seed, FEATURE_NONE, met);
        if (count != (plan->region->pieces && !plan->guarded))
            fail_msg("%s has %d whole pieces with seed %d", plan->title, count, seed);
    }
    for (int i = 0; i < folder->count; i++) {
        assert_between(met[i], 0, 1);
        runs_with[i] += met[i];
    }
}

static int first_undealt(const int *runs_with) {
    int index = 0;
    while (index < folder->count && runs_with[index] > 0)
        index++;
    return index;
}

/* One that needs two kinds of a run's cast is rare, so the search goes on until it comes up. */
TEST(each_is_dealt_whole_in_some_runs_and_never_twice) {
    int runs_with[MOST_PIECES] = {0};
    int runs = 0;
    while (runs < SEEDS || (runs < MOST_SEEDS && first_undealt(runs_with) < folder->count))
        check_run(runs++, runs_with);
    for (int i = 0; i < folder->count; i++)
        if (runs_with[i] == 0 || runs_with[i] > runs * 3 / 4)
            fail_msg("%s is in %d runs of %d", folder->maps[i].name, runs_with[i], runs);
}

TEST(a_vault_has_two) {
    int met[MOST_PIECES] = {0};
    for (uint64_t seed = 0; seed < SEEDS / 2; seed++)
        for (int i = 0; i < deep_well.floor_count; i++)
            if (deep_well.floors[i].region->pieces && deep_well.floors[i].feature == FEATURE_NONE)
                assert_int_equal(count_pieces(&deep_well.floors[i], seed, FEATURE_VAULT, met), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_fifty_and_each_is_in_form),
        cmocka_unit_test(every_hero_can_carry_off_every_prize_unhurt),
        cmocka_unit_test(every_prize_costs_thought_or_turns),
        cmocka_unit_test(none_traps_the_hero),
        cmocka_unit_test(each_waits_for_the_hero_as_it_was_drawn),
        cmocka_unit_test(each_is_dealt_whole_in_some_runs_and_never_twice),
        cmocka_unit_test(a_vault_has_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What must hold on every turn, checked over seeded play of a reckless and well-stocked hero. */
#include "engine/game.h"

#include "base/number.h"
#include "engine/campaigns/campaign.h"
#include "engine/game_state.h"
#include "engine/levels/generate.h"
#include "engine/rules/bodies.h"
#include "engine/rules/turn.h"
#include "engine/step.h"
#include "support/scenario.h"

#include <string.h>

enum { EXPEDITION_TURNS = 1000000, TURNS_A_FLOOR = 250 };

static Game *on_floor(uint64_t seed) {
    Difficulty difficulty = (Difficulty)(seed % DIFFICULTY_COUNT);
    Level level = generate_floor(
        (GameSetup){.seed = seed, .difficulty = difficulty},
        (FloorPlace){.depth =
                         (int)(seed / DIFFICULTY_COUNT % (uint64_t)village_well.floor_count) + 1});
    return game_create_on((GameSetup){.seed = seed, .difficulty = difficulty}, &level);
}

/* Beside some monster, so that the turns are spent where the rules are busy. */
static void drop_in(Game *game, Rng *rng) {
    Point near = game->world.monsters.items[rng_range(rng, 0, game->world.monsters.count - 1)].at;
    Point at = point_ahead(near, (Direction)rng_range(rng, NORTH, WEST), 2);
    if (monster_may_enter(grid_terrain(&game->world.grid, at)) && !body_at(&game->world, at))
        game->world.hero.at = at;
    game->world.hero.health = rng_range(rng, 5, game->world.hero.max_health);
    game->world.hero.food = rng_range(rng, 20, 100);
    game->world.hero.bag_count = rng_range(rng, 0, BAG_SLOTS);
    for (int slot = 0; slot < game->world.hero.bag_count; slot++)
        game->world.hero.bag[slot] = loot_roll(&village_loot, village_well.floor_count, rng);
    game->world.state = STATE_PLAYING;
    game_step(game, (Command){.kind = COMMAND_NONE});
}

static Command any_command(Rng *rng) {
    static const CommandKind rarer[] = {COMMAND_WAIT, COMMAND_WAIT, COMMAND_USE,   COMMAND_USE,
                                        COMMAND_USE,  COMMAND_DROP, COMMAND_POTION};
    Command command = command_move((Direction)rng_range(rng, NORTH, WEST));
    command.slot = rng_range(rng, 0, BAG_SLOTS - 1);
    if (rng_percent(rng, 25))
        command.kind = rarer[rng_range(rng, 0, COUNT_OF(rarer) - 1)];
    return command;
}

static Forecast forecast_of(Game *game, Command command) {
    if (command.kind == COMMAND_MOVE)
        return game->view.forecast[command.direction];
    if (command.kind == COMMAND_WAIT)
        return game->view.forecast[FORECAST_WAIT];
    return game_preview(game, command).forecast;
}

static bool has_event(const View *view, EventType type, int monster_id) {
    for (int i = 0; i < view->events.count; i++)
        if (view->events.items[i].type == type && view->events.items[i].monster_id == monster_id)
            return true;
    return false;
}

/* Returns the health that it cost. */
static int check_blows(const View *view, const View *before) {
    int total = 0;
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        if (event->type != EVENT_TAKE_DAMAGE)
            continue;
        total += event->amount;
        if (event->monster_id == 0 || has_event(view, EVENT_MISS, event->monster_id) ||
            point_distance(before->hero.at, view->hero.at) > 1)
            continue;
        bool was_shown = false;
        for (int m = 0; m < before->monsters.count; m++) {
            const ViewMonster *shown = &before->monsters.items[m];
            was_shown |= shown->id == event->monster_id && event->amount <= shown->intent.damage &&
                         intent_marks(&shown->intent, event->at);
        }
        assert_true(was_shown);
    }
    return total;
}

static void check_moves(const Game *game, const Monsters *before, Command command) {
    for (int i = 0; i < before->count && command.kind != COMMAND_USE; i++) {
        const Monster *was = &before->items[i];
        Point now = game->world.monsters.items[i].at;
        assert_true(point_equal(now, was->at) || intent_marks(&was->intent, now) ||
                    has_event(&game->view, EVENT_SHOVE, was->id));
    }
}

typedef struct {
    View view;
    Monsters monsters;
    int turns, hurts, deaths;
    bool intents_met[INTENT_COUNT];
} Witness;

static void play_checked_turn(Game *game, Command command, Witness *witness) {
    Forecast forecast = forecast_of(game, command);
    int turn = game->world.turn;
    view_assign_all_but_cells(&witness->view, &game->view);
    ARRAY_ASSIGN(witness->monsters, game->world.monsters);
    game_step(game, command);

    int damage = check_blows(&game->view, &witness->view);
    assert_true(witness->view.hero.health - game->world.hero.health <= damage);
    assert_true(damage <= forecast.damage);
    assert_true(game->world.state != STATE_DEAD || forecast.fatal);
    /* Only a roll can make a turn cheaper than its forecast. */
    if (command.kind != COMMAND_MOVE ||
        !view_monster_at(&witness->view, point_step(witness->view.hero.at, command.direction)))
        assert_int_equal(damage, forecast.damage);
    check_moves(game, &witness->monsters, command);
    assert_bodies_are_consistent(game);

    assert_int_equal(game->world.turn, turn + 1);
    witness->turns++;
    witness->hurts += damage > 0;
    witness->deaths += game->world.state == STATE_DEAD;
    for (int i = 0; i < game->view.monsters.count; i++)
        witness->intents_met[game->view.monsters.items[i].intent.kind] = true;
}

/* One of all that would take a turn; a move more often than its share, so that the hero gets about.
 */
static Command any_legal_command(const Game *game, Rng *rng) {
    Command legal[MOST_COMMANDS];
    int count = turn_list_legal(&game->world, true, legal);
    return legal[rng_range(rng, 0, (rng_percent(rng, 70) ? min_of(count, 4) : count) - 1)];
}

TEST(no_key_costs_more_than_its_forecast_and_monsters_do_only_what_they_showed) {
    Witness witness = {0};
    Rng rng = {1};
    for (uint64_t seed = 0; witness.turns < EXPEDITION_TURNS; seed++) {
        Game *game = on_floor(seed);
        for (int step = 0; step < TURNS_A_FLOOR; step++) {
            if (step % 50 == 0 || game->world.state != STATE_PLAYING)
                drop_in(game, &rng);
            play_checked_turn(game, any_legal_command(game, &rng), &witness);
        }
        game_destroy(game);
    }
    assert_true(witness.hurts > EXPEDITION_TURNS / 50);
    assert_true(witness.deaths > 1000);
    for (IntentKind kind = INTENT_WAIT; kind <= INTENT_RING; kind++) /* the Village Well's */
        assert_true(witness.intents_met[kind]);
    view_free(&witness.view);
    ARRAY_FREE(witness.monsters);
}

static void check_nothing_unseen_is_told(const Game *game) {
    const View *view = &game->view;
    for (int i = 0; i < view->width * view->height; i++) {
        ViewCell cell = view->cells[i];
        assert_true(cell.seen != SEEN_NEVER ||
                    (cell.terrain == 0 && cell.item == 0 && cell.stat == 0));
        assert_true(cell.terrain != TERRAIN_TRAP);
    }
    for (int i = 0; i < view->monsters.count && game->world.mode != MODE_EXPEDITION; i++)
        assert_int_equal(view_cell(view, view->monsters.items[i].at).seen, SEEN_NOW);
}

static void assert_same_map(const View *a, const View *b) {
    assert_int_equal(a->width * a->height, b->width * b->height);
    assert_true(
        memcmp(a->cells, b->cells, (size_t)a->width * (size_t)a->height * sizeof(ViewCell)) == 0);
    assert_int_equal(a->monsters.count, b->monsters.count);
    for (int i = 0; i < a->monsters.count; i++)
        assert_true(point_equal(a->monsters.items[i].at, b->monsters.items[i].at));
    assert_string_equal(a->status, b->status);
    assert_string_equal(a->notification, b->notification);
}

static void apply_changes(View *copy, const View *view) {
    view_assign_all_but_cells(copy, view);
    for (int i = 0; i < view->changed.count; i++)
        copy->cells[view_index(view, view->changed.items[i])] =
            view_cell(view, view->changed.items[i]);
    if (view->new_floor)
        view_assign(copy, view);
}

/* Plays one game beside a twin that is copied, revealed and previewed at every chance. */
static void play_beside_twin(GameSetup setup) {
    Game *game = game_create(setup);
    Game *twin = game_create(setup);
    View mirror = {0}, stepped = {0}, whole = {0};
    Rng rng = {setup.seed};
    view_assign(&mirror, &game->view);
    game_reveal(twin, &stepped);
    for (int step = 0; step < 150 && game->world.state == STATE_PLAYING; step++) {
        Command command = any_command(&rng);
        Game *copy = game_copy(twin);
        game_destroy(twin);
        twin = copy;
        uint64_t hash = world_hash(&game->world);
        game_preview(twin, any_command(&rng));
        assert_true(world_hash(&twin->world) == hash);
        game_step(game, command);
        game_step(twin, command);
        assert_same_map(&game->view, &twin->view);
        game_reveal_step(twin, &stepped);
        game_reveal(twin, &whole);
        assert_same_map(&stepped, &whole);
        apply_changes(&mirror, &game->view);
        assert_same_map(&mirror, &game->view);
        check_nothing_unseen_is_told(game);
        assert_bodies_are_consistent(game);
    }
    view_free(&mirror);
    view_free(&stepped);
    view_free(&whole);
    game_destroy(game);
    game_destroy(twin);
}

TEST(a_seed_gives_one_game_and_its_view_is_current_and_tells_no_secrets) {
    for (uint64_t seed = 0; seed < 90; seed++)
        play_beside_twin((GameSetup){.mode = (Mode)(seed % MODE_COUNT), .seed = seed});
}

TEST(the_legal_commands_are_all_that_take_a_turn) {
    Rng rng = {2};
    World trial = {0};
    for (uint64_t seed = 0; seed < 500; seed++) {
        Game *game = on_floor(seed);
        drop_in(game, &rng);
        Command legal[MOST_COMMANDS];
        int count = turn_list_legal(&game->world, true, legal);
        for (int tries = 0; tries < 100; tries++) {
            Command command = any_command(&rng);
            bool aimed = command.kind == COMMAND_MOVE ||
                         (command.kind == COMMAND_USE && game_slot_is_aimed(game, command.slot));
            bool has_slot = command.kind == COMMAND_USE || command.kind == COMMAND_DROP;
            bool listed = false;
            for (int i = 0; i < count; i++)
                listed |= legal[i].kind == command.kind &&
                          (!aimed || legal[i].direction == command.direction) &&
                          (!has_slot || legal[i].slot == command.slot);
            world_assign(&trial, &game->world);
            assert_int_equal(world_step(&trial, command), listed);
        }
        game_destroy(game);
    }
    world_free(&trial);
}

static Level crowded_level(Rng *rng) {
    enum { SIDE = 120 };
    Level level = {.grid = grid_create(SIDE, SIDE, TERRAIN_FLOOR)};
    for (int i = 1; i < SIDE * SIDE; i++) {
        if (rng_percent(rng, 16))
            level_add_monster(&level, (MonsterKind)rng_range(rng, 0, MONSTER_CRAB),
                              (Point){i % SIDE, i / SIDE});
        else if (rng_percent(rng, 20))
            level.grid.cells[i].terrain = (uint8_t)rng_range(rng, TERRAIN_PILLAR, TERRAIN_WEB);
    }
    return level;
}

TEST(the_forecast_holds_in_a_crowd) {
    Witness witness = {0};
    Rng rng = {3};
    Level level = crowded_level(&rng);
    Game *game = game_create_on((GameSetup){0}, &level);
    assert_true(game->world.monsters.count > 2000);
    for (int step = 0; step < 1500; step++) {
        if (step % 10 == 0 || game->world.state != STATE_PLAYING)
            drop_in(game, &rng);
        play_checked_turn(game, any_legal_command(game, &rng), &witness);
    }
    assert_between(witness.hurts, 100, 1400);
    game_destroy(game);
    view_free(&witness.view);
    ARRAY_FREE(witness.monsters);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_key_costs_more_than_its_forecast_and_monsters_do_only_what_they_showed),
        cmocka_unit_test(a_seed_gives_one_game_and_its_view_is_current_and_tells_no_secrets),
        cmocka_unit_test(the_legal_commands_are_all_that_take_a_turn),
        cmocka_unit_test(the_forecast_holds_in_a_crowd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

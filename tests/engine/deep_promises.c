/* What must hold on every turn of the Deep Well, for any hero with any blessings. */
#include "engine/levels/generate.h"
#include "engine/rules/bodies.h"
#include "engine/rules/turn.h"
#include "support/scenario.h"

enum { TURNS = 1000000, TURNS_A_FLOOR = 120, TURNS_A_STAY = 30 };

typedef struct {
    int turns, hurts, deaths, chains;
    int deeds[DEED_COUNT], whens[BLESSING_WHENS], thens[BLESSING_THENS], events[EVENT_COUNT];
    ViewMonsters shown; /* before the turn */
} Witness;

static Game *on_floor(uint64_t seed, Rng *rng) {
    GameSetup setup = {.seed = seed, .well = WELL_DEEP};
    setup.hero = (HeroKind)rng_range(rng, HERO_ACROBAT, HERO_COUNT - 1);
    Level level =
        generate_floor(setup, deep_well.floors[seed % (uint64_t)deep_well.floor_count].place);
    return game_create_on(setup, &level);
}

static void drop_in(Game *game, Rng *rng) {
    World *world = &game->world;
    Hero *hero = &world->hero;
    Point near = world->monsters.items[rng_range(rng, 0, world->monsters.count - 1)].at;
    Point at = point_ahead(near, (Direction)rng_range(rng, NORTH, WEST), 2);
    if (monster_may_enter(grid_terrain(&world->grid, at)) && !body_at(world, at))
        hero->at = at;
    hero->health = rng_range(rng, 5, hero->max_health);
    hero->food = rng_range(rng, 20, 100);
    hero->bag_count = rng_range(rng, 0, 3);
    for (int slot = 0; slot < hero->bag_count; slot++)
        hero->bag[slot] = loot_roll(deep_well.floors->loot, campaign_depth(&deep_well), rng);
    hero->blessing_count = 0;
    while (hero->blessing_count < MOST_BLESSINGS)
        bless_at_random(hero, rng);
    world->state = STATE_PLAYING;
    game_step(game, (Command){.kind = COMMAND_NONE});
}

static Command any_legal_command(const Game *game, Rng *rng) {
    Command legal[MOST_COMMANDS];
    int count = turn_list_legal(&game->world, rng_percent(rng, 20), legal);
    return legal[rng_range(rng, 0, count - 1)];
}

static void check_nothing_unseen_is_told(const View *view, const Upshot *upshot) {
    for (int i = 0; i < upshot->fate_count; i++) {
        const ViewMonster *shown = view_monster_at(view, upshot->fates[i].from);
        assert_true(shown && shown->id == upshot->fates[i].id);
    }
    for (int i = 0; i < upshot->firing_count; i++) {
        Point at = upshot->firings[i].at;
        assert_true(view_cell(view, at).seen == SEEN_NOW || point_equal(at, upshot->hero_at));
    }
    for (int i = 0; i < upshot->struck_count; i++)
        assert_int_equal(view_cell(view, upshot->struck[i]).seen, SEEN_NOW);
    for (int i = 0; i < upshot->change_count; i++)
        assert_int_equal(view_cell(view, upshot->changes[i].at).seen, SEEN_NOW);
}

static void check_fate(const World *world, const ViewMonster *was, const Upshot *upshot) {
    const Monster *now = world->monsters.items;
    while (now->id != was->id)
        now++;
    Fate fate = {.to = was->at};
    for (int i = 0; i < upshot->fate_count; i++)
        fate = upshot->fates[i].id == was->id ? upshot->fates[i] : fate;
    assert_int_equal(fate.dies, !monster_is_alive(now));
    assert_true(point_equal(fate.to, now->at));
    if (!monster_info(now->kind)->splits)
        assert_int_equal(fate.damage, was->health - now->health);
    if (fate.off_balance && world->state == STATE_PLAYING && now->mood != MOOD_ASLEEP)
        assert_int_equal(now->intent.kind, INTENT_STUNNED);
}

static void check_upshot(const World *world, const Upshot *upshot, int food,
                         const Witness *witness) {
    assert_true(point_equal(upshot->hero_at, world->hero.at));
    assert_int_equal(upshot->health_lost, world->step.damage_taken);
    assert_int_equal(upshot->food_spent, food - world->hero.food);
    for (int i = 0; i < witness->shown.count; i++)
        check_fate(world, &witness->shown.items[i], upshot);
    for (int i = 0; i < upshot->change_count; i++)
        assert_int_equal(upshot->changes[i].terrain,
                         grid_terrain(&world->grid, upshot->changes[i].at));
    int firings = 0;
    for (int i = 0; i < world->step.events.count; i++)
        if (world->step.events.items[i].type == EVENT_BLESSING)
            assert_int_equal(upshot->firings[firings++].place, world->step.events.items[i].amount);
    assert_int_equal(upshot->firing_count, firings);
}

static void note_events(const World *world, Witness *witness) {
    unsigned fired = 0;
    for (int i = 0; i < world->step.events.count; i++) {
        const Event *event = &world->step.events.items[i];
        witness->events[event->type]++;
        witness->deeds[event->deed]++;
        if (event->type != EVENT_BLESSING)
            continue;
        assert_false(fired & 1U << (unsigned)event->amount);
        witness->chains += fired != 0;
        fired |= 1U << (unsigned)event->amount;
        witness->whens[world->hero.blessings[event->amount].when]++;
        witness->thens[world->hero.blessings[event->amount].then]++;
    }
}

static void play_checked_turn(Game *game, Command command, Witness *witness) {
    World *world = &game->world;
    int health = world->hero.health;
    int food = world->hero.food;
    bool hashes = witness->turns % 8 == 0; /* which would otherwise take most of the time */
    uint64_t hash = hashes ? world_hash(world) : 0;
    Preview preview = game_preview(game, command);
    assert_true(!hashes || world_hash(world) == hash);
    assert_null(preview.refusal);
    check_nothing_unseen_is_told(&game->view, &preview.upshot);
    ARRAY_ASSIGN(witness->shown, game->view.monsters);
    game_step(game, command);

    assert_true(health - world->hero.health <= preview.forecast.damage);
    assert_true(world->step.damage_taken <= preview.forecast.damage);
    assert_true(world->state != STATE_DEAD || preview.forecast.fatal);
    bool missed = count_events(game, EVENT_MISS) > 0;
    assert_true(!missed || preview.upshot.hit_percent < 100);
    if (!missed)
        check_upshot(world, &preview.upshot, food, witness);
    assert_bodies_are_consistent(game);
    note_events(world, witness);
    witness->turns++;
    witness->hurts += world->step.damage_taken > 0;
    witness->deaths += world->state == STATE_DEAD;
}

static void assert_all_met(const int *counts, int count) {
    for (int i = 0; i < count; i++)
        assert_between(counts[i], 100, 100L * TURNS);
}

TEST(no_command_costs_more_than_its_forecast_and_its_preview_comes_true) {
    Witness witness = {0};
    Rng rng = {1};
    for (uint64_t seed = 0; witness.turns < TURNS; seed++) {
        Game *game = on_floor(seed, &rng);
        for (int step = 0; step < TURNS_A_FLOOR && game->world.state != STATE_WON; step++) {
            if (step % TURNS_A_STAY == 0 || game->world.state != STATE_PLAYING)
                drop_in(game, &rng);
            play_checked_turn(game, any_legal_command(game, &rng), &witness);
        }
        game_destroy(game);
    }
    assert_true(witness.hurts > TURNS / 50 && witness.deaths > 1000 && witness.chains > 1000);
    assert_all_met(witness.deeds, DEED_COUNT);
    assert_all_met(witness.whens, BLESSING_WHENS);
    assert_all_met(witness.thens, BLESSING_THENS);
    assert_all_met(&witness.events[EVENT_WATER], 1);
    ARRAY_FREE(witness.shown);
}

TEST(a_preview_is_the_same_with_and_without_monsters_out_of_sight) {
    static const char *const maps[] = {"@.-..\n..-..\n", "@.-T.\n..-ZN\n"};
    Upshot upshots[COUNT_OF(maps)];
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Game *game = deep(HERO_MASON, maps[i]);
        Point hidden = {3, 0};
        grid_cell(&game->world.grid, hidden)->terrain = TERRAIN_FIRE;
        ARRAY_PUSH(game->world.fires, (Fire){hidden, FIRE_TURNS, true});
        for (int m = 0; m < game->world.monsters.count; m++)
            pose(game, m, WEST, 3);
        if (i > 0)
            monster(game, 0)->health = 1;
        bless(game, WHEN_SLAYING, THEN_GUARD, 1);
        bless(game, WHEN_BURNING, THEN_FEED, 3);
        bless(game, WHEN_MOVING, THEN_SHOCK, 1);
        upshots[i] = game_preview(game, (Command){COMMAND_HERO_MOVE, .direction = EAST}).upshot;
    }
    assert_int_equal(upshots[1].firing_count, upshots[0].firing_count);
    assert_int_equal(upshots[1].food_spent, upshots[0].food_spent);
    assert_int_equal(upshots[1].fate_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_command_costs_more_than_its_forecast_and_its_preview_comes_true),
        cmocka_unit_test(a_preview_is_the_same_with_and_without_monsters_out_of_sight),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}

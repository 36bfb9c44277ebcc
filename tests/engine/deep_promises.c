/* What must hold on every turn of the Deep Well, for any hero with any blessings. */
#include "base/number.h"
#include "engine/grid/rects.h"
#include "engine/levels/generate.h"
#include "engine/levels/reach.h"
#include "engine/rules/bodies.h"
#include "engine/rules/market.h"
#include "engine/rules/turn.h"
#include "support/scenario.h"

enum { TURNS = 1000000, TURNS_A_FLOOR = 120, TURNS_A_STAY = 30, FEWEST_MEETINGS = 10 };

typedef struct {
    int turns, hurts, deaths, chains;
    int deeds[DEED_COUNT], whens[BLESSING_WHENS], thens[BLESSING_THENS], events[EVENT_COUNT];
    int intents[INTENT_COUNT], kinds[MONSTER_COUNT], traits[TRAIT_COUNT], themes[THEME_COUNT];
    int tools[ITEM_COUNT], vows[VOW_COUNT], floods;
    ViewMonsters shown; /* before the turn */
} Witness;

/* They would leave a hero who has only one blessing. */
static Game *start_with_priests(GameSetup setup, Level *level) {
    Points mats = {0};
    FOR_EACH_CELL (at, grid_whole(&level->grid))
        if (grid_terrain(&level->grid, at) == TERRAIN_PRIEST)
            ARRAY_PUSH(mats, at);
    Game *game = game_create_on(setup, level);
    for (int i = 0; i < mats.count; i++)
        put(game, mats.items[i], TERRAIN_PRIEST, (Item){0});
    ARRAY_FREE(mats);
    return game;
}

static Game *on_floor(uint64_t seed, Rng *rng) {
    GameSetup setup = {.seed = seed, .well = WELL_DEEP};
    FloorPlace place = deep_well.floors[seed % (uint64_t)deep_well.floor_count].place;
    setup.hero = (HeroKind)rng_range(rng, HERO_ACROBAT, HERO_COUNT - 1);
    setup.vows = rng_percent(rng, 50) ? vows_first(rng_range(rng, 1, VOW_COUNT)) : 0;
    const FloorPlan *above =
        campaign_floor(&deep_well, (FloorPlace){place.depth - 1, place.branch, 0});
    if (above && above->forks)
        place.feature = (Feature)rng_range(rng, FEATURE_NONE, FEATURE_COUNT - 1);
    Level level = generate_floor(setup, place);
    /* More elites than any floor has, so that every trait meets every kind. */
    for (int i = 0; i < level.spawns.count; i++)
        if (rng_percent(rng, 15))
            level.spawns.items[i].trait = (Trait)rng_range(rng, TRAIT_NONE + 1, TRAIT_COUNT - 1);
    return start_with_priests(setup, &level);
}

/* Near a monster, or now and then among the stalls. */
static Point somewhere_busy(const World *world, Rng *rng) {
    Point near = world->monsters.items[rng_range(rng, 0, world->monsters.count - 1)].at;
    if (world->exchanges.count > 0 && rng_percent(rng, 30))
        near = world->exchanges.items[0].at;
    return point_ahead(near, (Direction)rng_range(rng, NORTH, WEST), 2);
}

static void drop_in(Game *game, Rng *rng) {
    World *world = &game->world;
    Hero *hero = &world->hero;
    Point at = somewhere_busy(world, rng);
    if (monster_may_enter(grid_terrain(&world->grid, at)) && !body_at(world, at))
        hero->at = at;
    hero->max_health = max_of(hero->max_health, 10);
    hero->health = rng_range(rng, 5, hero->max_health);
    hero->food = rng_range(rng, 20, 100);
    hero->gold = rng_range(rng, 0, 200);
    hero->bag_count = rng_range(rng, 0, BAG_SLOTS);
    for (int slot = 0; slot < hero->bag_count; slot++)
        hero->bag[slot] = loot_roll(deep_well.floors->loot, campaign_depth(&deep_well), rng);
    hero->blessing_count = 0;
    while (hero->blessing_count < MOST_BLESSINGS)
        bless_at_random(hero, rng);
    market_open(world, rng);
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
        assert_int_equal(fate.damage - fate.healing, was->health - now->health);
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

static void note_scene(const View *view, Command command, Witness *witness) {
    for (int i = 0; i < view->monsters.count; i++) {
        witness->intents[view->monsters.items[i].intent.kind]++;
        witness->kinds[view->monsters.items[i].kind]++;
        witness->traits[view->monsters.items[i].trait]++;
    }
    for (Vow vow = 0; vow < VOW_COUNT; vow++)
        witness->vows[vow] += vows_have(view->vows, vow);
    witness->themes[view->theme]++;
    witness->floods += view->water > HIGHEST_WATER;
    if (command.kind == COMMAND_USE)
        witness->tools[view->hero.bag[command.slot].kind]++;
}

static void check_no_blow_came_unshown(const World *world, const ViewMonsters *shown) {
    for (int i = 0; i < world->step.events.count; i++) {
        const Event *event = &world->step.events.items[i];
        bool was_shown = event->type != EVENT_TAKE_DAMAGE || event->monster_id == 0;
        for (int m = 0; m < shown->count; m++)
            was_shown = was_shown || shown->items[m].id == event->monster_id;
        if (!was_shown)
            fail_msg("%d damage from monster %d, which was not shown", event->amount,
                     event->monster_id);
    }
}

/* A World is hashed as bytes, so what lies past a move's last cell must be zeros. */
static void check_moves_are_well_formed(const World *world) {
    static const bool needs_cell[INTENT_COUNT] = {
        [INTENT_KICK] = true, [INTENT_LUNGE] = true,  [INTENT_SHOT] = true, [INTENT_LEAP] = true,
        [INTENT_WEB] = true,  [INTENT_KINDLE] = true, [INTENT_PULL] = true, [INTENT_DUST] = true,
        [INTENT_EAT] = true,  [INTENT_BURROW] = true, [INTENT_LOB] = true};
    for (int i = 0; i < world->monsters.count; i++) {
        const Intent *intent = &world->monsters.items[i].intent;
        bool is_clean = intent->cell_count > 0 || !needs_cell[intent->kind];
        for (int cell = intent->cell_count; cell < INTENT_MAX_CELLS; cell++)
            is_clean = is_clean && point_equal(intent->cells[cell], (Point){0, 0});
        assert_true(is_clean);
    }
}

/* The flights that could be come to, were the mason's own pillars toppled. */
static int stairs_in_reach(const World *world, Point from) {
    Reach reach =
        reach_measure(&world->grid, from, terrains_walkable() | TERRAIN_BIT(TERRAIN_RAISED_PILLAR));
    int count = 0;
    for (int i = 0; i < reach.width * reach.height; i++)
        count += reach.steps[i] != UNREACHED &&
                 terrain_in(terrains_leading_out(), world->grid.cells[i].terrain);
    reach_free(&reach);
    return count;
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
    note_scene(&game->view, command, witness);
    ARRAY_ASSIGN(witness->shown, game->view.monsters);
    game_step(game, command);

    assert_true(health - world->hero.health <= preview.forecast.damage);
    assert_true(world->step.damage_taken <= preview.forecast.damage);
    assert_true(world->state != STATE_DEAD || preview.forecast.fatal);
    bool missed = count_events(game, EVENT_MISS) > 0;
    assert_true(!missed || preview.upshot.hit_percent < 100);
    if (!missed)
        check_upshot(world, &preview.upshot, food, witness);
    check_no_blow_came_unshown(world, &witness->shown);
    assert_bodies_are_consistent(game);
    if (hashes)
        check_moves_are_well_formed(world);
    note_events(world, witness);
    witness->turns++;
    witness->hurts += world->step.damage_taken > 0;
    witness->deaths += world->state == STATE_DEAD;
}

static void assert_all_met(const int *counts, int first, int end, const char *what) {
    for (int i = first; i < end; i++)
        if (counts[i] < FEWEST_MEETINGS)
            fail_msg("%s %d was met only %d times", what, i, counts[i]);
}

static void assert_all_was_tried(const Witness *witness) {
    assert_true(witness->hurts > TURNS / 50 && witness->deaths > 1000 && witness->chains > 1000);
    assert_true(witness->floods > 1000);
    assert_all_met(witness->deeds, 0, DEED_COUNT, "deed");
    assert_all_met(witness->whens, 0, BLESSING_WHENS, "when");
    assert_all_met(witness->thens, 0, BLESSING_THENS, "then");
    assert_all_met(witness->intents, INTENT_WAIT, INTENT_COUNT, "intent");
    assert_all_met(witness->kinds, 0, MONSTER_COUNT, "monster");
    assert_all_met(witness->traits, 0, TRAIT_COUNT, "trait");
    assert_all_met(witness->themes, 0, THEME_COUNT, "theme");
    assert_all_met(witness->vows, 0, VOW_COUNT, "vow");
    /* Refills and tolls come with the next floor, when the turn is over. */
    assert_all_met(witness->events, EVENT_HERO_MOVE, EVENT_WHET + 1, "event");
    const Loot *loot = deep_well.floors->loot;
    for (int i = 0; i < loot->count; i++) {
        int kind = (int)loot->finds[i].kind;
        if (item_info(loot->finds[i].kind)->item_class == CLASS_TOOL)
            assert_all_met(witness->tools, kind, kind + 1, "tool");
    }
}

static void play_stays(Game *game, Rng *rng, Witness *witness) {
    for (int step = 0; step < TURNS_A_FLOOR && game->world.state != STATE_WON; step++) {
        if (step % TURNS_A_STAY == 0 || game->world.state != STATE_PLAYING)
            drop_in(game, rng);
        play_checked_turn(game, any_legal_command(game, rng), witness);
    }
}

static void play_floor(Game *game, Rng *rng, Witness *witness) {
    Point start = game->world.hero.at;
    int stairs = stairs_in_reach(&game->world, start);
    play_stays(game, rng, witness);
    /* No pit or pillar that was made in play has cut the way. */
    assert_int_equal(stairs_in_reach(&game->world, start), stairs);
}

TEST(no_command_costs_more_than_its_forecast_and_its_preview_comes_true) {
    Witness witness = {0};
    Rng rng = {1};
    for (uint64_t seed = 0; witness.turns < TURNS; seed++) {
        Game *game = on_floor(seed, &rng);
        play_floor(game, &rng, &witness);
        game_destroy(game);
    }
    assert_all_was_tried(&witness);
    ARRAY_FREE(witness.shown);
}

static Terrain any_ground(Rng *rng) {
    for (;;) {
        Terrain terrain = (Terrain)rng_range(rng, TERRAIN_PILLAR, TERRAIN_COUNT - 1);
        if (terrain != TERRAIN_SHRINE) /* which needs its ware */
            return rng_percent(rng, 35) ? terrain : TERRAIN_FLOOR;
    }
}

/* As a level file might draw it: no wall round it, and any ground and monsters side by side. */
static Game *in_a_jumble(uint64_t seed, Rng *rng) {
    enum { SIDE = 7 };
    Level level = {.grid = grid_create(SIDE, SIDE, TERRAIN_FLOOR), .start = {SIDE / 2, SIDE / 2}};
    GameSetup setup = {
        .seed = seed, .well = WELL_DEEP, .vows = vows_first((int)(seed % VOW_COUNT))};
    setup.hero = (HeroKind)rng_range(rng, HERO_ACROBAT, HERO_COUNT - 1);
    FOR_EACH_CELL (at, grid_whole(&level.grid)) {
        Cell *cell = grid_cell(&level.grid, at);
        cell->height = (uint8_t)rng_range(rng, 0, HIGHEST_GROUND);
        cell->terrain = (uint8_t)(at.y == level.start.y ? TERRAIN_FLOOR : any_ground(rng));
        if (cell->terrain != TERRAIN_FLOOR || point_equal(at, level.start) ||
            (level.spawns.count > 0 && !rng_percent(rng, 20)))
            continue;
        Spawn *spawn =
            level_add_monster(&level, (MonsterKind)rng_range(rng, 0, MONSTER_COUNT - 1), at);
        spawn->trait = (Trait)rng_range(rng, TRAIT_NONE, TRAIT_COUNT - 1);
        spawn->carries = (Item){ITEM_RATION, 10};
    }
    return start_with_priests(setup, &level);
}

TEST(so_it_is_on_a_drawn_map_with_no_walls_and_everything_in_it) {
    Witness witness = {0};
    Rng rng = {2};
    for (uint64_t seed = 0; witness.turns < TURNS / 5; seed++) {
        Game *game = in_a_jumble(seed, &rng);
        play_stays(game, &rng, &witness);
        game_destroy(game);
    }
    assert_all_met(witness.kinds, 0, MONSTER_COUNT, "monster");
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

TEST(a_blow_in_the_dark_is_shown_if_a_blessing_could_swing_it_round) {
    static const Then thens[] = {THEN_GUARD, THEN_TURN, THEN_SHOVE};
    for (int i = 0; i < COUNT_OF(thens); i++) {
        Game *game = deep(HERO_MASON, "@-..\n.-Z.\n");
        monster(game, 0)->intent =
            (Intent){.kind = INTENT_STRIKE, .damage = 3, .cells = {{3, 1}}, .cell_count = 1};
        bless(game, WHEN_ENTERING_WATER, thens[i], 1);
        game_step(game, (Command){.kind = COMMAND_NONE});
        assert_int_equal(game->view.monsters.count, thens[i] != THEN_GUARD);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_command_costs_more_than_its_forecast_and_its_preview_comes_true),
        cmocka_unit_test(so_it_is_on_a_drawn_map_with_no_walls_and_everything_in_it),
        cmocka_unit_test(a_preview_is_the_same_with_and_without_monsters_out_of_sight),
        cmocka_unit_test(a_blow_in_the_dark_is_shown_if_a_blessing_could_swing_it_round),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}

/* Every when and every then, how they chain, and the altars that give them. */
#include "engine/describe.h"
#include "engine/rules/altars.h"
#include "support/scenario.h"

#include <string.h>

enum { PAIRS = BLESSING_WHENS * BLESSING_THENS, STRENGTH = 2 };

static int fired(const Game *game) {
    return count_events(game, EVENT_BLESSING);
}

/* Of the last step, as digits. */
static const char *places_fired(const Game *game) {
    static char places[MOST_BLESSINGS + 1];
    places[0] = '\0';
    for (int i = 0; i < game->view.events.count; i++)
        if (game->view.events.items[i].type == EVENT_BLESSING)
            text_append(places, sizeof places, "%d", game->view.events.items[i].amount);
    return places;
}

static const struct {
    When when;
    const char *rows;
    const char *keys;  /* that bring it about */
    const char *other; /* and that do not */
} occasions[] = {
    {WHEN_DODGING, ".@Z\n", "a", "."},
    {WHEN_FLANKING, ".@Z\n", "d", "a"},
    {WHEN_SLAYING, "_@Z\n", "vd", "."},
    {WHEN_CROSSFIRE, "Z.@Z\n", "vd", "."},
    {WHEN_DRIVING, "...\n~@Z\n", "vd", "w"},
    {WHEN_WAITING, ".@Z\n", ".", "a"},
    {WHEN_MOVING, ".@Z\n", "vd", "a"},
    {WHEN_HURT, ".@Z\n", ".", "a"},
    {WHEN_ENTERING_WATER, "~~@Z\n", "a", "aa"},
    {WHEN_BURNING, "&@Z\n", "vd", "."},
    {WHEN_FED, "%@Z\n", "a", "."},
    {WHEN_USING_TOOL, ".@Z\n", "1", "a"},
};

static int firings_after(int row, When held, const char *keys) {
    Game *game = deep(HERO_WRESTLER, occasions[row].rows);
    int last = game->world.monsters.count - 1;
    give(game, ITEM_MAP, 1);
    rouse(game, last);
    if (last > 0)
        pose(game, 0, EAST, 3);
    if (occasions[row].when == WHEN_FLANKING)
        pose(game, 0, NORTH, 3);
    bless(game, held, THEN_FEED, 1);
    press(game, keys);
    return fired(game);
}

TEST(each_when_fires_on_its_occasion_and_not_otherwise) {
    assert_int_equal(COUNT_OF(occasions), BLESSING_WHENS);
    for (int row = 0; row < COUNT_OF(occasions); row++) {
        When when = occasions[row].when;
        if (firings_after(row, when, occasions[row].keys) != 1 ||
            firings_after(row, when, occasions[row].other) != 0)
            fail_msg("%s", blessing_when_names[row]);
    }
}

TEST(a_blow_from_the_front_is_no_flank_and_a_spear_from_the_side_is) {
    for (Direction facing = NORTH; facing < DIRECTION_COUNT; facing++) {
        Game *game = deep(HERO_MASON, "@.T\n");
        give(game, ITEM_SPEAR, 0);
        pose(game, 0, facing, 3);
        bless(game, WHEN_FLANKING, THEN_GUARD, 1);
        press(game, "d");
        assert_int_equal(fired(game), facing != WEST);
    }
}

/* The hero waits beside the oldest monster, which shows its blow. */
static Game *waited(const char *rows, Then then) {
    Game *game = deep(HERO_WRESTLER, rows);
    rouse(game, 0);
    bless(game, WHEN_WAITING, then, STRENGTH);
    press(game, ".");
    return game;
}

TEST(feed_guard_and_free_go_to_the_hero) {
    int food = deep(HERO_WRESTLER, "@T\n")->world.hero.food;
    assert_int_equal(waited("@T\n", THEN_FEED)->world.hero.food, food - 1 + STRENGTH);
    Game *game = waited("@T\n", THEN_GUARD);
    assert_int_equal(health_lost(game), ATTACK_OF(MONSTER_TROLL) - STRENGTH);
    assert_int_equal(game->world.hero.guard, 0);
    assert_int_equal(waited("@T\n", THEN_FREE)->world.hero.free_moves, STRENGTH);
}

TEST(might_and_sureness_are_spent_by_a_blow) {
    Game *game = waited("@T\n", THEN_MIGHT);
    pose(game, 0, EAST, 3);
    press(game, "d");
    assert_int_equal(wounds_of(game, 0), game_view(game)->attack + STRENGTH);
    assert_int_equal(game->world.hero.might, 0);
    game = waited("@T\n", THEN_SURE);
    rig_roll(game, 1);
    press(game, "d");
    assert_int_equal(wounds_of(game, 0), game_view(game)->attack);
    assert_int_equal(game->world.hero.sure_blows, STRENGTH - 1);
}

TEST(stun_takes_so_many_moves_and_turn_sends_the_blow_the_other_way) {
    Game *game = waited("@T\n", THEN_STUN);
    assert_int_equal(health_lost(game), 0);
    assert_int_equal(monster(game, 0)->intent.kind, INTENT_STUNNED);
    press(game, ".");
    assert_true(intent_is_hostile(&monster(game, 0)->intent));
    game = waited("@TZ\n", THEN_TURN);
    assert_int_equal(health_lost(game), 0);
    assert_int_equal(wounds_of(game, 1), ATTACK_OF(MONSTER_TROLL));
    assert_int_equal(monster(game, 0)->facing, EAST);
}

TEST(shove_web_burn_and_flood_change_the_ground_or_who_stands_on_it) {
    assert_picture(waited("@T...\n", THEN_SHOVE), "@..T.\n");
    assert_true(wounds_of(waited("@T-\n", THEN_SHOVE), 0) > 0);
    assert_picture(waited("...\n@T&\n...\n", THEN_FLOOD), ".~.\n@T~\n.~.\n");
    assert_int_equal(wounds_of(waited("@T\n", THEN_BURN), 0), terrain_info(TERRAIN_FIRE)->damage);
    Game *game = waited("@T\n", THEN_WEB);
    rig_roll(game, 1);
    press(game, "d");
    assert_int_equal(wounds_of(game, 0), game_view(game)->attack);
}

TEST(web_is_not_spent_on_what_it_cannot_hold) {
    assert_int_equal(fired(waited("@P\n", THEN_WEB)), 0);
    assert_int_equal(fired(waited("@D\n", THEN_WEB)), 0);
}

TEST(a_shock_is_doubled_for_all_in_the_same_water_and_spares_the_hero) {
    assert_int_equal(wounds_of(waited("@T\n", THEN_SHOCK), 0), STRENGTH);
    Game *game = deep(HERO_MASON, "@TTTT\n");
    terrace(game, "00020\n", 1);
    for (int i = 0; i < 4; i++)
        pose(game, i, WEST, 3);
    bless(game, WHEN_WAITING, THEN_SHOCK, STRENGTH);
    press(game, ".");
    for (int i = 0; i < 4; i++)
        assert_int_equal(wounds_of(game, i), i < 2 ? 2 * STRENGTH : 0);
    assert_int_equal(health_lost(game), 0);
}

TEST(spikes_rise_behind_and_a_lunge_lands_on_them) {
    Game *game = deep(HERO_MASON, ".@R\n"
                                  "...\n");
    rouse(game, 0);
    bless(game, WHEN_DODGING, THEN_SPIKES, 1);
    press(game, "a");
    assert_int_equal(wounds_of(game, 0), terrain_info(TERRAIN_SPIKES)->damage);
    assert_int_equal(fired(waited("@T\n", THEN_SPIKES)), 0);
}

TEST(spikes_never_close_the_way_back) {
    Game *game = deep(HERO_MASON, ".@R\n");
    rouse(game, 0);
    bless(game, WHEN_DODGING, THEN_SPIKES, 1);
    press(game, "a");
    assert_int_equal(wounds_of(game, 0), 0);
    assert_int_equal(grid_terrain(&game->world.grid, (Point){1, 0}), TERRAIN_FLOOR);
}

TEST(food_and_uses_come_only_so_often_on_a_floor) {
    static const Then limited[] = {THEN_FEED, THEN_RECHARGE};
    for (int i = 0; i < COUNT_OF(limited); i++) {
        Game *game = deep(HERO_MASON, "@T\n");
        int firings = 0;
        give(game, ITEM_CALTROPS, 1);
        pose(game, 0, WEST, 99);
        bless(game, WHEN_WAITING, limited[i], 1);
        for (int turn = 0; turn < 50; turn++) {
            game->world.hero.bag[0].stat = 1;
            press(game, ".");
            firings += fired(game);
            assert_int_equal(game->world.hero.bag[0].stat,
                             1 + (limited[i] == THEN_RECHARGE ? fired(game) : 0));
        }
        assert_int_equal(firings, blessing_limit(limited[i]));
    }
}

TEST(the_stairs_renew_what_is_limited) {
    Game *game = game_create((GameSetup){.well = WELL_DEEP});
    game->world.hero.blessings[0].firings = 1;
    lay(game, EAST, TERRAIN_STAIRS_DOWN);
    press(game, "d");
    assert_int_equal(game->place.depth, 2);
    assert_int_equal(game->world.hero.blessings[0].firings, 0);
    game_destroy(game);
}

TEST(blessings_fire_in_the_order_held_and_each_once_a_turn) {
    Game *game = deep(HERO_MASON, "@T\n");
    pose(game, 0, WEST, 3);
    bless(game, WHEN_FED, THEN_FEED, 1);
    bless(game, WHEN_WAITING, THEN_MIGHT, 1);
    bless(game, WHEN_WAITING, THEN_FEED, 1);
    bless(game, WHEN_WAITING, THEN_GUARD, 1);
    press(game, ".");
    assert_string_equal(places_fired(game), "1203");
}

TEST(a_dodge_shoves_a_collision_floods_and_a_shock_runs_through_the_water) {
    Game *game = deep(HERO_MASON, "..T\n.@Z\n");
    pose(game, 0, WEST, 3);
    rouse(game, 1);
    bless(game, WHEN_DODGING, THEN_SHOVE, 1);
    bless(game, WHEN_DRIVING, THEN_FLOOD, 1);
    bless(game, WHEN_DRIVING, THEN_SHOCK, STRENGTH);
    press(game, "a");
    assert_string_equal(places_fired(game), "012");
    assert_picture(game, "..T\n@~Z\n");
    assert_int_equal(wounds_of(game, 0), 2 * STRENGTH);
}

TEST(the_nearest_awake_monster_stands_in_for_one_that_is_gone) {
    Game *game = deep(HERO_WRESTLER, "_@ZTTT\n");
    for (int i = 0; i < 4; i++)
        pose(game, i, WEST, 3);
    monster(game, 1)->mood = MOOD_ASLEEP;
    bless(game, WHEN_SLAYING, THEN_SHOCK, STRENGTH);
    press(game, "vd");
    for (int i = 1; i < 4; i++)
        assert_int_equal(wounds_of(game, i), i == 2 ? STRENGTH : 0);
}

/* Waiting is the one occasion that can be had every turn, at no cost and whatever a monster does.
 */
TEST(no_blessing_however_deep_keeps_a_monster_from_ever_striking) {
    for (Then then = THEN_FEED; then < THEN_COUNT; then++) {
        for (int strength = 1; strength <= 4; strength++) {
            Game *game = deep(HERO_MASON, "@T.\n");
            int blows = 0;
            monster(game, 0)->health = monster(game, 0)->max_health = 1000;
            game->world.hero.health = game->world.hero.max_health = 1000;
            rouse(game, 0);
            bless(game, WHEN_WAITING, then, strength);
            for (int turn = 0; turn < 30; turn++) {
                press(game, ".");
                blows += count_events(game, EVENT_TAKE_DAMAGE);
            }
            /* A shove sends it off before it can strike, but never lets the hero strike either. */
            if (blows == 0 && then != THEN_SHOVE)
                fail_msg("wait → %s, at %d", blessing_then_names[then - THEN_FEED], strength);
        }
    }
}

TEST(throwing_a_monster_to_and_fro_in_a_pool_is_not_free) {
    Game *game = deep(HERO_WRESTLER, ".@T\n");
    int food = game->world.hero.food;
    terrace(game, "020\n", 1);
    bless(game, WHEN_DRIVING, THEN_FREE, 1);
    press(game, "vdvavd");
    assert_int_equal(food - game->world.hero.food, 3 * hero_info(HERO_WRESTLER)->food);
}

TEST(over_120_pairs_are_offered_and_each_reads_as_a_sentence_of_its_own) {
    static Description texts[PAIRS];
    int count = 0;
    for (int number = 0; number < PAIRS; number++) {
        Blessing blessing = blessing_numbered(number);
        if (blessing.strength == 0)
            continue;
        Description about = describe_blessing(blessing);
        assert_ptr_equal(strstr(about.text, "When "), about.text);
        assert_int_equal(about.text[strlen(about.text) - 1], '.');
        assert_null(strpbrk(about.text, "{}("));
        for (int i = 0; i < count; i++)
            assert_string_not_equal(texts[i].text, about.text);
        texts[count++] = about;
        Blessing deeper = blessing_deepened(blessing);
        if (deeper.strength > blessing.strength)
            assert_string_not_equal(describe_blessing(deeper).text, about.text);
    }
    assert_true(count > 120);
}

static Game *at_altar(int held, Rng *rng) {
    Game *game = deep(HERO_MASON, "...\n.@.\n...\n");
    Hero *hero = &game->world.hero;
    while (hero->blessing_count < held)
        bless_at_random(hero, rng);
    for (Direction way = NORTH; way <= SOUTH; way++)
        lay(game, way, TERRAIN_ALTAR);
    altar_stock(&game->world, rng);
    return game;
}

static bool chains(const Hero *hero, const Offer *offer, Blessing blessing) {
    for (int place = 0; place < hero->blessing_count; place++)
        if (place != offer->place && (blessing_leads_to(hero->blessings[place], blessing) ||
                                      blessing_leads_to(blessing, hero->blessings[place])))
            return true;
    return false;
}

static bool is_held(const Hero *hero, Blessing blessing) {
    for (int place = 0; place < hero->blessing_count; place++)
        if (hero->blessings[place].when == blessing.when &&
            hero->blessings[place].then == blessing.then)
            return true;
    return false;
}

static bool any_could_chain(const Hero *hero, const Offer *offer) {
    for (int number = 0; number < PAIRS; number++) {
        Blessing blessing = blessing_numbered(number);
        if (blessing.strength > 0 && !is_held(hero, blessing) && chains(hero, offer, blessing))
            return true;
    }
    return false;
}

TEST(an_altar_offers_one_that_chains_and_with_five_held_deepens_or_replaces) {
    Rng rng = {1};
    int deepenings = 0;
    for (int trial = 0; trial < 1000; trial++) {
        int held = 1 + trial % MOST_BLESSINGS;
        Game *game = at_altar(held, &rng);
        const Hero *hero = &game->world.hero;
        const Offer *offers = game->world.offers.items;
        assert_int_equal(game->world.offers.count, 3);
        assert_int_equal(chains(hero, offers, offers->blessing), any_could_chain(hero, offers));
        for (const Offer *offer = offers; offer < offers + 3; offer++) {
            bool deepens = is_held(hero, offer->blessing);
            assert_true(offer->blessing.strength >
                        (deepens ? hero->blessings[offer->place].strength : 0));
            assert_between(offer->place, held < MOST_BLESSINGS ? held : 0,
                           held < MOST_BLESSINGS ? held : held - 1);
            if (held == MOST_BLESSINGS)
                assert_non_null(
                    strstr(describe_offer(hero, offer).text, deepens ? "deepens" : "replaces"));
            deepenings += deepens;
        }
    }
    assert_between(deepenings, 180, 1000 / MOST_BLESSINGS);
}

TEST(a_step_takes_one_offer_and_the_others_go_cold) {
    Rng rng = {2};
    for (int held = 0; held <= MOST_BLESSINGS; held++) {
        Game *game = at_altar(held, &rng);
        Offer east = game->world.offers.items[1];
        press(game, "d");
        assert_memory_equal(&game->world.hero.blessings[east.place], &east.blessing,
                            sizeof east.blessing);
        press(game, "aw");
        assert_int_equal(count_events(game, EVENT_BLESSED), 0);
        assert_int_equal(game->world.hero.blessing_count, held + (held < MOST_BLESSINGS));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_when_fires_on_its_occasion_and_not_otherwise),
        cmocka_unit_test(a_blow_from_the_front_is_no_flank_and_a_spear_from_the_side_is),
        cmocka_unit_test(feed_guard_and_free_go_to_the_hero),
        cmocka_unit_test(might_and_sureness_are_spent_by_a_blow),
        cmocka_unit_test(stun_takes_so_many_moves_and_turn_sends_the_blow_the_other_way),
        cmocka_unit_test(shove_web_burn_and_flood_change_the_ground_or_who_stands_on_it),
        cmocka_unit_test(web_is_not_spent_on_what_it_cannot_hold),
        cmocka_unit_test(a_shock_is_doubled_for_all_in_the_same_water_and_spares_the_hero),
        cmocka_unit_test(spikes_rise_behind_and_a_lunge_lands_on_them),
        cmocka_unit_test(spikes_never_close_the_way_back),
        cmocka_unit_test(food_and_uses_come_only_so_often_on_a_floor),
        cmocka_unit_test(the_stairs_renew_what_is_limited),
        cmocka_unit_test(blessings_fire_in_the_order_held_and_each_once_a_turn),
        cmocka_unit_test(a_dodge_shoves_a_collision_floods_and_a_shock_runs_through_the_water),
        cmocka_unit_test(the_nearest_awake_monster_stands_in_for_one_that_is_gone),
        cmocka_unit_test(no_blessing_however_deep_keeps_a_monster_from_ever_striking),
        cmocka_unit_test(throwing_a_monster_to_and_fro_in_a_pool_is_not_free),
        cmocka_unit_test(over_120_pairs_are_offered_and_each_reads_as_a_sentence_of_its_own),
        cmocka_unit_test(an_altar_offers_one_that_chains_and_with_five_held_deepens_or_replaces),
        cmocka_unit_test(a_step_takes_one_offer_and_the_others_go_cold),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}

/* The Deep Well on the play screen: terraces, water, the panel, previews and chains. */
#include "bot/bot.h"
#include "ui/scene/sitting.h"
#include "ui/screens/play/risk_check.h"

static const Point beside = {3, 2};

static const struct {
    int width, height;
} windows[] = {{640, 480}, {1280, 720}, {1366, 768}, {3840, 2160}};

/* A plain room, whose View is then made a wrestler's. */
static void sit_in_the_deep_well(void) {
    sit_on("map expedition\n"
           "----------\n"
           "|.......Z|\n"
           "|.@......|\n"
           "|.......<|\n"
           "----------\n");
    sitting.view.well = WELL_DEEP;
    sitting.view.hero.kind = HERO_WRESTLER;
    sitting.view.new_floor = false;
    sitting_draw();
}

static ViewCell *cell_beside(void) {
    return &sitting.view.cells[view_index(&sitting.view, beside)];
}

static uint32_t digest_beside(void) {
    sitting_draw();
    return sitting_cell_digest(beside.x, beside.y);
}

/* Those with the longest names. */
static void hold_five_blessings(void) {
    Hero *hero = &sitting.view.hero;
    static const Then thens[] = {THEN_RECHARGE, THEN_SHOCK, THEN_SHOVE, THEN_MIGHT, THEN_GUARD};
    for (hero->blessing_count = 0; hero->blessing_count < MOST_BLESSINGS; hero->blessing_count++)
        hero->blessings[hero->blessing_count] =
            blessing_of(WHEN_CROSSFIRE, thens[hero->blessing_count]);
}

static void play_events(Event *events, int count) {
    sitting.view.events.count = 0;
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(sitting.view.events, events[i]);
    scene_step(sitting.scene, &sitting.view, sitting.now);
}

TEST(each_hero_and_each_height_looks_different) {
    sit_in_the_deep_well();
    uint32_t heroes[HERO_COUNT];
    for (HeroKind kind = 0; kind < HERO_COUNT; kind++) {
        sitting.view.hero.kind = kind;
        sitting_draw();
        heroes[kind] = sitting_cell_digest(2, 2);
        for (HeroKind other = 0; other < kind; other++)
            assert_int_not_equal(heroes[kind], heroes[other]);
    }
    for (int height = 1; height <= HIGHEST_GROUND; height++) {
        uint32_t lower = digest_beside();
        cell_beside()->height = (uint8_t)height;
        assert_int_not_equal(digest_beside(), lower);
    }
}

TEST(water_is_marked_and_then_climbs_unless_motion_is_reduced) {
    sit_in_the_deep_well();
    uint32_t dry = digest_beside();
    sitting.view.next_water = 1;
    assert_int_not_equal(digest_beside(), dry);
    sitting.view.water = 1;
    cell_beside()->terrain = TERRAIN_WATER;
    uint32_t wet = digest_beside();
    play_events(&(Event){.type = EVENT_WATER, .terrain = TERRAIN_SLUICE}, 1);
    assert_int_equal(digest_beside(), dry);
    sitting.options.reduced_motion = true;
    assert_int_equal(digest_beside(), wet);
    sitting.options.reduced_motion = false;
    sitting_wait(1000);
    assert_int_equal(digest_beside(), wet);
}

TEST(an_altar_tells_its_offers_to_one_who_stands_beside_it) {
    sit_in_the_deep_well();
    Offer offer = {{8, 3}, blessing_of(WHEN_SLAYING, THEN_SHOCK), 0};
    ARRAY_PUSH(sitting.view.offers, offer);
    sitting_draw();
    assert_false(sitting_says("When you kill"));
    sitting.view.offers.items[0].at = beside;
    sitting_draw();
    assert_true(sitting_says("When you kill"));
}

TEST(a_held_key_stops_before_an_offer_deep_water_or_a_fixture) {
    static const Terrain stops[] = {TERRAIN_ALTAR,      TERRAIN_DEEP_WATER, TERRAIN_SLUICE,
                                    TERRAIN_DRAIN,      TERRAIN_PRIEST,     TERRAIN_GONG,
                                    TERRAIN_LEFT_MIRROR};
    sit_in_the_deep_well();
    assert_true(risk_allows_repeat(&sitting.view, command_move(EAST)));
    for (int i = 0; i < COUNT_OF(stops); i++) {
        cell_beside()->terrain = (uint8_t)stops[i];
        assert_false(risk_allows_repeat(&sitting.view, command_move(EAST)));
    }
}

static int count_lines(const char *text) {
    int count = 0;
    int found = 0;
    const TextRecord *records = typeset_records(sitting.easel.painter, &count);
    for (int i = 0; i < count; i++)
        found += strcmp(records[i].text, text) == 0;
    return found;
}

TEST(the_panel_lists_a_fight_of_four_beside_five_blessings) {
    sit_in_the_deep_well();
    hold_five_blessings();
    Hero *hero = &sitting.view.hero;
    hero->guard = hero->might = hero->sure_blows = hero->free_moves = 2;
    sitting.view.monsters.count = 0;
    for (int id = 1; id <= 4; id++)
        ARRAY_PUSH(sitting.view.monsters,
                   (ViewMonster){.id = id,
                                 .kind = MONSTER_RAT,
                                 .at = {3 + id, 1},
                                 .health = 4,
                                 .max_health = 4,
                                 .intent = {.kind = INTENT_STRIKE, .damage = 9}});
    for (int i = 0; i < COUNT_OF(windows); i++) {
        sitting_resize(windows[i].width, windows[i].height, (PainterStyle){0});
        sitting_assert_legible();
        assert_int_equal(count_lines("rat"), 4);
        assert_int_equal(count_lines("2"), 4 + 1); /* and the second slot's number */
    }
}

TEST(pointing_at_the_move_or_a_blessing_describes_it) {
    sit_in_the_deep_well();
    hold_five_blessings();
    sitting_draw();
    static const char *const pairs[][2] = {{"throw", "Throw the next"}, {"→ shock", "When "}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_false(sitting_says(pairs[i][1]));
        Rect area = typeset_find(sitting.easel.painter, pairs[i][0])->area;
        sitting.options.has_pointer = true;
        sitting.options.pointer =
            rect_corner(rect_centred(painter_to_pixels(sitting.easel.painter, area), 0, 0));
        sitting_draw();
        assert_true(sitting_says(pairs[i][1]));
    }
}

TEST(the_longest_chain_is_over_within_three_seconds) {
    sit_in_the_deep_well();
    hold_five_blessings();
    Event events[2 + MOST_BLESSINGS] = {{.type = EVENT_HERO_MOVE, .deed = DEED_SLAM}};
    for (int place = 0; place < MOST_BLESSINGS; place++)
        events[1 + place] = (Event){.type = EVENT_BLESSING, .amount = place, .at = beside};
    events[1 + MOST_BLESSINGS] = (Event){.type = EVENT_GUARDED, .has_amount = true, .amount = 1};
    play_events(events, COUNT_OF(events));
    assert_true(scene_is_busy(sitting.scene, sitting.now + 1000));
    assert_false(scene_is_busy(sitting.scene, sitting.now + 2000));
}

static void assert_card_tells(const Upshot *upshot) {
    sitting_assert_legible();
    assert_int_equal(sitting_says("if it misses"), upshot->hit_percent < 100);
    int deaths = 0;
    for (int i = 0; i < upshot->fate_count; i++)
        deaths += upshot->fates[i].dies;
    assert_int_equal(count_lines("dies"), deaths);
    assert_int_equal(sitting_says("fires") || sitting_says("2nd"), upshot->firing_count > 0);
}

TEST(every_preview_in_a_run_fits_and_tells_its_deaths_odds_and_blessings) {
    sit(game_create((GameSetup){.well = WELL_DEEP, .hero = HERO_WRESTLER, .seed = 3}));
    Bot *bot = bot_create(BOT_CAREFUL);
    while (sitting.view.state == STATE_PLAYING && sitting.view.turn < 400) {
        Command command = bot_choose(bot, &sitting.view);
        Preview preview = game_preview(sitting.game, command);
        if (!preview.refusal && preview.upshot.fate_count > 0) {
            sitting.view.notification[0] = '\0';
            sitting.options = (SceneOptions){.preview = &preview, .preview_name = "Step"};
            sitting_draw();
            assert_card_tells(&preview.upshot);
        }
        sitting_step(command);
    }
    bot_destroy(bot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SITTING_TEST(each_hero_and_each_height_looks_different),
        SITTING_TEST(water_is_marked_and_then_climbs_unless_motion_is_reduced),
        SITTING_TEST(an_altar_tells_its_offers_to_one_who_stands_beside_it),
        SITTING_TEST(a_held_key_stops_before_an_offer_deep_water_or_a_fixture),
        SITTING_TEST(the_panel_lists_a_fight_of_four_beside_five_blessings),
        SITTING_TEST(pointing_at_the_move_or_a_blessing_describes_it),
        SITTING_TEST(the_longest_chain_is_over_within_three_seconds),
        SITTING_TEST(every_preview_in_a_run_fits_and_tells_its_deaths_odds_and_blessings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

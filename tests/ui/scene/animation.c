/* What moves, for how long, and when the picture rests. */
#include "ui/scene/sitting.h"

#include "ui/scene/motion/motion.h"

static const char room[] = "map expedition\n"
                           "-------\n"
                           "|@...&|\n"
                           "|....<|\n"
                           "-------\n";

static const char ambush[] = "map cavern\n"
                             "wwwww\n"
                             "wPE.X\n"
                             "wwwww\n";

static uint32_t map_digest(void) {
    return easel_digest(&sitting.easel, (Rect){0, 40, 1000, 600});
}

static int next_frame(void) {
    return scene_next_frame(sitting.scene, sitting.now);
}

/* Draws whenever the scene asks, as the window does. Returns how long that went on. */
static int play_out(void) {
    uint32_t start = sitting.now;
    for (int frames = 0; next_frame() >= 0; frames++) {
        assert_true(frames < 10000);
        sitting_wait(next_frame());
    }
    return (int)(sitting.now - start);
}

TEST(a_step_shows_at_once_and_is_over_within_100_ms) {
    sit_on(room);
    uint32_t before = map_digest();
    sitting_press("d");
    uint32_t first = map_digest();
    assert_int_not_equal(first, before);
    assert_between(play_out(), 50, 99);
    uint32_t last = map_digest();
    assert_int_not_equal(last, first);
    sitting_wait(5000);
    assert_int_equal(map_digest(), last);
}

TEST(the_next_key_cuts_a_glide_short) {
    sit_on(room);
    sitting_press("d");
    sitting_wait(500);
    sitting_press("d");
    uint32_t unhurried = sitting_digest();
    sit_on(room);
    sitting_press("dd");
    assert_int_equal(sitting_digest(), unhurried);
}

TEST(a_bump_shows_at_once_and_springs_back) {
    sit_on(room);
    uint32_t before = map_digest();
    sitting_press("w");
    assert_int_not_equal(map_digest(), before);
    play_out();
    assert_int_equal(map_digest(), before);
}

TEST(reduced_motion_goes_straight_to_the_end) {
    sit_on(room);
    sitting.options = (SceneOptions){.reduced_motion = true};
    sitting_press("d");
    uint32_t first = sitting_digest();
    assert_between(play_out(), 0, 99);
    assert_int_equal(sitting_digest(), first);
}

TEST(ambient_motion_rests_within_three_seconds_of_the_last_input) {
    sit_on(room);
    assert_int_equal(next_frame(), -1);
    sitting.options.still = false;
    sitting_draw();
    uint32_t first = sitting_digest();
    sitting_wait(next_frame());
    assert_int_not_equal(sitting_digest(), first);

    scene_wake(sitting.scene, sitting.now);
    assert_between(play_out(), 2500, 3000);
    uint32_t resting = sitting_digest();
    sitting_wait(60000);
    assert_int_equal(sitting_digest(), resting);
    assert_int_equal(next_frame(), -1);
}

TEST(the_picture_rests_when_the_clock_wraps) {
    sit_on(room);
    sitting.options.still = false;
    sitting.now = UINT32_MAX - 1000;
    sitting_press("d");
    assert_between(play_out(), 2500, 3000);
}

TEST(every_event_plays_out_and_comes_to_rest) {
    sit_on(room);
    sitting.view.new_floor = false;
    /* The lasting marks of a fight are there from the start. */
    ARRAY_PUSH(sitting.view.events, (Event){.type = EVENT_BLAST, .at = {3, 1}});
    ARRAY_PUSH(sitting.view.events, (Event){.type = EVENT_KILL, .at = {3, 1}});
    scene_step(sitting.scene, &sitting.view, sitting.now);
    sitting_wait(1000);
    uint32_t resting = map_digest();
    int shown = 0;
    for (EventType type = 0; type < EVENT_COUNT; type++) {
        sitting.view.events.count = 0;
        ARRAY_PUSH(sitting.view.events, (Event){.type = type,
                                                .from = {1, 1},
                                                .at = {3, 1},
                                                .item = {ITEM_BOMB, 1},
                                                .has_amount = true,
                                                .amount = 2});
        scene_step(sitting.scene, &sitting.view, sitting.now);
        sitting_wait(80);
        shown += map_digest() != resting;
        /* A new item's card stays for as long as the View has its event. */
        sitting.view.events.count = 0;
        sitting_wait(800);
        assert_false(scene_is_busy(sitting.scene, sitting.now));
        assert_int_equal(map_digest(), resting);
    }
    assert_true(shown > EVENT_COUNT * 3 / 4);
}

/* A fight of one enemy, which lands two blows. */
static void start_a_costly_fight(void) {
    sit_on(ambush);
    sitting_press("d");
    sitting.view.hero.health = 8;
    text_copy(sitting.view.status, LINE_SIZE, "Health: 8, Food: 63");
    text_copy(sitting.view.notification, LINE_SIZE, "Hero won the fight");
    static const Event blows[] = {{.type = EVENT_AMBUSH, .amount = 1, .text = "They leap out"},
                                  {.type = EVENT_GET_HIT, .text = "A bite"},
                                  {.type = EVENT_GET_HIT, .text = "A kick"},
                                  {.type = EVENT_HIT, .text = "Down it goes"}};
    sitting.view.events.count = 0;
    for (int i = 0; i < COUNT_OF(blows); i++)
        ARRAY_PUSH(sitting.view.events, blows[i]);
    scene_step(sitting.scene, &sitting.view, sitting.now);
    sitting_draw();
}

static void wait_for(const char *text) {
    while (!sitting_says(text)) {
        assert_true(next_frame() >= 0);
        sitting_wait(100);
    }
    sitting_assert_legible();
}

TEST(a_fight_is_told_blow_by_blow_without_giving_away_the_end) {
    start_a_costly_fight();
    assert_true(sitting_says("They leap out") && sitting_says("Health: 10, Food: 63"));
    wait_for("A bite");
    assert_true(sitting_says("Health: 9, Food: 63"));
    wait_for("Down it goes");
    assert_true(scene_is_fighting(sitting.scene, sitting.now));
    assert_false(sitting_says("Hero won"));
    wait_for("Hero won the fight");
    assert_false(scene_is_busy(sitting.scene, sitting.now));
}

TEST(a_fight_can_be_skipped) {
    start_a_costly_fight();
    scene_skip(sitting.scene);
    assert_int_equal(next_frame(), 0);
    sitting_draw();
    assert_true(sitting_says("Hero won the fight") && sitting_says("Health: 8"));
    assert_int_equal(next_frame(), -1);
}

TEST(a_real_fight_starts_from_the_health_before_it) {
    sit_on(ambush);
    sitting_press("d");
    assert_true(scene_is_fighting(sitting.scene, sitting.now));
    assert_true(sitting_says("Health: 10, Food: 63"));
    wait_for(sitting.view.notification);
    assert_true(sitting_says(sitting.view.status));
}

TEST(a_fight_with_pools_shows_each_enemys_health_as_it_falls) {
    sit(game_create((GameSetup){.mode = MODE_CAVERN, .extras = ALL_EXTRAS}));
    static const Event blows[] = {{.type = EVENT_AMBUSH, .amount = 2, .text = "They leap out"},
                                  {.type = EVENT_ENEMY, .enemy = 1, .amount = 3},
                                  {.type = EVENT_ENEMY, .enemy = 12, .amount = 1},
                                  {.type = EVENT_HIT, .enemy = 1, .amount = 2, .text = "A cuff"},
                                  {.type = EVENT_GET_HIT, .enemy = 12, .text = "A kick"}};
    for (int i = 0; i < COUNT_OF(blows); i++)
        ARRAY_PUSH(sitting.view.events, blows[i]);
    scene_step(sitting.scene, &sitting.view, sitting.now);
    sitting_draw();
    assert_true(sitting_says("Snag") && sitting_says("3/3") && sitting_says("Gristle"));
    wait_for("A cuff");
    assert_true(sitting_says("2/3") && sitting_says("1/1") && !sitting_says("slain"));
}

TEST(four_enemies_have_room_for_any_names) {
    sit(game_create((GameSetup){.mode = MODE_CAVERN, .extras = ALL_EXTRAS}));
    for (int first = 1; first < ENEMY_NAME_COUNT; first += 4) {
        sitting.view.events.count = 0;
        ARRAY_PUSH(sitting.view.events, (Event){.type = EVENT_AMBUSH, .amount = 4});
        for (int name = first; name < first + 4; name++)
            ARRAY_PUSH(sitting.view.events,
                       (Event){.type = EVENT_ENEMY, .enemy = name, .amount = 3});
        scene_step(sitting.scene, &sitting.view, sitting.now);
        sitting_draw();
        assert_true(sitting_says(enemy_names[first + 3]));
        sitting_assert_legible();
    }
}

TEST(a_roaming_group_glides_from_the_cell_that_it_left) {
    View view = {.mode = MODE_CAVERN, .extras = 1 << EXTRA_ROAMING};
    Point from = {2, 0}, to = {1, 0};
    Motion motion = {0};
    view_reset_map(&view, 3, 1);
    view.cells[from.x].terrain = TERRAIN_ENEMIES;
    motion_place(&motion, &view);
    view.new_floor = false;
    view.cells[from.x].terrain = TERRAIN_FLOOR;
    view.cells[to.x].terrain = TERRAIN_ENEMIES;
    motion_begin(&motion, &view);
    assert_between(motion_group_spot(&motion, to, 0).x, spot_of(to).x + 1, spot_of(from).x - 1);
    assert_int_equal(motion_group_spot(&motion, to, motion_length(&motion)).x, spot_of(to).x);
    motion_free(&motion);
    view_free(&view);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SITTING_TEST(a_step_shows_at_once_and_is_over_within_100_ms),
        SITTING_TEST(the_next_key_cuts_a_glide_short),
        SITTING_TEST(a_bump_shows_at_once_and_springs_back),
        SITTING_TEST(reduced_motion_goes_straight_to_the_end),
        SITTING_TEST(ambient_motion_rests_within_three_seconds_of_the_last_input),
        SITTING_TEST(the_picture_rests_when_the_clock_wraps),
        SITTING_TEST(every_event_plays_out_and_comes_to_rest),
        SITTING_TEST(a_fight_is_told_blow_by_blow_without_giving_away_the_end),
        SITTING_TEST(a_fight_can_be_skipped),
        SITTING_TEST(a_real_fight_starts_from_the_health_before_it),
        SITTING_TEST(a_fight_with_pools_shows_each_enemys_health_as_it_falls),
        SITTING_TEST(four_enemies_have_room_for_any_names),
        cmocka_unit_test(a_roaming_group_glides_from_the_cell_that_it_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

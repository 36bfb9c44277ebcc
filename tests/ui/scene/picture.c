/* What the map shows. */
#include "ui/scene/sitting.h"

static const char corridor[] = "map cavern\n"
                               "wwwwwwwwwwww\n"
                               "wP.........X\n"
                               "wwwwwwwwwwww\n";

static const char hall[] = "map expedition\n"
                           "-----------\n"
                           "|.........|\n"
                           "|.@...R...|\n"
                           "|........<|\n"
                           "-----------\n";

static int brightness(int x, int y) {
    return easel_brightness(&sitting.easel, sitting_cell(x, y));
}

static bool is_dark(int x, int y) {
    Rect area = sitting_cell(x, y);
    return easel_count(&sitting.easel, area, colour_rgb(COLOUR_BACKDROP, false)) ==
           area.width * area.height;
}

TEST(sight_is_lit_memory_is_dim_and_the_rest_is_dark) {
    sit_on(corridor);
    int lit = brightness(2, 1);
    assert_true(is_dark(6, 1));
    sitting_press("ddddd");
    sitting_wait(1000);
    assert_false(is_dark(2, 1));
    assert_true(brightness(2, 1) < lit * 2 / 3);
    assert_true(brightness(8, 1) < brightness(7, 1));
    assert_true(is_dark(11, 1));
}

TEST(the_reveal_shows_the_unseen_under_a_badge) {
    sit_on(corridor);
    assert_false(sitting_says("reveal"));
    sitting_reveal();
    assert_true(sitting_says("reveal"));
    assert_false(is_dark(11, 1));
}

static void intend(Intent intent) {
    sitting.view.monsters.items[0].intent = intent;
    sitting_draw();
}

TEST(each_kind_of_threat_has_its_own_shape) {
    static const IntentKind kinds[] = {INTENT_WAIT, INTENT_STEP,   INTENT_STRIKE, INTENT_SHOT,
                                       INTENT_WEB,  INTENT_KINDLE, INTENT_SUMMON};
    sit_on(hall);
    uint32_t digests[COUNT_OF(kinds)];
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        intend((Intent){.kind = kinds[i], .cell_count = 1, .cells = {{5, 2}}});
        digests[i] = sitting_cell_digest(5, 2);
        for (int earlier = 0; earlier < i; earlier++)
            assert_int_not_equal(digests[earlier], digests[i]);
    }
}

TEST(every_intent_with_cells_marks_them) {
    sit_on(hall);
    intend((Intent){.kind = INTENT_WAIT});
    uint32_t bare = sitting_cell_digest(5, 2);
    for (IntentKind kind = INTENT_STEP; kind < INTENT_RING; kind++) {
        intend((Intent){.kind = kind, .cell_count = 1, .cells = {{5, 2}}});
        assert_int_not_equal(sitting_cell_digest(5, 2), bare);
    }
}

TEST(blows_on_one_cell_are_added_up) {
    sit_on(hall);
    intend((Intent){.kind = INTENT_STRIKE, .damage = 6, .cell_count = 1, .cells = {{5, 2}}});
    Rect number = rect_centred(sitting_cell(5, 2), 10, 14);
    int six = easel_count(&sitting.easel, number, colour_rgb(COLOUR_TEXT, false));
    assert_true(six > 0);
    sitting.view.monsters.items[0].intent.damage = 3;
    ViewMonster twin = sitting.view.monsters.items[0];
    twin.at = (Point){5, 1};
    ARRAY_PUSH(sitting.view.monsters, twin);
    sitting_draw();
    assert_int_equal(easel_count(&sitting.easel, number, colour_rgb(COLOUR_TEXT, false)), six);
}

TEST(the_forecast_shows_round_the_hero_only_when_a_key_hurts) {
    sit_on(hall);
    assert_false(sitting_cell_has(1, 2, COLOUR_GOOD));
    sitting.view.forecast[NORTH].damage = 4;
    sitting_draw();
    assert_true(sitting_cell_has(2, 1, COLOUR_DANGER));
    assert_true(sitting_cell_has(1, 2, COLOUR_GOOD));
    assert_false(sitting_cell_has(1, 2, COLOUR_DANGER));
    assert_false(sitting_cell_has(2, 1, COLOUR_TEXT));
    assert_true(sitting_says("health you may lose"));

    sitting.view.forecast[NORTH].fatal = true;
    sitting_draw();
    assert_true(sitting_cell_has(2, 1, COLOUR_TEXT)); /* the skull */
}

TEST(a_skull_hides_no_part_of_the_forecast_beside_it) {
    sit_on(hall);
    sitting.view.monsters.items[0].at = (Point){1, 2};
    sitting.view.forecast[WEST].damage = 16;
    sitting.view.forecast[FORECAST_WAIT].damage = 10;
    sitting_draw();
    Rect tags = scene_cell_area(sitting.scene, (Point){1, 2});
    tags.width *= 3;
    tags.height *= 2;
    int digits = easel_count(&sitting.easel, tags, RGB_WHITE);
    uint32_t without_skulls = easel_digest(&sitting.easel, tags);

    sitting.view.forecast[WEST].fatal = sitting.view.forecast[FORECAST_WAIT].fatal = true;
    sitting_draw();
    assert_int_not_equal(easel_digest(&sitting.easel, tags), without_skulls);
    assert_true(digits > 0);
    assert_int_equal(easel_count(&sitting.easel, tags, RGB_WHITE), digits);
}

TEST(facing_food_and_sleep_each_change_a_monster) {
    sit_on(hall);
    ViewMonster *rat = &sitting.view.monsters.items[0];
    *rat = (ViewMonster){.id = rat->id, .kind = rat->kind, .at = rat->at, .facing = NORTH};
    ViewMonster states[] = {*rat, *rat, *rat, *rat, *rat};
    states[1].facing = SOUTH;
    states[2].carries.kind = ITEM_RATION;
    states[3].mood = MOOD_ASLEEP;
    states[4].intent.kind = INTENT_STUNNED;
    uint32_t plain = 0;
    for (int i = 0; i < COUNT_OF(states); i++) {
        *rat = states[i];
        sitting_draw();
        uint32_t digest = easel_digest(&sitting.easel, scene_cell_area(sitting.scene, rat->at));
        assert_int_not_equal(digest, plain);
        plain = i == 0 ? digest : plain;
    }
}

TEST(a_monster_beyond_the_screen_peeps_in_at_its_edge) {
    sit_on(hall);
    sitting.options.zoom = 12;
    sitting_draw();
    Rect edge = {800, 200, 220, 400};
    assert_true(scene_cell_area(sitting.scene, (Point){6, 2}).x > edge.x + edge.width);
    assert_true(easel_count(&sitting.easel, edge, colour_rgb(COLOUR_ACCENT, false)) > 0);
    sitting.view.monsters.count = 0;
    sitting_draw();
    assert_int_equal(easel_count(&sitting.easel, edge, colour_rgb(COLOUR_ACCENT, false)), 0);
}

TEST(the_cursor_on_a_patroller_numbers_its_round) {
    sit_on("map expedition\n"
           "--------\n"
           "|......|\n"
           "|@..T.<|\n"
           "--------\n");
    assert_false(sitting_cell_has(5, 1, COLOUR_GOOD));
    sitting.options.has_cursor = true;
    sitting.options.cursor = (Point){4, 2};
    sitting_draw();
    assert_true(sitting_cell_has(5, 1, COLOUR_GOOD));
}

TEST(a_path_an_aim_and_a_hint_are_marked) {
    sit_on(hall);
    uint32_t unaimed = sitting_cell_digest(4, 1);
    uint32_t unhinted = sitting_cell_digest(1, 2);
    static const Point path[] = {{3, 3}, {4, 3}};
    static const Point aim[] = {{4, 1}};
    sitting.options = (SceneOptions){.path = path,
                                     .path_count = 2,
                                     .aim = aim,
                                     .aim_count = 1,
                                     .has_hint = true,
                                     .hint_move = WEST};
    sitting_draw();
    assert_true(sitting_cell_has(3, 3, COLOUR_ACCENT));
    assert_int_not_equal(sitting_cell_digest(4, 1), unaimed);
    assert_int_not_equal(sitting_cell_digest(1, 2), unhinted);
}

TEST(the_largest_cavern_fits_the_window_whole) {
    sit(game_create((GameSetup){.mode = MODE_CAVERN, .width = 1000, .height = 1000}));
    sitting_reveal();
    Rect map = painter_to_pixels(sitting.easel.painter, scene_dialog_area(sitting.scene));
    Rect first = scene_cell_area(sitting.scene, (Point){0, 0});
    Rect last = scene_cell_area(sitting.scene, (Point){999, 999});
    assert_true(rect_encloses(map, first) && rect_encloses(map, last));
    assert_true(last.y - first.y > map.height / 2);
    assert_true(easel_brightness(&sitting.easel, (Rect){first.x, first.y + 100, 200, 200}) > 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SITTING_TEST(sight_is_lit_memory_is_dim_and_the_rest_is_dark),
        SITTING_TEST(the_reveal_shows_the_unseen_under_a_badge),
        SITTING_TEST(each_kind_of_threat_has_its_own_shape),
        SITTING_TEST(every_intent_with_cells_marks_them),
        SITTING_TEST(blows_on_one_cell_are_added_up),
        SITTING_TEST(the_forecast_shows_round_the_hero_only_when_a_key_hurts),
        SITTING_TEST(a_skull_hides_no_part_of_the_forecast_beside_it),
        SITTING_TEST(facing_food_and_sleep_each_change_a_monster),
        SITTING_TEST(a_monster_beyond_the_screen_peeps_in_at_its_edge),
        SITTING_TEST(the_cursor_on_a_patroller_numbers_its_round),
        SITTING_TEST(a_path_an_aim_and_a_hint_are_marked),
        SITTING_TEST(the_largest_cavern_fits_the_window_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

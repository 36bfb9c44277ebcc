/* A fight must read at a glance: faces, guardians, the crowd in the panel, and what is left. */
#include "ui/scene/sitting.h"

static const Point hero = {5, 3};

static const char arena[] = "map expedition\n"
                            "------------\n"
                            "|..........|\n"
                            "|..........|\n"
                            "|....@.....|\n"
                            "|..........|\n"
                            "|.........<|\n"
                            "------------\n";

static ViewMonster *add(MonsterKind kind, Point at) {
    ViewMonsters *monsters = &sitting.view.monsters;
    ViewMonster monster = {.id = monsters->count + 1, .kind = kind, .at = at, .facing = EAST};
    monster.health = monster.max_health = 40;
    monster.intent.kind = INTENT_WAIT;
    ARRAY_PUSH(*monsters, monster);
    return &monsters->items[monsters->count - 1];
}

/* `part` is in art pixels of the cell. */
static uint32_t digest_of(Point cell, Rect part) {
    sitting_draw();
    Rect area = scene_cell_area(sitting.scene, cell);
    int zoom = scene_zoom(sitting.scene);
    return easel_digest(&sitting.easel, (Rect){area.x + part.x * zoom, area.y + part.y * zoom,
                                               part.width * zoom, part.height * zoom});
}

static uint32_t face_at(Point cell) {
    return digest_of(cell, (Rect){5, 4, 6, 6});
}

static uint32_t whole_of(Point cell) {
    return digest_of(cell, (Rect){0, 0, 16, 16});
}

static void step_with(Event event) {
    sitting.view.new_floor = false;
    sitting.view.turn++;
    sitting.view.events.count = 0;
    ARRAY_PUSH(sitting.view.events, event);
    scene_step(sitting.scene, &sitting.view, sitting.now);
    sitting_draw();
}

static void step(void) {
    step_with((Event){.type = EVENT_DOOR});
}

/* Every number and badge that can be worn at once. */
static void pile_on_labels(Direction facing) {
    for (int i = 0; i < sitting.view.monsters.count; i++) {
        ViewMonster *monster = &sitting.view.monsters.items[i];
        monster->facing = facing;
        monster->health = 1;
        monster->carries.kind = ITEM_RATION;
        monster->intent.kind = INTENT_STUNNED;
    }
    for (int key = 0; key < FORECAST_COUNT; key++)
        sitting.view.forecast[key] = (Forecast){16, true};
}

TEST(no_label_covers_a_face_in_the_thickest_fight) {
    static const Point windows[] = {{640, 480}, {1280, 720}, {1920, 1080}};
    for (int test = 0; test < COUNT_OF(windows) * DIRECTION_COUNT; test++) {
        Point window = windows[test / DIRECTION_COUNT];
        sit_on(arena);
        sitting_resize(window.x, window.y, (PainterStyle){0});
        Point cells[9];
        uint32_t faces[9];
        for (int i = 0; i < 9; i++) {
            cells[i] = (Point){hero.x + i % 3 - 1, hero.y + i / 3 - 1};
            if (!point_equal(cells[i], hero))
                add(MONSTER_ZOMBIE, cells[i]);
        }
        for (int i = 0; i < 9; i++)
            faces[i] = face_at(cells[i]);
        uint32_t plain = whole_of(hero);
        pile_on_labels((Direction)(test % DIRECTION_COUNT));
        assert_int_not_equal(whole_of(hero), plain);
        for (int i = 0; i < 9; i++)
            assert_int_equal(face_at(cells[i]), faces[i]);
    }
}

TEST(no_guardian_hides_the_hero_from_any_side) {
    sit_on(arena);
    uint32_t face = face_at(hero);
    uint32_t body = digest_of(hero, (Rect){0, 0, 16, 14});
    ViewMonster *guardian = add(MONSTER_NAGA, hero);
    for (guardian->kind = 0; guardian->kind < MONSTER_COUNT; guardian->kind++)
        for (Direction side = 0; side < DIRECTION_COUNT; side++) {
            if (!monster_info(guardian->kind)->guardian)
                continue;
            guardian->at = point_step(hero, side);
            guardian->health = 1;
            guardian->carries.kind = ITEM_KEY;
            assert_int_equal(face_at(hero), face);
            if (side == SOUTH)
                assert_int_equal(digest_of(hero, (Rect){0, 0, 16, 14}), body);
        }
}

TEST(a_guardian_has_one_entrance_when_seen_and_one_when_it_wakes) {
    sit_on(arena);
    ViewMonster *guardian = add(MONSTER_ROOT_MOTHER, (Point){9, 3});
    guardian->mood = MOOD_ASLEEP;
    step();
    assert_true(sitting_says("The Root Mother sleeps"));
    assert_true(scene_is_busy(sitting.scene, sitting.now + 500));
    assert_false(scene_is_fighting(sitting.scene, sitting.now)); /* which would swallow a key */
    step();
    assert_true(sitting_says("The Root Mother") && !sitting_says("Mother sleeps"));
    guardian->mood = MOOD_HUNTING;
    step();
    assert_true(sitting_says("The Root Mother wakes"));
    sitting_assert_legible();

    sitting.view.monsters.count = 0;
    step();
    assert_false(sitting_says("Root Mother"));
    sitting.view.monsters.count = 1;
    guardian->health = 17;
    step();
    assert_true(sitting_says("17/40") && !sitting_says("Mother wakes"));
}

TEST(a_guardians_card_keeps_off_the_fight) {
    sit_on(arena);
    sitting.options.zoom = 6;
    ViewMonster *guardian = add(MONSTER_MAKARA, (Point){5, 5});
    sitting_draw();
    int at_head = typeset_find(sitting.easel.painter, "The Makara")->area.y;
    guardian->at.y = 1;
    sitting_draw();
    assert_true(typeset_find(sitting.easel.painter, "The Makara")->area.y > at_head + 200);
}

static bool panel_leads_to(Point cell) {
    for (Point pixel = {1024, 0}; pixel.y < 720; pixel.y += 8)
        for (pixel.x = 1024; pixel.x < 1280; pixel.x += 8) {
            SceneHit hit = scene_hit(sitting.scene, pixel);
            if (hit.kind == HIT_CELL && point_equal(hit.cell, cell))
                return true;
        }
    return false;
}

TEST(the_panel_shows_all_of_a_crowd_and_still_says_what_blessings_do) {
    sit_on(arena);
    Hero *held = &sitting.view.hero;
    held->kind = HERO_ACROBAT;
    while (held->blessing_count < MOST_BLESSINGS)
        held->blessings[held->blessing_count++] = blessing_of(WHEN_CROSSFIRE, THEN_SHOCK);
    for (int i = 0; i < 14; i++)
        add(MONSTER_RAT, (Point){1 + i % 10, 1 + i / 10});
    sitting_draw();
    sitting_assert_legible();
    assert_true(sitting_says("shock") && !sitting_says(" more"));
    for (int i = 0; i < sitting.view.monsters.count; i++)
        assert_true(panel_leads_to(sitting.view.monsters.items[i].at));
}

TEST(a_fight_leaves_quiet_marks_until_it_is_undone) {
    static const EventType types[] = {EVENT_BLAST, EVENT_KILL, EVENT_MONSTER_DIED};
    Point at = {8, 3};
    for (int i = 0; i < COUNT_OF(types); i++) {
        sit_on(arena);
        uint32_t clean = whole_of(at);
        int bright = easel_brightness(&sitting.easel, sitting_cell(at.x, at.y));
        step_with((Event){.type = types[i], .at = at, .from = at});
        step();
        assert_int_not_equal(whole_of(at), clean);
        assert_in_range(easel_brightness(&sitting.easel, sitting_cell(at.x, at.y)), bright / 2,
                        bright);
        scene_show(sitting.scene, &sitting.view, sitting.now);
        assert_int_not_equal(whole_of(at), clean);
        sitting.view.turn = 0;
        scene_show(sitting.scene, &sitting.view, sitting.now);
        assert_int_equal(whole_of(at), clean);
    }
}

TEST(marks_stay_on_their_floor) {
    sit_on(arena);
    Point at = {8, 3};
    uint32_t clean = whole_of(at);
    step_with((Event){.type = EVENT_BLAST, .at = at});
    sitting.view.depth++;
    step();
    assert_int_equal(whole_of(at), clean);
}

TEST(oil_runs_on_into_oil) {
    sit_on(arena);
    Point at = {8, 3};
    sitting.view.cells[view_index(&sitting.view, at)].terrain = TERRAIN_OIL;
    uint32_t west = digest_of(at, (Rect){0, 0, 8, 16});
    uint32_t east = digest_of(at, (Rect){8, 0, 8, 16});
    sitting.view.cells[view_index(&sitting.view, point_step(at, EAST))].terrain = TERRAIN_OIL;
    assert_int_equal(digest_of(at, (Rect){0, 0, 8, 16}), west);
    assert_int_not_equal(digest_of(at, (Rect){8, 0, 8, 16}), east);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SITTING_TEST(no_label_covers_a_face_in_the_thickest_fight),
        SITTING_TEST(no_guardian_hides_the_hero_from_any_side),
        SITTING_TEST(a_guardian_has_one_entrance_when_seen_and_one_when_it_wakes),
        SITTING_TEST(a_guardians_card_keeps_off_the_fight),
        SITTING_TEST(the_panel_shows_all_of_a_crowd_and_still_says_what_blessings_do),
        SITTING_TEST(a_fight_leaves_quiet_marks_until_it_is_undone),
        SITTING_TEST(marks_stay_on_their_floor),
        SITTING_TEST(oil_runs_on_into_oil),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The bars, the side panel and the cards: what they say, that it fits, and what the mouse finds. */
#include "bot/bot.h"
#include "engine/campaigns/campaign.h"
#include "engine/describe.h"
#include "ui/scene/sitting.h"

static const char armoury[] = "map expedition\n"
                              "-----------\n"
                              "|@s....Z.<|\n"
                              "|.........|\n"
                              "-----------\n";

static const SceneButton buttons[] = {
    {.key = "WASD", .label = "Move", .id = -1}, {.key = "Space", .label = "Wait", .id = 1},
    {.key = "E", .label = "Explore", .id = 2},  {.key = "P", .label = "Potion", .id = 3},
    {.key = "I", .label = "Bag", .id = 4},      {.key = "F", .label = "Look", .id = 5},
    {.key = "J", .label = "Journal", .id = 6},  {.key = "M", .label = "Map", .id = 7},
    {.key = "?", .label = "Help", .id = 8},     {.key = "Esc", .label = "Menu", .id = 9}};

static const struct {
    int width, height, ui_scale;
} windows[] = {{640, 480, 0},  {853, 481, 2},   {1280, 720, 0}, {1280, 720, 3},
               {1366, 768, 0}, {1920, 1080, 0}, {700, 1900, 0}, {3840, 2160, 0}};

static void use_window(int i) {
    sitting_resize(windows[i].width, windows[i].height,
                   (PainterStyle){.ui_scale = windows[i].ui_scale});
}

static void show_buttons(void) {
    sitting.options.buttons = buttons;
    sitting.options.button_count = COUNT_OF(buttons);
}

static Point middle(Rect area) {
    return rect_corner(rect_centred(area, 0, 0));
}

static Point pixel_of(const char *text) {
    const TextRecord *record = typeset_find(sitting.easel.painter, text);
    assert_non_null(record);
    return middle(painter_to_pixels(sitting.easel.painter, record->area));
}

TEST(the_bars_hold_the_exact_lines_outside_the_dialog_area) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        sit(game_create((GameSetup){.mode = mode, .seed = 1}));
        text_copy(sitting.view.notification, LINE_SIZE, "Hero opened a door");
        sitting_draw();
        Rect between = scene_dialog_area(sitting.scene);
        const TextRecord *top = typeset_find(sitting.easel.painter, "Hero opened a door");
        const TextRecord *bottom = typeset_find(sitting.easel.painter, "Health: ");
        assert_string_equal(bottom->text, sitting.view.status);
        assert_true(top->area.y + top->area.height <= between.y);
        assert_true(bottom->area.y >= between.y + between.height);
    }
}

static void crowd_the_screen(void) {
    View *view = &sitting.view;
    while (strlen(view->notification) < LINE_SIZE - 1)
        text_append(view->notification, LINE_SIZE, "Hero caused 5 damage. ");
    memset(view->title, 'W', TITLE_SIZE - 1);
    view->hero.gold = 99999;
    view->hero.keys = view->hero.notes = view->hero.food = 3;
    for (int i = 0; i < 30; i++) {
        ViewMonster twin = view->monsters.items[0];
        ARRAY_PUSH(view->monsters, twin);
    }
    show_buttons();
    sitting.options.warning = "Cannot save: the disk is full";
    sitting.options.prompt = "Throw it which way?";
}

TEST(a_crowded_screen_fits_every_window_and_covers_every_pixel) {
    enum { STALE = 0x010203 };
    sit_on(armoury);
    crowd_the_screen();
    for (int i = 0; i < COUNT_OF(windows); i++) {
        use_window(i);
        SDL_FillRect(sitting.easel.picture, NULL, STALE);
        sitting_draw();
        sitting_assert_legible();
        assert_int_equal(easel_count(&sitting.easel, easel_whole(&sitting.easel), STALE), 0);
        assert_true(sitting_says("Menu") && sitting_says(" more") && sitting_says("disk is full"));
    }
}

static void look_at_every_monster(void) {
    ViewMonster *monster = &sitting.view.monsters.items[0];
    sitting.options.has_cursor = true;
    sitting.options.cursor = monster->at;
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++) {
        monster->kind = kind;
        monster->health = monster->max_health = monster_info(kind)->stats.health;
        monster->intent = (Intent){.kind = kind % INTENT_COUNT, .damage = 6, .food_loss = 20};
        sitting_draw();
        sitting_assert_legible();
        assert_true(sitting_says(describe_monster(&sitting.view, monster).title));
    }
    sitting.options.has_cursor = false;
}

TEST(every_monster_can_be_read_about_in_the_smallest_windows) {
    sit_on(armoury);
    for (int i = 0; i < 2; i++) {
        use_window(i);
        look_at_every_monster();
    }
}

TEST(every_floor_title_is_shown_whole) {
    sit_on(armoury);
    for (int depth = 1; depth <= village_well.floor_count; depth++) {
        text_copy(
            sitting.view.title, TITLE_SIZE,
            campaign_plan(&village_well, (FloorPlace){.depth = depth}, DIFFICULTY_NORMAL).title);
        sitting_draw();
        assert_true(sitting_says(sitting.view.title));
    }
}

TEST(the_lesson_keeps_clear_of_the_hero) {
    sit(game_create((GameSetup){.tutorial = true}));
    char opening[16];
    text_copy(opening, sizeof opening, sitting.view.lesson);
    for (int i = 0; i < COUNT_OF(windows); i++) {
        use_window(i);
        sitting_assert_legible();
        Rect hero = scene_cell_area(sitting.scene, sitting.view.hero.at);
        assert_true(pixel_of(opening).y > hero.y + hero.height);
    }
}

TEST(every_turn_of_the_bots_games_is_legible) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        sit(game_create((GameSetup){.mode = mode, .seed = 5}));
        use_window(1);
        Bot *bot = bot_create(BOT_CAREFUL);
        for (int turn = 0; turn < 400 && sitting.view.state == STATE_PLAYING; turn++) {
            sitting.now += 200;
            sitting_step(bot_choose(bot, &sitting.view));
            sitting_wait(turn % 150);
            sitting_assert_legible();
        }
        bot_destroy(bot);
    }
}

TEST(a_new_item_is_described) {
    sit_on(armoury);
    sitting_press("d");
    sitting.view.notification[0] = '\0';
    sitting_draw();
    assert_true(sitting_says(describe_item(MODE_EXPEDITION, sitting.view.hero.bag[0]).title));
}

TEST(the_odds_are_certain_only_from_a_flank_or_on_a_sleeper) {
    sit_on(armoury);
    sitting.view.monsters.items[0].at = point_step(sitting.view.hero.at, SOUTH);
    for (Direction facing = 0; facing < DIRECTION_COUNT; facing++) {
        sitting.view.monsters.items[0].facing = facing;
        sitting_draw();
        assert_int_equal(sitting_says("100%"), facing != NORTH);
    }
    sitting.view.monsters.items[0].facing = NORTH;
    sitting.view.monsters.items[0].mood = MOOD_ASLEEP;
    sitting_draw();
    assert_true(sitting_says("100%"));
}

TEST(hunger_is_called_out_in_words) {
    sit_on(armoury);
    assert_false(sitting_says("food left"));
    sitting.view.hero.food = 35;
    sitting_draw();
    assert_true(sitting_says("Hungry: 35 food left"));
    sitting.view.hero.food = 5;
    sitting_draw();
    assert_true(sitting_says("STARVING! 5 food left"));
}

TEST(a_pixel_finds_its_cell_at_every_zoom) {
    sit(game_create((GameSetup){.mode = MODE_CAVERN, .width = 60, .height = 60}));
    for (int zoom = 0; zoom <= SCENE_MAX_ZOOM; zoom++) {
        sitting.options = (SceneOptions){.zoom = zoom, .whole_level = zoom == 0};
        sitting_draw();
        Rect area = scene_cell_area(sitting.scene, sitting.view.hero.at);
        SceneHit first = scene_hit(sitting.scene, rect_corner(area));
        SceneHit next =
            scene_hit(sitting.scene, (Point){area.x + area.width, area.y + area.height - 1});
        assert_int_equal(first.kind, HIT_CELL);
        assert_true(point_equal(first.cell, sitting.view.hero.at));
        assert_true(point_equal(next.cell, point_step(first.cell, EAST)));
    }
    assert_int_equal(scene_hit(sitting.scene, pixel_of("Health: ")).kind, HIT_NOTHING);
}

/* Down the side panel, the first pixel with this hit. */
static Point find_hit(HitKind kind, int index) {
    for (Point pixel = {0}; pixel.y < 720; pixel.y += 4)
        for (pixel.x = 1024; pixel.x < 1280; pixel.x += 4)
            if (scene_hit(sitting.scene, pixel).kind == kind &&
                scene_hit(sitting.scene, pixel).index == index)
                return pixel;
    return (Point){-1, -1};
}

TEST(the_mouse_finds_buttons_slots_the_potion_and_listed_monsters) {
    sit_on(armoury);
    show_buttons();
    sitting_press("d");
    assert_int_equal(scene_hit(sitting.scene, pixel_of("Explore")).kind, HIT_BUTTON);
    assert_int_equal(scene_hit(sitting.scene, pixel_of("Explore")).index, 2);
    assert_int_equal(scene_hit(sitting.scene, pixel_of("WASD")).kind, HIT_NOTHING);
    assert_true(point_equal(scene_hit(sitting.scene, pixel_of("zombie")).cell,
                            sitting.view.monsters.items[0].at));
    assert_true(find_hit(HIT_POTION, 0).x > 0 && find_hit(HIT_MINIMAP, 0).x > 0);
    assert_true(find_hit(HIT_SLOT, 4).x > find_hit(HIT_SLOT, 0).x);

    Description spear = describe_item(MODE_EXPEDITION, sitting.view.hero.bag[0]);
    sitting_press(".");
    assert_false(sitting_says(spear.title));
    sitting.options.has_pointer = true;
    sitting.options.pointer = find_hit(HIT_SLOT, 0);
    sitting_draw();
    assert_true(sitting_says(spear.title));
}

TEST(a_window_far_too_small_is_still_drawn) {
    sit_on(armoury);
    crowd_the_screen();
    sitting.options.has_cursor = sitting.options.looking = true;
    for (int side = 1; side < 400; side += side / 2 + 1) {
        sitting.options.whole_level = !sitting.options.whole_level;
        sitting_resize(side, side, (PainterStyle){0});
        assert_int_equal(easel_count(&sitting.easel, easel_whole(&sitting.easel), 0), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SITTING_TEST(the_bars_hold_the_exact_lines_outside_the_dialog_area),
        SITTING_TEST(a_crowded_screen_fits_every_window_and_covers_every_pixel),
        SITTING_TEST(every_monster_can_be_read_about_in_the_smallest_windows),
        SITTING_TEST(every_floor_title_is_shown_whole),
        SITTING_TEST(the_lesson_keeps_clear_of_the_hero),
        SITTING_TEST(every_turn_of_the_bots_games_is_legible),
        SITTING_TEST(a_new_item_is_described),
        SITTING_TEST(the_odds_are_certain_only_from_a_flank_or_on_a_sleeper),
        SITTING_TEST(hunger_is_called_out_in_words),
        SITTING_TEST(a_pixel_finds_its_cell_at_every_zoom),
        SITTING_TEST(the_mouse_finds_buttons_slots_the_potion_and_listed_monsters),
        SITTING_TEST(a_window_far_too_small_is_still_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

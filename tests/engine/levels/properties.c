/* The INI lines above a drawn map. */
#include "engine/game.h"
#include "engine/levels/expect_map.h"

#include <string.h>

#define MAP "map expedition\n@*<\n"

static Game *start(const char *text, const char *messages) {
    Parsed parsed = parsed_from_text(text);
    assert_string_equal(parsed.messages, messages);
    Game *game = game_create_on((GameSetup){.seed = 1}, &parsed.level);
    parsed_free(&parsed);
    return game;
}

TEST(the_hero_sets_out_as_the_file_says) {
    Game *game = start("title = The Lane\ntext = Look first.\nfood = 500\nhealth = 33\nattack = 2\n"
                       "potions = 0\ngold = 70\nkeys = 3\nbag = spear 4, bomb 9, lotus, grapple\n"
                       "@ = hero, facing north\n" MAP,
                       "");
    const View *view = game_view(game);
    const Hero *hero = &view->hero;
    assert_string_equal(view->title, "The Lane");
    assert_string_equal(view->lesson, "Look first.");
    assert_true(hero->food == 500 && hero->max_food == 500);
    assert_true(hero->health == 33 && hero->max_health == 33);
    assert_true(hero->potions == 0 && hero->gold == 70 && hero->keys == 3);
    assert_int_equal(hero->facing, NORTH);
    assert_int_equal(view->attack, 2 + 4);
    assert_int_equal(hero->bag_count, 4);
    assert_true(hero->bag[1].kind == ITEM_BOMB && hero->bag[1].stat == 9);
    assert_between(hero->bag[3].stat, 3, 4);
    game_destroy(game);
}

TEST(a_cavern_takes_food_and_health_and_gains_no_maximum) {
    Game *game = start("food = 3\nhealth = 2\nkeys = 1\nmap cavern\nPX",
                       "3:1: warning: \"keys\" is not a property of this cavern map; left out. It "
                       "can have: title, author, text, food, health\n");
    const Hero *hero = &game_view(game)->hero;
    assert_true(hero->food == 3 && hero->health == 2 && hero->keys == 0);
    assert_true(hero->max_food == 0 && hero->max_health == 0);
    game_destroy(game);
}

TEST(a_bag_leaves_the_maps_rolls_alone) {
    expect_same_level("bag = bomb, axe\n" MAP, "", MAP);
}

TEST(untidy_lines_read_like_tidy_ones) {
    static const char *const forms[] = {
        "\xEF\xBB\xBF"
        "food=9\r\n  gold = 5\r\n" MAP,
        "; a note\nFOOD: 9 ; little\n\n\tGold\u00A0=\u00A0\"5\" # some\n" MAP,
        "[legend]\n1 = rat\nfood = 09\ngold = 5\n" MAP,
        "food = 9,,\n\"gold = 5 # one, two\",,\nmap expedition,,\n@,*,<\n",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Game *game = start(forms[i], "");
        assert_int_equal(game_view(game)->hero.food, 9);
        assert_int_equal(game_view(game)->hero.gold, 5);
        game_destroy(game);
    }
}

static void expect_lesson(const char *written, const char *messages, const char *shown) {
    char text[512];
    text_format(text, sizeof text, "text = %s\n" MAP, written);
    Game *game = start(text, messages);
    assert_string_equal(game_view(game)->lesson, shown);
    game_destroy(game);
}

TEST(text_is_kept_whole_and_plain) {
    expect_lesson("Wait ; then take door #2: 100%s", "", "Wait ; then take door #2: 100%s");
    expect_lesson("\"Run.\" ; a note", "", "Run.");
    expect_lesson("\"Run,\" she said.\x1B", "", "\"Run,\" she said.?");

    char longest[LINE_SIZE] = "";
    char longer[LINE_SIZE + 1];
    memset(longest, 'a', LINE_SIZE - 1);
    text_format(longer, sizeof longer, "%sb", longest);
    expect_lesson(longest, "", longest);
    expect_lesson(longer,
                  "1:8: warning: this is longer than the limit of 255 bytes; its end is left out\n",
                  longest);
}

TEST(every_line_that_is_left_out_gets_a_warning) {
    expect_map("The Lane\nfod = 9\nheights = 12\n[notes]\nfood = 9\n food = 8\ntitle = One\n"
               "map expedition: Two\n@<\ngold = 5\nmap puzzle\n@.<",
               "1:1: warning: \"The Lane\" is not a line such as \"food = 9\"; left out. Begin a "
               "note with #\n"
               "2:1: warning: \"fod\" is not a property; left out. Did you mean \"food\"?\n"
               "3:1: warning: heights are rows of digits under a line \"[heights]\"; left out\n"
               "4:1: warning: the only sections are [legend] and [heights]; \"[notes]\" is left "
               "out, but not the "
               "lines under it\n"
               "6:2: warning: food is set on line 5 already, and that one is kept; give only one\n"
               "7:1: warning: the map line has a title too, and that one is kept; give only one\n"
               "10:1: warning: \"gold = 5\" belongs above the map line; left out\n"
               "11:1: warning: only an Expedition may have more floors, up to 32, each \"map "
               "expedition\"; "
               "this map and all below it are left out\n",
               "@<\n");
}

TEST(every_wrong_value_is_an_error) {
    expect_map(
        "food = 0\nhealth = lots\ngold =\nbag = potion, bom, axe, axe, axe, axe, axe, axe\n" MAP,
        "1:8: error: food takes a whole number from 1 to 9999, not \"0\"\n"
        "2:10: error: health takes a whole number from 1 to 999, not \"lots\"\n"
        "3:7: error: gold takes a whole number from 0 to 9999, not \"\"\n"
        "4:7: error: \"potion\" takes no slot in the bag; set food, potions, gold or keys "
        "instead\n"
        "4:15: error: \"bom\" is not known here; did you mean \"bomb\"?\n"
        "4:45: error: the bag holds at most 5 things\n",
        NULL);
}

TEST(a_hero_brings_the_deep_wells_rules_and_their_kit) {
    Game *game = start("hero = The Mason\nbag = bomb\n" MAP, "");
    const View *view = game_view(game);
    assert_true(view->well == WELL_DEEP && view->hero.kind == HERO_MASON);
    assert_true(view->hero.bag_count == 2 && view->hero.blessing_count == 1);
    game_destroy(game);
    game = start("hero = mason\nmap puzzle\n@<", "");
    view = game_view(game);
    assert_true(view->hero.kind == HERO_MASON && view->hero.potions == 0);
    assert_true(view->hero.bag_count == 0 && view->hero.blessing_count == 0);
    game_destroy(game);
}

TEST(blessings_read_as_people_write_them) {
    Game *game = start("blessings = dodge -> guard, Kill \u2192 Feed 5; when wait then stun, "
                       "hurt=>might, tool shock\n" MAP,
                       "");
    const Hero *hero = &game_view(game)->hero;
    assert_int_equal(hero->blessing_count, 5);
    assert_true(blessing_is_same_pair(hero->blessings[1], blessing_of(WHEN_SLAYING, THEN_FEED)));
    assert_int_equal(hero->blessings[1].strength, 5);
    assert_true(blessing_is_same_pair(hero->blessings[2], blessing_of(WHEN_WAITING, THEN_STUN)));
    game_destroy(game);
    game = start("hero = acrobat\nblessings = none\n" MAP, "");
    assert_int_equal(game_view(game)->hero.blessing_count, 0);
    game_destroy(game);
}

TEST(a_wrong_goal_hero_or_blessing_is_named) {
    static const char *const cases[][2] = {
        {"goal = stars", "1:8: error: \"stars\" is not a goal; did you mean \"stairs\"?\n"},
        {"goal = win",
         "1:8: error: \"win\" is not a goal; write stairs, prize, monsters or survive\n"},
        {"goal = survive", "1:15: error: say for how many turns, from 1 to 9999, as in "
                           "\"survive 5\"\n"},
        {"goal = kill all", "1:8: error: the goal is every monster dead, and the map has none\n"},
        {"hero = masson", "1:8: error: \"masson\" is not a hero; did you mean \"mason\"?\n"},
        {"blessings = dodge",
         "1:13: error: expected a blessing such as \"dodge -> guard\", found \"dodge\"\n"},
        {"blessings = wait -> feed", "1:13: error: there is no blessing \"wait -> feed\"; "
                                     "--catalogue lists those that there are\n"},
        {"water = 3", "1:9: error: water takes a whole number from 0 to 2, not \"3\"\n"},
        {"[heights]\n130", "2:2: error: a height is 0, 1 or 2, not \"3\"\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[128];
        text_format(text, sizeof text, "%s\n" MAP, cases[i][0]);
        expect_map(text, cases[i][1], NULL);
    }
    expect_map("goal = prize\nmap puzzle\n@k<",
               "1:8: error: the map has no prize; draw gold (* or 8), or a thing for the bag\n",
               NULL);
}

TEST(heights_and_the_water_level_flood_the_map) {
    static const char *const forms[] = {
        "water = 2\n[heights]\n2102\nmap puzzle\n@..<",
        "[Heights]\n 2 1 0 # the stairs are dry\nwater: 2\nmap puzzle\n@..<",
        "water = 2,,,\n[heights],,,\n2,1,0,2\nmap puzzle,,,\n@,.,.,<",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Game *game = start(forms[i], "");
        const View *view = game_view(game);
        assert_int_equal(view->water, 2);
        assert_int_equal(view->cells[1].terrain, TERRAIN_WATER);
        assert_int_equal(view->cells[2].terrain, TERRAIN_DEEP_WATER);
        assert_int_equal(view->cells[3].height, 2);
        game_destroy(game);
    }
    expect_map("[heights]\n222\nmap puzzle\n@<\n..",
               "2:1: warning: the map has 2 rows, and the heights end at row 1; the rest are at 2\n"
               "2:3: warning: these heights lie outside the map; left out\n",
               "@<\n..\n");
}

TEST(a_windlass_moves_the_water_that_is_drawn) {
    Game *game = start("bag = windlass 1\n1 = deep water\nmap puzzle\n@11.<", "");
    assert_int_equal(game_view(game)->water, 2);
    game_step(game, (Command){.kind = COMMAND_USE});
    assert_int_equal(game_view(game)->cells[1].terrain, TERRAIN_WATER);
    assert_int_equal(game_view(game)->cells[3].terrain, TERRAIN_FLOOR);
    game_destroy(game);
}

TEST(a_level_gives_its_notes_their_words) {
    Game *game = start("note = 100% of %s is text.\nmap expedition: Lane\n@?<", "");
    game_step(game, command_move(EAST));
    assert_string_equal(game_view(game)->note, "100% of %s is text.");
    assert_string_equal(game_view(game)->notification, "You find a note, \"Lane\"");
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_sets_out_as_the_file_says),
        cmocka_unit_test(a_cavern_takes_food_and_health_and_gains_no_maximum),
        cmocka_unit_test(a_bag_leaves_the_maps_rolls_alone),
        cmocka_unit_test(untidy_lines_read_like_tidy_ones),
        cmocka_unit_test(text_is_kept_whole_and_plain),
        cmocka_unit_test(every_line_that_is_left_out_gets_a_warning),
        cmocka_unit_test(every_wrong_value_is_an_error),
        cmocka_unit_test(a_hero_brings_the_deep_wells_rules_and_their_kit),
        cmocka_unit_test(blessings_read_as_people_write_them),
        cmocka_unit_test(a_wrong_goal_hero_or_blessing_is_named),
        cmocka_unit_test(heights_and_the_water_level_flood_the_map),
        cmocka_unit_test(a_windlass_moves_the_water_that_is_drawn),
        cmocka_unit_test(a_level_gives_its_notes_their_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

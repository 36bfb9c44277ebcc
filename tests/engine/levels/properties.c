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
    expect_map("The Lane\nfod = 9\ngoal = stairs\n[notes]\nfood = 9\n food = 8\ntitle = One\n"
               "map expedition: Two\n@<\ngold = 5\nmap expedition\n@.<",
               "1:1: warning: \"The Lane\" is not a line such as \"food = 9\"; left out. Begin a "
               "note with #\n"
               "2:1: warning: \"fod\" is not a property; left out. Did you mean \"food\"?\n"
               "3:1: warning: this version cannot set \"goal\"; left out\n"
               "4:1: warning: the only section is [legend]; \"[notes]\" is left out, but not the "
               "lines under it\n"
               "6:2: warning: food is set on line 5 already, and that one is kept; give only one\n"
               "7:1: warning: the map line has a title too, and that one is kept; give only one\n"
               "10:1: warning: \"gold = 5\" belongs above the map line; left out\n"
               "11:1: warning: a file holds one map; this one and all below it are left out\n",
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

TEST(a_puzzle_is_refused_by_name) {
    expect_map("food = 9\nmap puzzle: The Lane\n@<",
               "2:1: error: this version has no puzzles; write \"map expedition\" to play it by "
               "those rules\n",
               NULL);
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
        cmocka_unit_test(a_puzzle_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

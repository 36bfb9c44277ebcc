/* Every field of a --headless --json line. */
#include "cli/expect.h"

#include <string.h>

static json_t *play(const char *level, const char *keys) {
    shell_write_file("level", level);
    return LINES_OF("stepwell --headless --json --seed 7 level --keys '%s'", keys);
}

static int number(json_t *value, const char *path) {
    assert_true(json_is_integer(field(value, path)));
    return (int)json_integer_value(field(value, path));
}

/* The letter of `rows` ("map" or "seen") where `creature` stands. */
static char letter_under(json_t *line, const char *rows, const char *creature) {
    json_t *at = field(line, creature);
    json_t *row = json_array_get(field(line, rows), (size_t)number(at, "y"));
    return json_string_value(row)[number(at, "x")];
}

TEST(a_rooms_line) {
    json_t *line = field(play("The Cellar\n3X5 h0,0 A2,2 z2,4\n", ""), "0");
    assert_field(line, "",
                 "{'mode': 'rooms', 'seed': '7', 'difficulty': null, 'title': 'The Cellar',"
                 " 'turn': 0, 'depth': 1, 'state': 'playing', 'cause': null, 'revealed': false,"
                 " 'notification': '', 'status': 'Health: 50, Potions: 1, Attack: 5, Inv: 0/5',"
                 " 'ending': null, 'events': [],"
                 " 'hero': {'health': 50, 'max_health': 50, 'attack': 5, 'potions': 1, 'gold': 0,"
                 "          'food': null, 'inventory': []},"
                 " 'monsters': [{'id': 1, 'kind': 'aquator', 'health': 5, 'max_health': 5,"
                 "               'attack': 1, 'speed': 2, 'hit_percent': 80}]}");
    assert_int_equal(letter_under(line, "map", "hero"), '@');
    assert_int_equal(letter_under(line, "map", "monsters.0"), 'A');
    assert_int_equal(letter_under(line, "seen", "monsters.0"), '2');
    assert_null(field(line, "forecast"));
    assert_null(field(line, "monsters.0.intent"));
}

TEST(events_carry_their_text_and_number) {
    json_t *lines = play("1X4 h0,0 G0,1 w0,2 z0,3\n", "ddd");
    assert_field(lines, "1.events", "[{'type': 'pickup'}]");
    assert_between(number(lines, "1.events.0.amount"), 50, 250);
    assert_int_equal(number(lines, "1.events.0.amount"), number(lines, "1.hero.gold"));
    assert_field(lines, "2",
                 "{'notification': 'Hero picked up common weapon',"
                 " 'events': [{'type': 'pickup', 'text': 'Hero picked up common weapon'}],"
                 " 'hero': {'inventory': [{'kind': 'common weapon'}]}}");
    assert_between(number(lines, "2.hero.inventory.0.stat"), 1, 9);
    assert_field(lines, "3.state", "'won'");
    assert_contains(json_string_value(field(lines, "3.ending")), "\ncommon weapon (attack ");
}

TEST(an_unknown_key_clears_the_notification_and_takes_no_turn) {
    json_t *lines = play("1X4 h0,0 z0,3\n", "pzq");
    assert_field(lines, "1", "{'turn': 1, 'notification': 'Hero recovered full health'}");
    assert_null(field(lines, "1.events.0.amount"));
    assert_field(lines, "2", "{'turn': 1, 'notification': '', 'events': []}");
    assert_field(lines, "3", "{'state': 'quit', 'cause': null, 'ending': 'Gold: 0\\n'}");
}

TEST(a_cavern_lacks_most_stats) {
    json_t *lines = play("map cavern\nP.....X\n", "dddx");
    assert_field(lines, "3",
                 "{'mode': 'cavern', 'title': null, 'monsters': [],"
                 " 'map': ['...P.. '], 'seen': ['1222220'],"
                 " 'hero': {'x': 3, 'y': 0, 'health': 10, 'food': 61, 'max_health': null,"
                 "          'attack': null, 'potions': null, 'gold': null, 'inventory': []}}");
    assert_field(lines, "4", "{'state': 'dead', 'cause': 'gave up'}");
}

TEST(the_reveal_shows_all_but_leaves_seen_alone) {
    json_t *lines = play("map cavern\nPT...FX\n", "``");
    assert_field(lines, "1",
                 "{'revealed': true, 'turn': 0, 'map': ['PT...FX'], 'seen': ['2220000']}");
    assert_field(lines, "2", "{'revealed': false, 'map': ['P..    '], 'seen': ['2220000']}");
}

TEST(an_expedition_line) {
    json_t *line = field(play("map expedition\n@a$....\n...S...\n......<\n", ""), "0");
    assert_field(line, "",
                 "{'mode': 'expedition', 'lesson': null, 'fatal': [],"
                 " 'forecast': {'w': 0, 'a': 0, 's': 0, 'd': 0, '.': 0},"
                 " 'hero': {'facing': 'east', 'defence': 0, 'rust': 0, 'keys': 0, 'notes': 0,"
                 "          'kills': 0, 'terrain': 'floor'},"
                 " 'items': [{'kind': 'axe', 'x': 1, 'y': 0, 'terrain': 'floor', 'price': null},"
                 "           {'x': 2, 'y': 0, 'terrain': 'shrine'}],"
                 " 'monsters': [{'kind': 'snake', 'facing': 'east', 'mood': 'calm',"
                 "               'terrain': 'floor', 'round': [[4, 1], [5, 1], [4, 1], [3, 1]],"
                 "               'intent': {'kind': 'step', 'cells': [[4, 1]], 'damage': 0,"
                 "                          'food_loss': 0, 'attack_loss': 0}}]}");
    assert_true(number(line, "items.0.stat") > 0);
    assert_true(number(line, "items.1.price") > 0);
    assert_between(number(line, "hero.food"), 1, number(line, "hero.max_food"));
}

TEST(the_forecast_names_the_keys_that_hurt_and_kill) {
    json_t *lines = play("map expedition\n.@R.<\n.----\n", "..............................");
    int damage = number(lines, "0.monsters.0.intent.damage");
    assert_true(damage > 0);
    assert_field(lines, "0.monsters.0", "{'mood': 'hunting', 'intent': {'cells': [[1, 0]]}}");
    assert_field(lines, "0.forecast.a", "0");
    assert_int_equal(json_integer_value(json_object_get(field(lines, "0.forecast"), ".")), damage);
    assert_int_equal(number(lines, "0.hero.health") - number(lines, "1.hero.health"), damage);
    assert_field(lines, "1.events.-1", "{'type': 'take_damage', 'monster': 1}");
    assert_field(json_array_get(lines, json_array_size(lines) - 2), "fatal", "['d', '.']");
    assert_field(lines, "-1", "{'state': 'dead', 'cause': 'rat'}");
}

TEST(an_intent_shows_losses_other_than_health) {
    assert_true(number(play("map expedition\n<@H\n", ""), "0.monsters.0.intent.food_loss") > 0);
    assert_true(number(play("map expedition\n<@A\n", ""), "0.monsters.0.intent.attack_loss") > 0);
}

TEST(monsters_show_the_food_that_they_carry) {
    json_t *monsters =
        field(LINES_OF("stepwell --headless --json --reveal --seed 1"), "0.monsters");
    int rations = 0;
    for (size_t i = 0; i < json_array_size(monsters); i++) {
        const char *kind = json_string_value(field(json_array_get(monsters, i), "carries.kind"));
        rations += kind && strcmp(kind, "ration") == 0;
    }
    assert_true(rations > 0);
}

TEST(an_aimed_item_and_a_drop_each_take_two_keys) {
    json_t *lines = play("map expedition\n@aq........<\n", "ddg11d");
    assert_field(lines, "2.hero.inventory",
                 "[{'kind': 'axe', 'aimed': false}, {'kind': 'bomb', 'aimed': true}]");
    assert_field(lines, "3.turn", "2");
    assert_field(lines, "4", "{'turn': 3, 'items': [{'kind': 'axe', 'x': 2}]}");
    assert_field(lines, "5.turn", "3");
    assert_field(lines, "6.turn", "4");
}

TEST(while_aiming_the_forecast_is_of_the_item) {
    json_t *lines = play("map expedition\n|@q.<|\n", "d1a");
    assert_field(lines, "1", "{'aiming': false, 'forecast': {'a': 0}}");
    assert_field(lines, "2", "{'aiming': true, 'forecast': {'a': 10, '.': 0}}");
    assert_field(lines, "3.aiming", "false");
    assert_int_equal(number(lines, "2.hero.health") - number(lines, "3.hero.health"), 10);
    lines = play("map expedition\n|@q.<|\n|.q|\n", "dsw1a1a");
    assert_field(lines, "6.fatal.0", "'a'");
    assert_field(lines, "7.state", "'dead'");
}

TEST(keys_that_only_cancel_a_drop_cost_nothing) {
    json_t *lines = play("map expedition\n.@R.<\n", "g.");
    assert_true(number(lines, "0.forecast.d") > 0);
    assert_field(lines, "1",
                 "{'aiming': false, 'forecast': {'w': 0, 'a': 0, 's': 0, 'd': 0, '.': 0}}");
    assert_field(lines, "2.turn", "0");
    assert_true(json_equal(field(lines, "2.forecast"), field(lines, "0.forecast")));
}

TEST(a_line_has_the_score_and_rank_so_far) {
    json_t *lines = play("1X4 h0,0 G0,1 z0,3\n", "d");
    assert_field(lines, "0", "{'score': 0, 'ranked': false}");
    assert_int_equal(number(lines, "1.score"), number(lines, "1.hero.gold"));
    assert_field(LINES_OF("stepwell --headless --json --seed 1 --keys '``'"), "",
                 "[{'ranked': true}, {'ranked': false}, {'ranked': false}]");
}

TEST(exploring_is_one_line) {
    json_t *lines = play("map cavern\nP..........X\n", "e");
    assert_int_equal(json_array_size(lines), 2);
    assert_between(number(lines, "1.turn"), 2, 11);
}

TEST(the_largest_seed_is_exact) {
    assert_field(LINES_OF("stepwell --headless --json --seed 18446744073709551615"), "0.seed",
                 "'18446744073709551615'");
}

TEST(a_title_stays_plain_text) {
    assert_field(play("Caf\xC3\xA9 %s%n \"\\\n1X2 h0,0 z0,1\n", ""), "0.title",
                 "'Caf\xC3\xA9 %s%n \\'\\\\'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_rooms_line),
        SHELL_TEST(events_carry_their_text_and_number),
        SHELL_TEST(an_unknown_key_clears_the_notification_and_takes_no_turn),
        SHELL_TEST(a_cavern_lacks_most_stats),
        SHELL_TEST(the_reveal_shows_all_but_leaves_seen_alone),
        SHELL_TEST(an_expedition_line),
        SHELL_TEST(the_forecast_names_the_keys_that_hurt_and_kill),
        SHELL_TEST(an_intent_shows_losses_other_than_health),
        SHELL_TEST(monsters_show_the_food_that_they_carry),
        SHELL_TEST(an_aimed_item_and_a_drop_each_take_two_keys),
        SHELL_TEST(while_aiming_the_forecast_is_of_the_item),
        SHELL_TEST(keys_that_only_cancel_a_drop_cost_nothing),
        SHELL_TEST(a_line_has_the_score_and_rank_so_far),
        SHELL_TEST(exploring_is_one_line),
        SHELL_TEST(the_largest_seed_is_exact),
        SHELL_TEST(a_title_stays_plain_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

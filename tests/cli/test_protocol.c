/* What a bot's writer relies on: `played`, `legal`, --games and --catalogue. */
#include "cli/expect.h"
#include "engine/game.h"

#include <string.h>

#define PLAY "stepwell --headless --json "

static const char *text_of(json_t *value, const char *path) {
    assert_true(json_is_string(field(value, path)));
    return json_string_value(field(value, path));
}

static json_int_t number_of(json_t *value, const char *path) {
    assert_true(json_is_integer(field(value, path)));
    return json_integer_value(field(value, path));
}

/* With an aimed tool, one that needs no direction, and a monster. */
static void write_armoury(void) {
    shell_write_file("level", "bag = bomb, map, spear, grapple\n"
                              "map expedition\n"
                              "@.....\n"
                              "...Z..\n"
                              ".....<\n");
}

static void assert_played_plays_again(const char *game, const char *player) {
    shell_output(PLAY "%s %s >lines && tail -n 1 lines >ending\n"
                      "sed 's/.*\"played\":\"\\([^\"]*\\)\".*/\\1/' lines | tr -d '\\n' >keys",
                 game, player);
    json_t *first = field(LINES_OF("cat ending"), "0");
    json_t *again = field(LINES_OF(PLAY "%s --keys \"$(cat keys)\" | tail -n 1", game), "0");
    assert_true(number_of(first, "turn") > 0);
    static const char *const same[] = {"seed", "turn", "state", "hero",     "monsters",
                                       "map",  "seen", "score", "revealed", "ending"};
    for (int i = 0; i < COUNT_OF(same); i++)
        if (!json_equal(field(first, same[i]), field(again, same[i])))
            fail_msg("%s %s: \"%s\" differs", game, player, same[i]);
}

TEST(played_plays_the_same_game_whoever_chose_it) {
    static const char *const games[] = {"--seed 3", "--seed 4 --mode rooms",
                                        "--seed 5 --mode cavern", "--seed 6 --extras all"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        assert_played_plays_again(games[i], "--autoplay");
        assert_played_plays_again(games[i], "--keys 'eed`ege.é1epsee'");
    }
    assert_played_plays_again("--seed 1 --mode cavern --games 3", "--autoplay");
}

TEST(played_is_the_key_or_the_steps_that_it_stood_for) {
    write_armoury();
    assert_field(LINES_OF(PLAY "level --keys '1dé`g2'"), "",
                 "[{'played': ''}, {'played': '1'}, {'played': 'd'}, {'played': '_'},"
                 " {'played': '`'}, {'played': 'g'}, {'played': '2'}]");
    json_t *walk = field(LINES_OF(PLAY "--seed 4 --mode rooms --keys e"), "1");
    assert_true(number_of(walk, "turn") > 1);
    assert_int_equal(strspn(text_of(walk, "played"), "wasd"), number_of(walk, "turn"));
}

TEST(a_bot_that_takes_over_half_a_command_cancels_it) {
    write_armoury();
    assert_int_equal(text_of(LINES_OF(PLAY "level --keys 1 --autoplay"), "2.played")[0], '_');
    assert_played_plays_again("level --seed 1", "--keys 1 --autoplay");
}

TEST(legal_lists_the_keys_that_would_now_take_a_turn) {
    shell_write_file("level", "bag = grapple, map\nmap expedition\n@..<\n");
    json_t *lines = LINES_OF(PLAY "level --keys g_q");
    assert_field(lines, "0.legal.0", "{'keys': 'd', 'forecast': 0, 'fatal': false}");
    assert_field(lines, "0.legal.-1.keys", "'g2'");
    assert_field(lines, "1.legal", "[{'keys': '1'}, {'keys': '2'}]");
    assert_true(json_equal(field(lines, "2.legal"), field(lines, "0.legal")));
    assert_field(lines, "3.legal", "[]");
    assert_null(field(LINES_OF(PLAY "--mode rooms --keys ."), "0.legal"));
}

typedef struct {
    int entries, pairs, harmful, fatal;
} Tried;

static void try_entry(const char *game, const char *keys, json_t *before, json_t *entry,
                      Tried *tried) {
    json_t *after = field(
        LINES_OF(PLAY "%s --keys '%s%s' | tail -n 1", game, keys, text_of(entry, "keys")), "0");
    json_int_t lost = number_of(before, "hero.health") - number_of(after, "hero.health");
    bool died = strcmp(text_of(after, "state"), "dead") == 0;
    assert_int_equal(number_of(after, "turn"), number_of(before, "turn") + 1);
    assert_true(lost <= number_of(entry, "forecast"));
    assert_true(!died || json_is_true(field(entry, "fatal")));
    tried->entries++;
    tried->pairs += strlen(text_of(entry, "keys")) == 2;
    tried->harmful += lost > 0;
    tried->fatal += died;
}

/* Tries every entry at each key of a game of random legal ones, in the middle of pairs too. */
static void try_every_entry(const char *game, Rng *rng, Tried *tried) {
    char keys[24] = "";
    for (size_t length = 0; length + 1 < sizeof keys; length++) {
        json_t *line = field(LINES_OF(PLAY "%s --keys '%s' | tail -n 1", game, keys), "0");
        json_t *legal = field(line, "legal");
        if (json_array_size(legal) == 0)
            return;
        for (size_t i = 0; i < json_array_size(legal); i++)
            try_entry(game, keys, line, json_array_get(legal, i), tried);
        size_t chosen = (size_t)rng_range(rng, 0, (int)json_array_size(legal) - 1);
        keys[length] = text_of(json_array_get(legal, chosen), "keys")[0];
    }
}

TEST(every_entry_of_legal_takes_a_turn_and_costs_no_more_than_it_says) {
    shell_write_file("level", "bag = bomb, fire flask, spear, grapple, mirror\n"
                              "health = 12\n"
                              "map expedition\n"

                              ".S...\n"
                              "T.@Z.\n"
                              "..B.<\n");
    Rng rng = rng_stream(1, STREAM_DICE, 0);
    Tried tried = {0};
    try_every_entry("level --seed 1", &rng, &tried);
    try_every_entry("level --seed 2", &rng, &tried);
    assert_true(tried.entries > 200 && tried.pairs > 50 && tried.harmful > 10 && tried.fatal > 0);
}

TEST(the_next_game_follows_on_the_same_pipe) {
    Child child = child_start(LINK_PIPES, "exec " PLAY "--games 2 --seed 7");
    assert_contains(child_read_until(&child, "\n"), "\"seed\":\"7\"");
    child_type(&child, "x");
    assert_contains(child_read_until(&child, "\n"), "\"state\":\"dead\"");
    assert_string_equal(child_read_until(&child, "\n"), shell_output(PLAY "--seed 8 --keys ''"));
    child_type(&child, "q");
    assert_contains(child_read_until(&child, "\n"), "\"state\":\"quit\"");
    assert_int_equal(child_wait(&child), 0);
}

TEST(games_are_those_that_each_seed_gives_alone) {
    write_armoury();
    const char *alone = shell_output(
        "for seed in 1 2 3; do stepwell --headless level --autoplay --seed $seed; done");
    assert_string_equal(
        shell_output("cat level | stepwell --headless /dev/stdin --autoplay --seed 1 --games 3"),
        alone);
    assert_field(LINES_OF(PLAY "--games 5 --seed 1 --keys q."), "",
                 "[{'seed': '1'}, {'state': 'quit'}, {'seed': '2', 'turn': 0}, {'turn': 1}]");
    assert_refused(PLAY "--games 2 --record film", 2, "cannot go with --record");
    assert_refused(PLAY "--games 2 --seed 18446744073709551615", 2, "past the last seed");
    assert_refused("stepwell --games 2", 2, "--games needs --headless");
}

static json_t *entry_named(json_t *lines, const char *name) {
    for (size_t i = 0; i < json_array_size(lines); i++)
        if (strcmp(text_of(json_array_get(lines, i), "name"), name) == 0)
            return json_array_get(lines, i);
    return NULL;
}

TEST(the_catalogue_has_every_kind_and_says_where_it_is_met) {
    json_t *lines = LINES_OF("stepwell --catalogue --json");
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++)
        assert_field(entry_named(lines, monster_info(kind)->name), "class", "'monster'");
    for (ItemKind kind = ITEM_NONE + 1; kind < ITEM_COUNT; kind++)
        assert_field(entry_named(lines, item_info(kind)->name), "class", "'item'");
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const char *text = text_of(json_array_get(lines, i), "text");
        assert_true(text[0] && !strchr(text, '{'));
    }
    static const char *const in_village[] = {"rat", "makara", "key", "conch", "roots-ledge"};
    for (int i = 0; i < COUNT_OF(in_village); i++)
        assert_field(entry_named(lines, in_village[i]), "wells.0", "'village'");
    assert_field(entry_named(lines, "rare weapon"), "wells", "[]");
    assert_field(entry_named(lines, "rat"), "", "{'health': 4, 'attack': 3, 'guardian': false}");
    assert_contains(shell_output("stepwell --catalogue"), "\nset piece: roots-ledge (village");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(played_plays_the_same_game_whoever_chose_it),
        SHELL_TEST(played_is_the_key_or_the_steps_that_it_stood_for),
        SHELL_TEST(a_bot_that_takes_over_half_a_command_cancels_it),
        SHELL_TEST(legal_lists_the_keys_that_would_now_take_a_turn),
        SHELL_TEST(every_entry_of_legal_takes_a_turn_and_costs_no_more_than_it_says),
        SHELL_TEST(the_next_game_follows_on_the_same_pipe),
        SHELL_TEST(games_are_those_that_each_seed_gives_alone),
        SHELL_TEST(the_catalogue_has_every_kind_and_says_where_it_is_met),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

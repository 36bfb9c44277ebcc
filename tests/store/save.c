#include "store/codecs/save.h"
#include "support/arrival.h"
#include "support/check.h"
#include "support/player.h"
#include "support/scenario.h"

#include <string.h>

static const char *refusal(ReadResult expected) {
    static Error error;
    Save save;
    assert_int_equal(save_read(home("run.save"), &save, &error), expected);
    assert_null(save.game);
    return error.message;
}

/* The caller frees the file's bytes. */
static Bytes save_run(Run *run) {
    Error error;
    shell_output("rm -f run.save*");
    assert_true(run_keep(run, (Storage){.save_path = home("run.save")}, &error));
    assert_string_equal(next_warning(run), "");
    run_destroy(run);
    return read_bytes(home("run.save"));
}

static Bytes save_level(const char *level) {
    return save_run(run_on_level(level));
}

static const char arena[] = "map expedition\n@....\n..Z.T\n";

TEST(a_save_is_gzipped_json_that_names_its_kinds) {
    Bytes bytes = save_level(arena);
    const char *text = shell_output("gzip -dc <run.save");
    assert_contains(text, "{\"format\":\"stepwell save\",\"version\":2,");
    assert_contains(text, "\"kind\":\"zombie\"");
    assert_contains(text, "\"terrain\":\"floor\"");
    ARRAY_FREE(bytes);
}

TEST(every_monster_is_read_back_as_it_was_in_mid_fight) {
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++) {
        Game *game = meet(HERO_MASON, kind, "......\n.@.J..\n......\n");
        for (int turn = 0; turn < 4; turn++) {
            Save save;
            Error error;
            press(game, ".");
            Bytes bytes = save_run(run_create_for(game_copy(game)));
            assert_int_equal(save_read(home("run.save"), &save, &error), READ_OK);
            assert_memory_equal(monster(save.game, 0), monster(game, 0), sizeof(Monster));
            assert_same_scene(game_view(save.game), game_view(game));
            save_free(&save);
            ARRAY_FREE(bytes);
        }
    }
}

TEST(a_save_cut_at_any_length_is_refused) {
    Bytes bytes = save_level(arena);
    for (int length = 0; length < bytes.count; length++) {
        write_bytes(home("run.save"), bytes.items, length);
        /* Versions of zlib differ in whether they know gzip by two bytes or by four. */
        Save save;
        Error error;
        ReadResult result = save_read(home("run.save"), &save, &error);
        assert_true(result == READ_CUT_SHORT || (length < 4 && result == READ_FOREIGN));
        assert_contains(error.message, "damaged");
    }
    ARRAY_FREE(bytes);
}

/* gzip's header has a few bits that mean nothing. */
TEST(a_flipped_bit_anywhere_is_refused_or_changes_nothing) {
    Bytes bytes = save_level(arena);
    Run *original = run_on_level(arena);
    int refused = 0;
    for (int i = 0; i < bytes.count; i++) {
        char good = bytes.items[i];
        bytes.items[i] = (char)(good ^ 1 << i % 8);
        write_bytes(home("run.save"), bytes.items, bytes.count);
        bytes.items[i] = good;
        Save save;
        Error error;
        if (save_read(home("run.save"), &save, &error) != READ_OK) {
            refused++;
            continue;
        }
        assert_same_scene(game_view(save.game), run_view(original));
        save_free(&save);
    }
    assert_between(refused, bytes.count - 16, bytes.count);
    run_destroy(original);
    ARRAY_FREE(bytes);
}

typedef struct {
    const char *place, *json, *complaint;
} Alteration;

static void assert_each_refused(Run *run, const Alteration *alterations, int count) {
    Bytes bytes = save_run(run);
    for (int i = 0; i < count; i++) {
        write_bytes(home("run.save"), bytes.items, bytes.count);
        tamper(home("run.save"), 0, alterations[i].place, alterations[i].json);
        assert_contains(refusal(READ_DAMAGED), alterations[i].complaint);
    }
    ARRAY_FREE(bytes);
}

TEST(each_value_is_checked) {
    static const Alteration alterations[] = {
        {"version", "0", "version 0"},
        {"game", "[]", "expected an object"},
        {"game/dice", NULL, "dice: it is missing"},
        {"game/seed", "\"18446744073709551616\"", "seed: expected a string of digits"},
        {"game/seed", "7", "seed: expected a string of digits"},
        {"game/turn", "4294967297", "turn: 4294967297 is not from 0"},
        {"game/turn", "1.5", "turn: expected a whole number"},
        {"game/branch", "3", "this game has no such floor"},
        {"game/floors_below", "2", "the floors below are missing"},
        {"game/mode", "\"chess\"", "mode: \"chess\" is unknown"},
        {"game/mode", "0", "mode: expected a name"},
        {"game/title", "\"\\u001b[2J\"", "title: it is not plain text"},
        {"game/cause", "\"a cause that is much too long to be one\"", "cause: expected text"},
        {"game/hero/at", "[1]", "hero: at: expected [x, y]"},
        {"game/hero/bag", "[1, 2, 3, 4, 5, 6]", "bag: there are more than the limit of 5"},
        {"game/hero/notes", "4096", "notes: 4096"},
        {"game/monsters", "{}", "monsters: expected a list"},
        {"game/monsters/0/max_health", "0", "monsters: max_health: 0"},
        {"controls/slot", "5", "slot: 5"},
        {"run/marks/bot", "0", "bot: expected true or false"},
        {"run/id", "\"../elsewhere\"", "id is not one"},
    };
    assert_each_refused(run_on_level(arena), alterations, COUNT_OF(alterations));
}

TEST(values_must_fit_together) {
    static const Alteration alterations[] = {
        {"run/level_path", "[47, 0]", "expected bytes"},
        {"game/hero/health", "0", "no health"},
        {"game/hero/at", "[5, 0]", "hero is outside"},
        {"game/hero/at", "[2, 1]", "one cell"},
        {"game/hero/bag", "[{\"kind\": \"nothing\", \"stat\": 0}]", "bag holds"},
        {"game/monsters/0/at", "[4, 1]", "one cell"},
        {"game/monsters/0/at", "[0, -1]", "monster is outside"},
        {"game/monsters/0/intent/cells", "[[0, 2]]", "intent is outside"},
        {"game/monsters/0/carries", "{\"kind\": \"note\", \"stat\": 12}", "what it carries"},
        {"game/monsters/1/id", "1", "ids"},
        {"game/last_monster_id", "1", "ids"},
        {"game/fires", "[{\"at\": [9, 9], \"turns_left\": 1}]", "fire is outside"},
        {"game/rooms", "[{\"x\": 1, \"y\": 0, \"width\": 5, \"height\": 1}]", "room is outside"},
        {"game/mode", "\"cavern\"", "mode"},
        {"game/vows", "[\"rivals\"]", "only the Deep Well has vows"},
        {"game/feature", "\"market\"", "only the Deep Well has features"},
        {"game/tide_period", "9", "only the Deep Well has features and tides"},
        {"game/width", "6", "cells are missing"},
        {"game/height", "1", "do not fit"},
        {"game/map/cells", "\"10z\"", "do not fit"},
        {"game/map/cells", "\"99999999999999999999a\"", "do not fit"},
        {"game/map/cells", "\"ZZZZZZZZZZZZZZZZZZZZa\"", "do not fit"},
        {"game/map/cells", "\"9a.\"", "cells are missing"},
        {"game/map/legend", "[]", "legend is missing"},
        {"game/memory/legend/0/terrain", "\"enemies\"", "its mode lacks"},
    };
    static const Alteration in_rooms[] = {
        {"game/monsters/0/kind", "\"rat\"", "not of this mode"},
        {"game/map/legend/0/item", "\"bomb\"", "its mode lacks"},
        {"game/source", "\"tutorial\"", "tutorial"},
        {"game/well", "\"deep\"", "never in the Deep Well"},
        {"game/monsters/0/trait", "\"fiery\"", "only Expedition has elites"},
    };
    assert_each_refused(run_on_level(arena), alterations, COUNT_OF(alterations));
    assert_each_refused(run_on_level("3X3 h0,0 Z2,2"), in_rooms, COUNT_OF(in_rooms));
}

TEST(the_deep_wells_values_are_checked) {
    static const Alteration alterations[] = {
        {"game/vows", "3", "vows: expected a list"},
        {"game/vows", "[\"silence\"]", "\"silence\" is unknown"},
        {"game/vows", "[\"thrift\"]", "without those before it"},
        {"game/source", "\"tutorial\"", "never in the Deep Well"},
        {"game/feature", "\"inn\"", "feature: \"inn\" is unknown"},
        {"game/branch", "15", "no such floor"},
        {"game/water", "99", "water: 99"},
        {"game/tide", "-1", "tide: -1"},
        {"game/tide", "3", "further off than its period"},
        {"game/monsters/0/trait", "\"huge\"", "trait: \"huge\" is unknown"},
        {"game/exchanges/0/at", "[-1, 0]", "priest's offer"},
        {"game/exchanges/0/first", "1", "priest's offer"},
        {"game/exchanges/0/second", "2", "priest's offer"},
        {"game/exchanges/0/second", "5", "second: 5"},
        {"game/exchanges/0/price", "-40", "price: -40"},
        {"game/ways/0/at", "[999, 0]", "lead to no floor"},
        {"game/ways/0/branch", "15", "lead to no floor"},
        {"game/ways/0/theme", "\"moon\"", "theme: \"moon\" is unknown"},
        {"game/ways/0/climbs", "2", "climbs: 2"},
        {"run/route", "[{\"region\": \"moon\", \"feature\": \"none\"}]", "region: \"moon\""},
    };
    static const Alteration on_climb[] = {
        {"game/ways/0/feature", "\"altar\"", "what this game does not offer"},
        {"game/tide_period", "0", "further off than its period"},
    };
    GameSetup setup = {.seed = 1};
    assert_each_refused(run_create_for(arrival_game_on(setup, arrival_place_with(FEATURE_MARKET))),
                        alterations, COUNT_OF(alterations));
    assert_each_refused(run_create_for(arrival_game_on(setup, arrival_first_of_climb())), on_climb,
                        COUNT_OF(on_climb));
}

TEST(a_file_past_a_limit_is_refused_before_it_is_parsed) {
    shell_output("head -c 34000000 /dev/zero | gzip -1 >run.save");
    assert_contains(refusal(READ_DAMAGED), "limit of 32 MiB");
    shell_output("{ echo '['; yes '{},' | head -n 600000; echo '{}]'; } | gzip -1 >run.save");
    assert_contains(refusal(READ_DAMAGED), "limit of 1000000 values");

    Bytes bytes = save_level(arena);
    tamper(home("run.save"), 0, "game/width", "10000");
    tamper(home("run.save"), 0, "game/height", "10000");
    assert_contains(refusal(READ_DAMAGED), "limit of 4000000 cells");
    ARRAY_FREE(bytes);
}

TEST(plain_json_is_not_a_save) {
    Bytes bytes = save_level(arena);
    shell_output("gzip -dc <run.save >plain && mv plain run.save");
    assert_contains(refusal(READ_FOREIGN), "not a gzip file");
    ARRAY_FREE(bytes);
}

TEST(a_game_that_could_not_be_read_back_is_not_written) {
    Bytes level = {0};
    bytes_append(&level, "map expedition\n@", 16);
    for (int i = 1; i < 21000; i++)
        bytes_append(&level, "Z\n", i % 1000 == 999 ? 2 : 1);
    ARRAY_PUSH(level, '\0');
    Run *run = run_on_level(level.items);
    Error error;
    assert_true(run_keep(run, (Storage){.save_path = home("run.save")}, &error));
    assert_contains(next_warning(run), "monsters: there are more than the limit of 20000");
    run_destroy(run);
    assert_string_equal(shell_output("ls"), "");
    ARRAY_FREE(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_save_is_gzipped_json_that_names_its_kinds),
        PLAYER_TEST(every_monster_is_read_back_as_it_was_in_mid_fight),
        PLAYER_TEST(a_save_cut_at_any_length_is_refused),
        PLAYER_TEST(a_flipped_bit_anywhere_is_refused_or_changes_nothing),
        PLAYER_TEST(each_value_is_checked),
        PLAYER_TEST(values_must_fit_together),
        PLAYER_TEST(the_deep_wells_values_are_checked),
        PLAYER_TEST(a_file_past_a_limit_is_refused_before_it_is_parsed),
        PLAYER_TEST(plain_json_is_not_a_save),
        PLAYER_TEST(a_game_that_could_not_be_read_back_is_not_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

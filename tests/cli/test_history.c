/* --history, and the index that makes it quick. */
#include "cli/expect.h"
#include "support/player.h"

static void finish(const char *options) {
    shell_output("mkdir -p " PLAYER_FOLDER "/saves && "
                 "stepwell --headless --save " PLAYER_FOLDER "/saves/a.save %s",
                 options);
}

static json_t *history(void) {
    return LINES_OF("stepwell --history --json");
}

TEST(an_empty_history_says_so_and_writes_nothing) {
    assert_string_equal(shell_output("stepwell --history"), "No run has ended yet.\n");
    assert_string_equal(shell_output("stepwell --history --json && ls -A"), "");
    assert_refused("stepwell --history --seed 1", 2, "--seed");
}

TEST(runs_are_listed_newest_first) {
    finish("--seed 18446744073709551615 --size 30x20 --keys .x");
    finish("--seed 5 --keys '`q'");
    assert_field(
        history(), "",
        "[{'mode': 'expedition', 'seed': '5', 'state': 'quit', 'cause': null, 'turn': 0,"
        "  'ranked': false, 'marks': ['reveal'], 'size': null, 'well': 'village', 'extras': null},"
        " {'mode': 'cavern', 'seed': '18446744073709551615', 'state': 'dead', 'turn': 1,"
        "  'cause': 'gave up', 'score': 0, 'ranked': true, 'marks': [], 'size': '30x20',"
        "  'well': null, 'extras': []}]");
    assert_string_equal(
        shell_output("stepwell --history | cut -c 17-"),
        "      0  Expedition, seed 5: quit on floor 1 after 0 turns (unranked: reveal)\n"
        "      0  Cavern 30x20, seed 18446744073709551615: died (gave up) after 1 turn\n");
}

TEST(the_daily_is_ranked_once_even_in_entries_that_were_not_marked) {
    finish("--seed 20300131 --keys q");
    shell_output("mv " PLAYER_FOLDER "/history first && rm -r " PLAYER_FOLDER);
    finish("--seed 20300131 --keys .q");
    assert_field(history(), "", "[{'ranked': true}]");
    shell_output("cp first/* " PLAYER_FOLDER "/history");
    assert_field(history(), "", "[{'turn': 1, 'marks': ['retry']}, {'turn': 0, 'ranked': true}]");
}

TEST(the_index_follows_every_change_to_the_entries) {
    finish("--seed 1 --keys q");
    assert_field(history(), "", "[{'score': 0}]");
    const char *entry = shell_output("printf %%s \"$PWD\"/" PLAYER_FOLDER "/history/*");
    tamper(entry, 0, "score", "3087");
    assert_field(history(), "", "[{'score': 3087}]");
    finish("--seed 2 --keys q");
    assert_field(history(), "", "[{'seed': '2'}, {'seed': '1'}]");
    shell_output("truncate -s 40 '%s'", entry);
    Outcome outcome = shell("stepwell --history --json");
    assert_contains(outcome.err, "is damaged");
    assert_field(shell_parse_lines(outcome.out), "", "[{'seed': '2'}]");
    shell_output("rm " PLAYER_FOLDER "/history/*");
    assert_field(history(), "", "[]");
}

TEST(a_spoilt_index_changes_nothing) {
    static const char *const harms[] = {
        "rm history", "truncate -s 0 history", "truncate -s -1 history",
        "printf X | dd of=history bs=1 seek=17 conv=notrunc status=none",
        "rm history && mkdir history"};
    finish("--seed 1 --keys q");
    const char *lines = shell_output("stepwell --history --json");
    for (int i = 0; i < COUNT_OF(harms); i++) {
        shell_output("cd " PLAYER_FOLDER "/index && %s", harms[i]);
        assert_string_equal(shell_output("stepwell --history --json"), lines);
    }
}

TEST(copies_that_finish_and_list_at_once_lose_nothing) {
    shell_output("mkdir -p " PLAYER_FOLDER "/saves && for n in $(seq 12); do "
                 "(stepwell --headless --seed $n --save " PLAYER_FOLDER
                 "/saves/$n.save --keys q && "
                 "stepwell --history) & done; wait");
    assert_string_equal(shell_output("stepwell --history --json | grep -c '\"ranked\":true'"),
                        "12\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(an_empty_history_says_so_and_writes_nothing),
        SHELL_TEST(runs_are_listed_newest_first),
        SHELL_TEST(the_daily_is_ranked_once_even_in_entries_that_were_not_marked),
        SHELL_TEST(the_index_follows_every_change_to_the_entries),
        SHELL_TEST(a_spoilt_index_changes_nothing),
        SHELL_TEST(copies_that_finish_and_list_at_once_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

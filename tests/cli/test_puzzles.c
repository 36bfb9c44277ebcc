/* Puzzles, --solve, --way-out and share codes, as a script meets them. */
#include "cli/expect.h"

#define LANE "food = 9\nhealth = 1\nmap puzzle: The Lane\n@^<\n...\n"
#define PLAY "stepwell --headless --json lane.txt"

TEST(a_puzzle_shows_its_whole_board_and_has_no_luck) {
    shell_write_file("far.txt", "goal = monsters\nattack = 99\nmap puzzle\n@N........|..<\n");
    json_t *lines = LINES_OF("stepwell --headless --json far.txt --seed 7 --keys d");
    assert_field(lines, "0",
                 "{'mode': 'puzzle', 'seed': '1', 'seen': ['22222222222222'], 'ranked': false,"
                 " 'goal': {'kind': 'monsters'}, 'monsters': [{'hit_percent': 0}]}");
    assert_field(lines, "1.events.0.type", "'miss'");
}

TEST(undo_and_restart_are_free_even_after_a_death) {
    shell_write_file("lane.txt", LANE);
    json_t *lines = LINES_OF(PLAY " --keys dusdrusddw");
    assert_field(lines, "1", "{'state': 'dead', 'turn': 1}");
    assert_field(lines, "2", "{'state': 'playing', 'turn': 0, 'played': 'u', 'hero': {'food': 9}}");
    assert_field(lines, "5", "{'turn': 0, 'played': 'r', 'map': ['@^<', '...']}");
    assert_field(lines, "6", "{'turn': 0, 'notification': 'This is the start'}");
    assert_field(lines, "-1", "{'state': 'won', 'turn': 4, 'ending': 'Solved after 4 turns\\n'}");
    assert_field(LINES_OF(PLAY " --keys dq"), "-1.state", "'quit'");
}

TEST(those_keys_mean_nothing_elsewhere) {
    shell_write_file("lane.txt", "map expedition\n@..<\n");
    assert_field(LINES_OF(PLAY " --keys dur"), "-1", "{'turn': 1, 'map': ['.@.<']}");
}

TEST(a_saved_puzzle_can_still_be_undone_and_its_recording_is_whole) {
    shell_write_file("lane.txt", LANE);
    shell_output(PLAY " --save s --record r --keys .d");
    assert_field(LINES_OF("stepwell --headless --json --continue --save s --record r --keys uu"),
                 "-1", "{'state': 'playing', 'turn': 0}");
    assert_string_equal(shell_output("stepwell --headless --json --replay r | "
                                     "sed 's/.*\"turn\":\\([0-9]\\).*/\\1/' | uniq | tr -d '\\n'"),
                        "01210");
}

TEST(each_goal_wins_only_when_it_is_met) {
    shell_write_file("lane.txt", "goal = prize\nmap puzzle\n@<*\n");
    json_t *lines = LINES_OF(PLAY " --keys dda");
    assert_field(lines, "1",
                 "{'state': 'playing', 'notification': 'Take the gold, then the stairs'}");
    assert_field(lines, "3.state", "'won'");
    shell_write_file("lane.txt", "goal = monsters\nfood = 2\nbag = sling 1\nmap puzzle\n@<..A\n");
    assert_field(LINES_OF(PLAY " --keys d1d"), "",
                 "[{}, {'state': 'playing'}, {}, {'state': 'won'}]");
    shell_write_file("lane.txt", "goal = survive 2\nmap puzzle\n@.\n");
    assert_field(LINES_OF(PLAY " --keys ..."), "", "[{}, {'state': 'playing'}, {'state': 'won'}]");
}

TEST(solve_gives_a_line_for_each_level_and_keys_that_win) {
    shell_write_file("lane.txt", LANE);
    shell_write_file("traps.txt", "map cavern\nPTTTTTTTTTTTX\n");
    shell_write_file("luck.txt", "food = 2\nmap cavern\nPF........X\n");
    shell_write_file("rooms.txt", "3X3 de1 h1,1\n3X3 dw1 z1,1\n");
    json_t *lines = LINES_OF("stepwell --solve --json lane.txt traps.txt luck.txt rooms.txt");
    assert_field(lines, "",
                 "[{'file': 'lane.txt', 'result': 'solved', 'keys': 'sddw', 'turns': 4,"
                 "  'shortest': true},"
                 " {'result': 'unsolvable', 'keys': null, 'turns': null, 'shortest': false},"
                 " {'result': 'unknown'}, {'result': 'solved'}]");
    assert_true(json_integer_value(field(lines, "0.positions")) > 0);
    assert_true(json_is_real(field(lines, "0.seconds")));
    assert_field(LINES_OF("stepwell --headless --json rooms.txt $(stepwell --solve rooms.txt | "
                          "tail -n 1)"),
                 "-1.state", "'won'");
    assert_int_equal(shell("stepwell --solve lane.txt missing.txt").status, 1);
}

TEST(check_asks_the_solver) {
    shell_write_file("keys.txt", "map expedition\n|@k=.=<|\n");
    shell_write_file("traps.txt", "map cavern\nPTTTTTTTTTTTX\n");
    shell_write_file("lane.txt", "par = 2\n" LANE);
    Outcome outcome = shell("stepwell --check keys.txt traps.txt lane.txt");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err,
                        "keys.txt:2:7: warning: every way to the stairs has more locked doors than "
                        "there are keys, so the map cannot be won\n"
                        "traps.txt: warning: every way has been tried, and the map cannot be won "
                        "even with the best of luck\n"
                        "lane.txt: warning: par is given as 2, but the solver takes 4\n");
    assert_contains(outcome.out, "lane.txt: plays as puzzle, par 4");
}

TEST(a_hero_on_the_command_line_counts_in_the_check) {
    shell_write_file("pit.txt", "map expedition\n@_<\n");
    assert_field(LINES_OF("stepwell --check --json pit.txt"), "0.result", "'unsolvable'");
    assert_field(LINES_OF("stepwell --check --json --hero acrobat pit.txt"), "0",
                 "{'result': 'solved', 'diagnostics': []}");
}

TEST(every_puzzle_in_the_catalogue_plays_by_its_name) {
    json_t *last = field(LINES_OF("stepwell --catalogue --json | grep '\"class\":\"puzzle'"), "-1");
    const char *name = json_string_value(field(last, "name"));
    json_t *solved = LINES_OF("stepwell --solve --json --puzzle %s", name);
    assert_true(json_equal(field(solved, "0.turns"), field(last, "par")));
    assert_field(LINES_OF("stepwell --headless --json --puzzle %s --keys %s", name,
                          json_string_value(field(solved, "0.keys"))),
                 "-1.state", "'won'");
    assert_field(LINES_OF("stepwell --headless --json --puzzle daily --autoplay"), "-1.state",
                 "'won'");
    assert_refused("stepwell --headless --puzzle dialy", 2, "did you mean \"daily\"?");
    assert_refused("stepwell --headless --puzzle daily --hero mason", 2, "the same for everyone");
}

TEST(an_expedition_may_have_several_floors) {
    shell_write_file("lane.txt", "food = 20\r\n1 = key\r\nmap expedition: Top\r\n@1<\r\n\r\n"
                                 "map expedition: Middle\r\n<=@\r\nmap expedition\r\n@.<\r\n");
    json_t *lines = LINES_OF(PLAY " --save s --keys dda");
    assert_field(lines, "2", "{'depth': 2, 'title': 'Middle', 'hero': {'keys': 1, 'food': 18}}");
    assert_field(LINES_OF("stepwell --solve --json lane.txt"), "0",
                 "{'result': 'solved', 'keys': 'ddaaadd', 'shortest': false}");
    shell_output("rm lane.txt");
    assert_field(LINES_OF("stepwell --headless --json --continue --save s --keys aadd"), "-1",
                 "{'depth': 3, 'state': 'won'}");
    shell_write_file("lane.txt", "map expedition\n@<\nmap expedition\n@-<\n");
    assert_field(LINES_OF("stepwell --solve --json lane.txt"), "0.result", "'unknown'");
    shell_write_file("lane.txt", "map expedition\n@<\nmap expedition\n..<\n");
    assert_refused(PLAY, 1, "lane.txt:3:1: error: the map has no hero");
}

TEST(the_way_out_follows_a_death_and_nothing_else) {
    shell_write_file("lane.txt", "health = 1\nfood = 3\nmap expedition\n@.^\n-.<\n");
    assert_field(LINES_OF(PLAY " --way-out --keys dd"), "-1",
                 "{'way_out': {'turn': 1, 'keys': 'sd'}}");
    assert_field(LINES_OF(PLAY " --way-out --keys dx"), "-1", "{'way_out': null}");
    assert_field(LINES_OF(PLAY " --way-out --keys dsd"), "-1.state", "'won'");
    assert_string_equal(
        shell_output("stepwell --headless lane.txt --way-out --keys dd | tail -n 1"),
        "There was a way out, 1 turn back. From turn 1: sd\n");
    assert_refused("stepwell --way-out", 2, "--way-out needs --headless");
}

TEST(a_share_code_goes_wherever_a_file_does_however_it_was_pasted) {
    static const char *const forms[] = {
        "$(cat code)",
        "\"$(fold -w 7 code | sed '1{N;s/\\n//}')\"",
        "\"$(fold -w 20 code | sed 's/^/> /;s/$/\\r/')\"",
        "\"  \\`$(sed 's/^s/S/' code)\\`. Have fun!\"",
        "\"$(sed 's/^\\(.\\{20\\}\\)/\\1\xE2\x80\x8B /' code)==\"",
        "code",
    };
    shell_write_file("lane.txt", "# kept\r\n" LANE);
    assert_contains(shell_output("stepwell --share lane.txt | tee code"), "stepwell:eN");
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_string_equal(shell_output("stepwell --share %s", forms[i]),
                            shell_output("cat code"));
    assert_string_equal(shell_output("stepwell --headless --json --keys sd $(cat code)"),
                        shell_output(PLAY " --keys sd"));
    assert_field(LINES_OF("stepwell --solve --json $(cat code)"), "0.turns", "4");
    assert_field(LINES_OF("stepwell --check --json $(cat code)"), "0.file", "'share code'");
}

TEST(a_bad_code_is_refused_with_its_cause) {
    shell_write_file("lane.txt", LANE);
    shell_output("stepwell --share lane.txt >code");
    assert_refused("stepwell --headless $(head -c 40 code)", 1, "share code is cut short");
    assert_refused("stepwell --headless $(sed 's/.\\(...\\)$/-\\1/' code)", 1, "is damaged");
    assert_refused("stepwell --headless stepwell:", 1, "cut short");
    assert_refused("stepwell --headless $(fold -w 30 code)", 2, "put all of it in quotes");
    assert_refused("stepwell --headless \"$TOP\"/tests/fuzz/cases/share_code/too-large.txt", 1,
                   "limit of 1 MiB");
    shell_write_file("lane.txt", "map puzzle\n..<\n");
    assert_refused("stepwell --share lane.txt", 1, "no hero");
}

TEST(a_level_that_only_begins_like_a_code_is_a_level) {
    shell_write_file("stepwell:cellar", "Stepwell: eNd of the line\n3X3 h1,1 z2,2\n");
    assert_field(LINES_OF("stepwell --check --json stepwell:cellar"), "0",
                 "{'mode': 'rooms', 'title': 'Stepwell: eNd of the line'}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_puzzle_shows_its_whole_board_and_has_no_luck),
        SHELL_TEST(undo_and_restart_are_free_even_after_a_death),
        SHELL_TEST(those_keys_mean_nothing_elsewhere),
        SHELL_TEST(a_saved_puzzle_can_still_be_undone_and_its_recording_is_whole),
        SHELL_TEST(each_goal_wins_only_when_it_is_met),
        SHELL_TEST(solve_gives_a_line_for_each_level_and_keys_that_win),
        SHELL_TEST(check_asks_the_solver),
        SHELL_TEST(a_hero_on_the_command_line_counts_in_the_check),
        SHELL_TEST(every_puzzle_in_the_catalogue_plays_by_its_name),
        SHELL_TEST(an_expedition_may_have_several_floors),
        SHELL_TEST(the_way_out_follows_a_death_and_nothing_else),
        SHELL_TEST(a_share_code_goes_wherever_a_file_does_however_it_was_pasted),
        SHELL_TEST(a_bad_code_is_refused_with_its_cause),
        SHELL_TEST(a_level_that_only_begins_like_a_code_is_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

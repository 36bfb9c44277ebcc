/* What the solver may and may not claim. */
#include "run/pondering.h"
#include "support/check.h"
#include "support/parsed.h"

static const Budget ample = {1000000, 32};

static Solver *solver_of(const char *text, GameSetup setup, Budget budget) {
    Parsed parsed = parsed_from_text(text);
    assert_true(parsed.ok);
    Solver *solver = solver_for_level(setup, &parsed.level, budget);
    parsed_free(&parsed);
    return solver;
}

static void expect(const char *text, Verdict verdict, int turns) {
    Solution solution = solver_finish(solver_of(text, (GameSetup){.seed = 1}, ample));
    if (solution.verdict != verdict || solution.commands.count != turns ||
        solution.shortest != (turns > 0))
        fail_msg("%s in %d:\n%s", verdict_names[solution.verdict], solution.commands.count, text);
    solution_free(&solution);
}

TEST(a_key_opens_one_door) {
    expect("map expedition\n|@k=.=<|", VERDICT_UNSOLVABLE, 0);
    expect("map expedition\n|@k=k=<|", VERDICT_SOLVED, 7);
    expect("map expedition\n|k=@=<|", VERDICT_UNSOLVABLE, 0);
    expect("keys = 1\nmap expedition\n|k=@=.=<|", VERDICT_UNSOLVABLE, 0);
}

TEST(traps_and_hunger_are_counted) {
    expect("map cavern\nPTTTTTTTTTTTX", VERDICT_UNSOLVABLE, 0);
    expect("map cavern\nPTTTTTTTTTX", VERDICT_SOLVED, 10);
    expect("food = 3\nmap puzzle\n@...<", VERDICT_UNSOLVABLE, 0);
    expect("food = 4\nmap puzzle\n@...<", VERDICT_SOLVED, 4);
}

/* A meal is 4 to 8, and seed 1's is less than 8. */
TEST(what_needs_better_luck_is_unknown) {
    expect("food = 2\nmap cavern\nPF........X", VERDICT_UNKNOWN, 0);
    expect("food = 2\nmap cavern\nPF.........X", VERDICT_UNSOLVABLE, 0);
}

TEST(what_another_seed_could_roll_is_unknown) {
    expect("map expedition\n|@7---------<|", VERDICT_UNKNOWN, 0);
    expect("[legend]\n7 = pickaxe 3\nmap expedition\n|@7---------<|", VERDICT_UNSOLVABLE, 0);
}

TEST(a_puzzle_has_no_luck) {
    expect("health = 1\nattack = 99\nmap puzzle\n@N<", VERDICT_UNSOLVABLE, 0);
    Solution lucky = solver_finish(
        solver_of("health = 1\nattack = 99\nmap expedition\n@N<", (GameSetup){.seed = 1}, ample));
    assert_int_not_equal(lucky.verdict, VERDICT_UNSOLVABLE);
    solution_free(&lucky);
}

/* It is won only by coming back to a position that looks the same, on another turn. */
TEST(the_beat_of_a_vent_is_heeded) {
    expect("health = 1\n[legend]\nv = vent\nmap puzzle\n@..vvv<", VERDICT_SOLVED, 8);
}

TEST(the_heros_move_is_known) {
    static const char pit[] = "map expedition\n@_<";
    expect(pit, VERDICT_UNSOLVABLE, 0);
    Solution vaulted = solver_finish(solver_of(pit, (GameSetup){.well = WELL_DEEP}, ample));
    assert_int_equal(vaulted.commands.count, 1);
    solution_free(&vaulted);
}

#define CROWDED                                                                                    \
    "goal = prize\nhealth = 999\nfood = 999\nmap puzzle\n"                                         \
    "@...........\n..R..R..R...\n............\n..R..R..R..<\n.........---\n.........|*|\n"

TEST(a_budget_is_kept_and_then_nothing_is_claimed) {
    static const Budget budgets[] = {{50000, 32}, {1000000000, 1}};
    for (int i = 0; i < COUNT_OF(budgets); i++) {
        Solution solution = solver_finish(solver_of(CROWDED, (GameSetup){0}, budgets[i]));
        assert_int_equal(solution.verdict, VERDICT_UNKNOWN);
        assert_between(solution.positions, 10000, i == 0 ? 60000 : 2000000);
    }
}

TEST(a_way_that_is_not_proved_shortest_says_so) {
    Solution solution = solver_finish(
        solver_of("health = 999\nmap puzzle\n@...................\n..R..R..R..R..R..R..\n"
                  "....................\n...................<\n",
                  (GameSetup){0}, (Budget){40000, 32}));
    assert_int_equal(solution.verdict, VERDICT_SOLVED);
    assert_false(solution.shortest);
    solution_free(&solution);
}

TEST(another_thread_gives_the_same_answer_and_can_be_stopped) {
    Pondering *short_one = pondering_solve(solver_of("map puzzle\n@..<", (GameSetup){0}, ample));
    Pondering *endless =
        pondering_solve(solver_of(CROWDED, (GameSetup){0}, (Budget){1000000000000, 1024}));
    pondering_wait(short_one);
    assert_int_equal(pondering_solution(short_one)->commands.count, 3);
    assert_null(pondering_solution(endless));
    pondering_stop(endless);
    pondering_stop(short_one);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_opens_one_door),
        cmocka_unit_test(traps_and_hunger_are_counted),
        cmocka_unit_test(what_needs_better_luck_is_unknown),
        cmocka_unit_test(what_another_seed_could_roll_is_unknown),
        cmocka_unit_test(a_puzzle_has_no_luck),
        cmocka_unit_test(the_beat_of_a_vent_is_heeded),
        cmocka_unit_test(the_heros_move_is_known),
        cmocka_unit_test(a_budget_is_kept_and_then_nothing_is_claimed),
        cmocka_unit_test(a_way_that_is_not_proved_shortest_says_so),
        cmocka_unit_test(another_thread_gives_the_same_answer_and_can_be_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

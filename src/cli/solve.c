#include "cli/solve.h"

#include "cli/conflicts.h"
#include "cli/subject.h"
#include "store/codecs/command_keys.h"
#include "store/codecs/json_parts.h"
#include "store/levels/share_code.h"
#include "system/clock.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    Solution solution;
    Bytes keys;
    uint64_t seed;
    double seconds;
} Outcome;

static json_t *outcome_json(const Subject *subject, const Outcome *outcome) {
    const Solution *solution = &outcome->solution;
    bool solved = solution->verdict == VERDICT_SOLVED;
    char seed[24];
    text_format(seed, sizeof seed, "%" PRIu64, outcome->seed);
    return json_pack("{s:s, s:s?, s:s?, s:o, s:b, s:I, s:f, s:s}", "file", subject->name, "result",
                     subject->ok ? verdict_names[solution->verdict] : NULL, "keys",
                     solved ? outcome->keys.items : NULL, "turns",
                     solved ? json_integer(solution->commands.count) : json_null(), "shortest",
                     solution->shortest, "positions", (json_int_t)solution->positions, "seconds",
                     outcome->seconds, "seed", seed);
}

static void print_outcome(const Subject *subject, const Outcome *outcome) {
    const Solution *solution = &outcome->solution;
    int turns = solution->commands.count;
    printf("%s: %s", subject->name, subject->ok ? verdict_names[solution->verdict] : "refused");
    if (solution->verdict == VERDICT_SOLVED)
        printf(" in %d turn%s, %s", turns, turns == 1 ? "" : "s",
               solution->shortest ? "the fewest" : "perhaps not the fewest");
    if (subject->ok)
        printf(" (%" PRId64 " positions, %.2f s)", solution->positions, outcome->seconds);
    putchar('\n');
    if (solution->verdict == VERDICT_SOLVED)
        printf("  --seed %" PRIu64 " --keys %s\n", outcome->seed, outcome->keys.items);
}

static Outcome work_out(const Options *options, const Subject *subject, Level *level) {
    double began = clock_steady_seconds();
    Outcome outcome = {.seed = level_setup(level, options->setup).seed};
    outcome.solution = solver_finish(solver_for_level(options->setup, level, BUDGET_THOROUGH));
    outcome.seconds = clock_steady_seconds() - began;
    Level again = subject_level(subject, outcome.seed);
    Game *game = game_create_on(options->setup, &again);
    commands_spell(game, &outcome.solution.commands, &outcome.keys);
    game_destroy(game);
    return outcome;
}

static Status solve_level(const Options *options, int index) {
    Level level;
    Error error;
    Outcome outcome = {.seed = options->setup.seed};
    Subject subject = subject_read(options, index, options->setup.seed, &level);
    Status status = subject.ok ? STATUS_OK : STATUS_FAILURE;
    output_diagnostics(subject.name, &subject.diagnostics);
    if (subject.ok && !conflicts_check_level(options, &level, &error)) {
        level_free(&level);
        subject_free(&subject);
        return output_wrong_usage(&error);
    }
    if (subject.ok)
        outcome = work_out(options, &subject, &level);
    if (options_have(options, OPTION_JSON))
        output_json(outcome_json(&subject, &outcome));
    else
        print_outcome(&subject, &outcome);
    solution_free(&outcome.solution);
    ARRAY_FREE(outcome.keys);
    subject_free(&subject);
    return status;
}

Status solve_levels(const Options *options) {
    Status worst = STATUS_OK;
    for (int i = 0; i < subject_count(options) && output_flush(); i++) {
        Status status = solve_level(options, i);
        worst = status > worst ? status : worst;
    }
    return worst;
}

Status solve_print_share_code(const Options *options) {
    Level level;
    Bytes code = {0};
    Subject subject = subject_read(options, 0, options->setup.seed, &level);
    output_diagnostics(subject.name, &subject.diagnostics);
    if (subject.ok) {
        level_free(&level);
        share_code_write(subject.text.items, (size_t)subject.text.count, &code);
        puts(code.items);
    }
    ARRAY_FREE(code);
    subject_free(&subject);
    return subject.ok ? STATUS_OK : STATUS_FAILURE;
}

static json_t *way_out_json(const WayOut *way_out, const char *keys) {
    json_t *found = way_out->found
                        ? json_pack("{s:i, s:s}", "turn", way_out->position.turn, "keys", keys)
                        : json_null();
    return json_pack("{s:o}", "way_out", found);
}

void solve_print_way_out(const Run *run, bool json) {
    if (run_hero_view(run)->state != STATE_DEAD)
        return;
    Inquest *inquest = run_inquest(run);
    while (inquest && inquest_advance(inquest))
        continue;
    const WayOut *way_out = inquest ? inquest_finding(inquest) : &(WayOut){0};
    Bytes keys = {0};
    if (way_out->found) {
        Game *puzzle = run_pose_way_out(run, way_out);
        commands_spell(puzzle, &way_out->commands, &keys);
        game_destroy(puzzle);
    }
    char told[LINE_SIZE] = "No way out was searched for.";
    if (inquest)
        way_out_tell(way_out, told, sizeof told);
    if (json)
        output_json(way_out_json(way_out, keys.items));
    else if (way_out->found)
        printf("%s From turn %d: %s\n", told, way_out->position.turn, keys.items);
    else
        puts(told);
    ARRAY_FREE(keys);
    inquest_destroy(inquest);
}

#include "cli/check.h"

#include "cli/subject.h"
#include "engine/content/prospectus.h"
#include "solver/solver.h"
#include "store/codecs/json_parts.h"
#include "store/codecs/view_json.h"

#include <stdio.h>

/* Only for a puzzle is there a par to wait for. */
#define BUDGET_CHECK ((Budget){50000, 32})
#define BUDGET_CHECK_PUZZLE ((Budget){1000000, 48})

typedef struct {
    Subject subject;
    char author[TITLE_SIZE];
    View revealed;
    Solution solution;
} Findings;

static json_t *position_json(int position) {
    return position > 0 ? json_integer(position) : json_null();
}

static const char *unless_empty(const char *text) {
    return text[0] != '\0' ? text : NULL;
}

static const char *kind_of(const View *view) {
    return game_kind_name(view->mode, view_is_puzzle(view));
}

/* 0 unless it is a puzzle whose fewest turns have been proved. */
static int par_of(const Findings *findings) {
    return view_is_puzzle(&findings->revealed) && findings->solution.shortest
               ? findings->solution.commands.count
               : 0;
}

static json_t *findings_json(const Findings *findings) {
    const Subject *subject = &findings->subject;
    json_t *diagnostics = json_array();
    for (int i = 0; i < subject->diagnostics.count; i++) {
        const Diagnostic *problem = &subject->diagnostics.items[i];
        diagnostics = json_with_element(
            diagnostics, json_pack("{s:o, s:o, s:s, s:s}", "line", position_json(problem->line),
                                   "column", position_json(problem->column), "severity",
                                   severity_names[problem->severity], "message", problem->message));
    }
    return json_pack(
        "{s:s, s:b, s:s?, s:o, s:o, s:s?, s:s?, s:s?, s:o}", "file", subject->name, "ok",
        subject->ok, "mode", subject->ok ? kind_of(&findings->revealed) : NULL, "diagnostics",
        diagnostics, "map", subject->ok ? view_json_map(&findings->revealed) : json_null(), "title",
        unless_empty(findings->revealed.title), "author", unless_empty(findings->author), "result",
        subject->ok ? verdict_names[findings->solution.verdict] : NULL, "par",
        position_json(par_of(findings)));
}

static void print_findings(const Findings *findings) {
    const Subject *subject = &findings->subject;
    int count = subject->diagnostics.count;
    output_diagnostics(subject->name, &subject->diagnostics);
    if (!subject->ok) {
        printf("%s: refused\n", subject->name);
        return;
    }
    printf("%s: plays as %s", subject->name, kind_of(&findings->revealed));
    if (unless_empty(findings->author))
        printf(", by %s", findings->author);
    if (par_of(findings) > 0)
        printf(", par %d", par_of(findings));
    else if (view_is_puzzle(&findings->revealed) && findings->solution.verdict == VERDICT_UNKNOWN)
        printf(", too hard to settle quickly (try --solve)");
    if (count > 0)
        printf(", with %d warning%s", count, count == 1 ? "" : "s");
    putchar('\n');
    output_map(&findings->revealed);
}

static bool is_known_hopeless(const Findings *findings) {
    const Diagnostics *diagnostics = &findings->subject.diagnostics;
    for (int i = 0; i < diagnostics->count; i++)
        if (diagnostics->items[i].of_prospect)
            return true;
    return findings->revealed.mode == MODE_ROOMS; /* only for want of stairs, which it has said */
}

static void warn_of_solution(Findings *findings) {
    Diagnostic warning = {.severity = SEVERITY_WARNING};
    const Solution *solution = &findings->solution;
    int claimed = findings->revealed.par;
    int turns = solution->commands.count;
    if (solution->verdict == VERDICT_UNSOLVABLE && !is_known_hopeless(findings))
        text_format(warning.message, sizeof warning.message,
                    "every way has been tried, and the map cannot be won%s",
                    view_is_puzzle(&findings->revealed) ? "" : " even with the best of luck");
    else if (claimed > 0 && turns > 0 && (solution->shortest ? turns != claimed : turns < claimed))
        text_format(warning.message, sizeof warning.message,
                    "par is given as %d, but the solver takes %d", claimed, turns);
    else
        return;
    ARRAY_PUSH(findings->subject.diagnostics, warning);
}

static bool check_level(const Options *options, int index) {
    Level level;
    Findings findings = {.subject = subject_read(options, index, options->setup.seed, &level)};
    if (findings.subject.ok) {
        text_copy(findings.author, sizeof findings.author, level.author);
        Game *game = game_create_on(options->setup, &level);
        game_reveal(game, &findings.revealed);
        game_destroy(game);
        level = subject_level(&findings.subject, options->setup.seed);
        Budget budget = level.puzzle ? BUDGET_CHECK_PUZZLE : BUDGET_CHECK;
        findings.solution = solver_finish(solver_for_level(options->setup, &level, budget));
        warn_of_solution(&findings);
    }
    if (options_have(options, OPTION_JSON))
        output_json(findings_json(&findings));
    else
        print_findings(&findings);
    view_free(&findings.revealed);
    solution_free(&findings.solution);
    subject_free(&findings.subject);
    return findings.subject.ok;
}

Status check_levels(const Options *options) {
    Status status = STATUS_OK;
    for (int i = 0; i < subject_count(options); i++) {
        if (!check_level(options, i))
            status = STATUS_FAILURE;
        /* The status speaks for every file, so the checks go on even if the reader has left. */
        (void)output_flush();
    }
    return status;
}

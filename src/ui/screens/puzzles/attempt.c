#include "ui/screens/puzzles/attempt.h"

#include "engine/content/prospectus.h"

void attempt_begin(Attempt *attempt, const Run *run) {
    const View *view = run_hero_view(run);
    /* A file's own claim may be wrong; the collection's are tested. */
    if (attempt->kind == ATTEMPT_NAMED)
        attempt->par = view->par;
    else if (view_is_puzzle(view) && attempt->par == 0 &&
             (attempt->kind == ATTEMPT_FILE || attempt->kind == ATTEMPT_TRIAL))
        attempt->par_search = pondering_solve(run_solver(run, 0));
}

bool attempt_is_working(Attempt *attempt) {
    const Solution *solution = attempt->par_search ? pondering_solution(attempt->par_search) : NULL;
    if (!solution)
        return attempt->par_search != NULL;
    attempt->par = solution->shortest ? solution->commands.count : 0;
    attempt->hopeless = solution->verdict == VERDICT_UNSOLVABLE;
    pondering_stop(attempt->par_search);
    attempt->par_search = NULL;
    return false;
}

void attempt_free(Attempt *attempt) {
    pondering_stop(attempt->par_search);
    coach_stop(&attempt->coach);
}

const char *attempt_way_back(const Attempt *attempt) {
    if (attempt->kind == ATTEMPT_TRIAL)
        return "Back to the editor";
    if (attempt->kind == ATTEMPT_WAY_OUT)
        return "Back to the result";
    return attempt->screens_beneath > 1 ? "Back to the list" : "Title menu";
}

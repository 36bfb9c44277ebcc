#include "editor/assessment.h"

#include "editor/sketch.h"

void assessment_start(Assessment *assessment, const Bytes *text) {
    Diagnostics problems = {0};
    Level level;
    assessment_stop(assessment);
    if (level_parse(text->items, (size_t)text->count, SKETCH_SEED, &level, &problems))
        assessment->pondering = pondering_solve(
            solver_for_level((GameSetup){.seed = SKETCH_SEED}, &level, BUDGET_BACKGROUND));
    ARRAY_FREE(problems);
}

void assessment_stop(Assessment *assessment) {
    pondering_stop(assessment->pondering);
    assessment->pondering = NULL;
}

const Solution *assessment_solution(const Assessment *assessment) {
    Pondering *pondering = assessment->pondering;
    return pondering && pondering_is_done(pondering) ? pondering_solution(pondering) : NULL;
}

int assessment_par(const Assessment *assessment) {
    const Solution *solution = assessment_solution(assessment);
    return solution && solution->verdict == VERDICT_SOLVED && solution->shortest
               ? solution->commands.count
               : 0;
}

void assessment_write(const Assessment *assessment, char *text, size_t size) {
    const Solution *solution = assessment_solution(assessment);
    if (!solution)
        text_copy(text, size, "Solving…");
    else if (solution->verdict == VERDICT_UNSOLVABLE)
        text_copy(text, size, "Cannot be won");
    else if (solution->verdict == VERDICT_UNKNOWN)
        text_copy(text, size, "The solver found no win, but there may be one");
    else
        text_format(text, size,
                    solution->shortest ? "Can be won. Par %d" : "Can be won. Par %d or less",
                    solution->commands.count);
}

#include "editor/assessment.h"

#include "base/memory.h"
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

/* Each undertaker also waits for the one before, so only the last need be joined. */
static void bury(void *state) {
    Assessment *stopped = state;
    pondering_stop(stopped->pondering);
    if (stopped->undertaker)
        thread_join(stopped->undertaker);
    free(stopped);
}

void assessment_stop(Assessment *assessment) {
    if (!assessment->pondering)
        return;
    Assessment *stopped = memory_duplicate(assessment, 1, sizeof *assessment);
    *assessment = (Assessment){.undertaker = thread_start(bury, stopped)};
    if (!assessment->undertaker)
        bury(stopped);
}

void assessment_free(Assessment *assessment) {
    bury(memory_duplicate(assessment, 1, sizeof *assessment));
    *assessment = (Assessment){0};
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

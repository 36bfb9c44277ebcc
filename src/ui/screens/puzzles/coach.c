#include "ui/screens/puzzles/coach.h"

void coach_stop(Coach *coach) {
    pondering_stop(coach->search);
    ARRAY_FREE(coach->answer);
    *coach = (Coach){0};
}

static void search_from(Coach *coach, const Run *run, int turns_taken) {
    pondering_stop(coach->search);
    coach->from = turns_taken;
    coach->search = pondering_solve(run_solver(run, turns_taken));
}

void coach_ask_hint(Coach *coach, const Run *run) {
    coach_stop(coach);
    coach->advice = (Advice){.text = "Thinking…"};
    search_from(coach, run, run_turns_taken(run));
}

void coach_ask_answer(Coach *coach, const Run *run) {
    coach_ask_hint(coach, run);
    coach->answering = true;
}

static Advice advice_on(const Solution *solution, const View *view, int turns_back) {
    Advice advice = {0};
    int turns = solution->commands.count;
    if (solution->verdict == VERDICT_SOLVED && turns_back == 0) {
        advice = advice_naming(view, solution->commands.items[0], "Hint: ");
        text_append(advice.text, sizeof advice.text, ". That wins in %d turn%s.", turns,
                    turns == 1 ? "" : "s");
    } else if (turns_back > 0 && solution->verdict != VERDICT_UNSOLVABLE) {
        text_format(advice.text, sizeof advice.text,
                    "It cannot be won from here. Take back %s%d turn%s.",
                    solution->verdict == VERDICT_SOLVED ? "" : "at least ", turns_back,
                    turns_back == 1 ? "" : "s");
    } else {
        text_copy(advice.text, sizeof advice.text,
                  solution->verdict == VERDICT_UNSOLVABLE
                      ? "This puzzle cannot be won, even from its start."
                      : "There are too many ways to try, and none has been found.");
    }
    return advice;
}

bool coach_think(Coach *coach, const Run *run) {
    const Solution *solution = coach->search ? pondering_solution(coach->search) : NULL;
    if (!solution)
        return false;
    if (solution->verdict == VERDICT_UNSOLVABLE && coach->from > 0) {
        search_from(coach, run, coach->from - 1);
        return false;
    }
    coach->advice = advice_on(solution, run_hero_view(run), run_turns_taken(run) - coach->from);
    if (coach->answering && solution->verdict == VERDICT_SOLVED) {
        ARRAY_ASSIGN(coach->answer, solution->commands);
        coach->advice = (Advice){.text = "This is the answer."};
    }
    pondering_stop(coach->search);
    coach->search = NULL;
    return true;
}

#include "ui/screens/puzzles/descent.h"

#include "engine/levels/built_in.h"
#include "store/runs/seeds.h"
#include "ui/screens/play/launch.h"
#include "ui/screens/puzzles/puzzling.h"
#include "ui/screens/shared/journal.h"

/* Its progress is kept beside the collection's. */
static PuzzleName name_of(int lesson) {
    PuzzleName name;
    text_format(name.text, sizeof name.text, "lesson.%s", built_in_lessons.maps[lesson].name);
    return name;
}

static void open_lesson(Shell *shell, int lesson) {
    Level level = built_in_load(&built_in_lessons.maps[lesson]);
    char title[TITLE_SIZE];
    text_format(title, sizeof title, "%s (%d of %d)", level.title, lesson + 1,
                built_in_lessons.count);
    text_copy(level.title, sizeof level.title, title);
    puzzling_open(shell, run_create_on((GameSetup){0}, &level),
                  (Attempt){.kind = ATTEMPT_LESSON, .name = name_of(lesson), .lesson = lesson});
}

void descent_open(Shell *shell) {
    int lesson = 0;
    for (PuzzleName name; lesson < built_in_lessons.count; lesson++) {
        name = name_of(lesson);
        if (puzzle_best(&name).turns == 0)
            break;
    }
    open_lesson(shell, lesson % built_in_lessons.count);
}

bool descent_is_last(const Attempt *lesson) {
    return lesson->lesson == built_in_lessons.count - 1;
}

void descent_go_on(Shell *shell, const Session *session) {
    puzzling_leave(shell, session);
    if (!descent_is_last(&session->attempt)) {
        open_lesson(shell, session->attempt.lesson + 1);
        return;
    }
    GameSetup setup = {.seed = fresh_seed(), .well = WELL_DEEP, .hero = HERO_ACROBAT};
    Session *run = launch_game(shell, setup, NULL);
    if (run)
        journal_show_opening(shell, session_view(run));
}

static void advise_on_taps(const View *view, char text[LINE_SIZE]) {
    const char *move = hero_info(view->hero.kind)->move;
    if (view->hero.bag_count > 0 && view->hero.bag[0].stat > 0)
        text_format(text, LINE_SIZE, "Tap the %s in your bag, then a side to aim it.",
                    item_info(view->hero.bag[0].kind)->name);
    else if (move)
        text_format(text, LINE_SIZE, "Tap the %s button, then a side to aim it.", move);
    else if (view->turn == 0)
        text_copy(text, LINE_SIZE, "Tap a cell to move, or Wait. Undo takes back any turn.");
}

void descent_advise(const Shell *shell, const Session *session, char text[LINE_SIZE]) {
    const View *view = session_view(session);
    const Input *input = shell->input;
    if (shell->touch)
        advise_on_taps(view, text);
    else if (view->hero.bag_count > 0 && view->hero.bag[0].stat > 0)
        text_format(text, LINE_SIZE, "%s takes out the %s. Aim it, and %s uses it.",
                    input_label(input, ACTION_SLOT_1).text, item_info(view->hero.bag[0].kind)->name,
                    input_label(input, ACTION_CONFIRM).text);
    else if (hero_info(view->hero.kind)->move)
        text_format(text, LINE_SIZE, "%s begins the %s. Aim it, and %s makes it.",
                    input_label(input, ACTION_HERO_MOVE).text, hero_info(view->hero.kind)->move,
                    input_label(input, ACTION_CONFIRM).text);
    else if (view->turn == 0)
        text_format(text, LINE_SIZE, "Move with %s, and wait with %s. %s takes back any turn.",
                    host_move_keys(shell).text, input_label(input, ACTION_WAIT).text,
                    puzzling_label(shell, ACTION_UNDO).text);
}

#include "ui/screens/puzzles/menus.h"

#include "engine/levels/collection/collection.h"
#include "ui/screens/puzzles/descent.h"
#include "ui/screens/puzzles/puzzling.h"
#include "ui/screens/settings/settings.h"
#include "ui/screens/shared/exchange.h"
#include "ui/screens/shared/help.h"
#include "ui/screens/shared/portrait.h"
#include "ui/shell/dialog.h"

static Session *session_of(void *state) {
    return *(Session **)state;
}

static void open_for(Shell *shell, const DialogType *type, Session *session) {
    *(Session **)dialog_open(shell, type, sizeof(Session *)) = session;
}

static void leave(Choice choice) {
    puzzling_leave(choice.shell, session_of(choice.state));
}

static void start_again(Choice choice) {
    puzzling_start_again(choice.shell, session_of(choice.state));
}

static void show_answer(Choice choice) {
    puzzling_show_answer(choice.shell, session_of(choice.state));
}

static void add_action(Menu *menu, const Shell *shell, Action action, const char *label,
                       const char *detail) {
    menu_add(menu, (MenuRow){.label = label,
                             .detail = detail,
                             .value = menu_key_label(shell, action).text,
                             .shortcut = action,
                             .index = (int)action,
                             .choose = dialog_pass_down});
}

static void add_restart(Menu *menu, const Shell *shell, const char *label, const char *detail) {
    menu_add(menu, (MenuRow){.label = label,
                             .detail = detail,
                             .value = menu_key_label(shell, ACTION_RESTART).text,
                             .shortcut = ACTION_RESTART,
                             .choose = start_again});
}

static void copy_link(Choice choice) {
    char fields[sizeof "puzzle=" + PUZZLE_NAME_SIZE];
    text_format(fields, sizeof fields, "puzzle=%s", session_of(choice.state)->attempt.name.text);
    exchange_copy_link(choice.shell, fields);
}

static void add_link(Menu *menu, const Attempt *attempt) {
    if (attempt->kind == ATTEMPT_NAMED)
        exchange_add_row(menu, (MenuRow){.label = "Copy a link", .choose = copy_link});
}

static void add_ways_back(Menu *menu, const Shell *shell, const Session *session) {
    const Attempt *attempt = &session->attempt;
    if (attempt->kind == ATTEMPT_FILE && run_summary(session->run).level_path[0])
        add_action(menu, shell, ACTION_RELOAD, "Reload the level", NULL);
    Action key = attempt->kind == ATTEMPT_TRIAL ? ACTION_RELOAD : ACTION_QUIT;
    menu_add(menu, (MenuRow){.label = attempt_way_back(attempt),
                             .value = menu_key_label(shell, key).text,
                             .shortcut = key,
                             .choose = leave});
}

static const char *title_of(const View *view) {
    return view->title[0] ? view->title : view_prospectus(view)->title;
}

static void fill_pause(Shell *shell, void *state, Dialog *dialog) {
    const Session *session = session_of(state);
    const View *view = session_view(session);
    Menu *menu = &dialog->menu;
    char goal[LINE_SIZE];
    goal_write(&view->goal, goal, sizeof goal);
    dialog_set_heading(dialog, shell, "ui/depth", title_of(view));
    page_add(&dialog->page, (Paragraph){0}, "%s.", goal);
    menu_add(menu, (MenuRow){.label = "Resume", .choose = dialog_dismiss});
    if (view_is_puzzle(view)) {
        add_restart(menu, shell, "Restart", "It costs nothing, and nor does taking a turn back.");
        add_action(menu, shell, ACTION_HINT, "Hint", "The next step, or how far to go back.");
        menu_add(menu, (MenuRow){.label = "Show the answer",
                                 .detail = "Plays it through from the start.",
                                 .choose = show_answer});
    }
    add_action(menu, shell, ACTION_HELP, "Help", help_summary(shell));
    menu_add(menu, (MenuRow){.label = "Settings",
                             .detail = "Display, sound and keys.",
                             .open = settings_open});
    add_link(menu, &session->attempt);
    add_ways_back(menu, shell, session);
}

void attempt_open_pause(Shell *shell, Session *session) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill_pause};
    open_for(shell, &type, session);
}

/* NULL after the last, and for one that is not of the collection. */
static const char *next_name(const Attempt *attempt) {
    int next = collection_find(attempt->name.text) + 1;
    return next > 0 && next < built_in_puzzles.count ? built_in_puzzles.maps[next].name : NULL;
}

static void play_next(Choice choice) {
    const Session *session = session_of(choice.state);
    PuzzleName name;
    text_copy(name.text, sizeof name.text, next_name(&session->attempt));
    puzzling_leave(choice.shell, session);
    puzzling_open_named(choice.shell, &name);
}

static void go_on(Choice choice) {
    descent_go_on(choice.shell, session_of(choice.state));
}

static void tell_solution(Page *page, const Attempt *attempt, int turns) {
    const char *help = attempt->helped ? ", with help" : "";
    if (attempt->kind == ATTEMPT_WAY_OUT)
        page_text(page, COLOUR_TEXT, "That would have done it. The run stays lost.");
    else if (attempt->kind == ATTEMPT_LESSON)
        page_text(
            page, COLOUR_TEXT,
            descent_is_last(attempt)
                ? "That is the whole game. Below, your lantern shows only so far, a blow from "
                  "the front may land, and no turn can be taken back."
                : "Well done.");
    else if (attempt->par == 0)
        page_add(page, (Paragraph){0}, "%d turn%s%s.", turns, turns == 1 ? "" : "s", help);
    else if (turns <= attempt->par)
        page_add(page, (Paragraph){.colour = COLOUR_GOOD},
                 "%d turn%s%s. That is par: it cannot be done in fewer.", turns,
                 turns == 1 ? "" : "s", help);
    else
        page_add(page, (Paragraph){0}, "%d turns%s. It can be done in %d.", turns, help,
                 attempt->par);
}

static void fill_result(Shell *shell, void *state, Dialog *dialog) {
    Session *session = session_of(state);
    const View *view = session_view(session);
    const Attempt *attempt = &session->attempt;
    bool solved = view_is_puzzle(view) && view->state == STATE_WON;
    attempt_is_working(&session->attempt);
    dialog_set_title(dialog, title_of(view));
    dialog->icon = portrait_sprite(shell, view->hero.kind, view->state == STATE_DEAD);
    if (solved) {
        text_append(dialog->title, sizeof dialog->title, ": solved");
        tell_solution(&dialog->page, attempt, run_turns_taken(session->run));
    } else {
        page_add(&dialog->page, (Paragraph){0}, "%.*s", (int)strcspn(view->ending, "\n"),
                 view->ending);
    }
    if (attempt->kind == ATTEMPT_LESSON)
        menu_add(
            &dialog->menu,
            (MenuRow){.label = descent_is_last(attempt) ? "Go down the Deep Well" : "Next lesson",
                      .choose = go_on});
    if (next_name(attempt))
        menu_add(&dialog->menu, (MenuRow){.label = "Next puzzle", .choose = play_next});
    add_ways_back(&dialog->menu, shell, session);
    if (view_is_puzzle(view))
        add_restart(&dialog->menu, shell, "Play it again", NULL);
    add_link(&dialog->menu, attempt);
}

void attempt_open_result(Shell *shell, Session *session) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill_result};
    session->ending_shown = true;
    open_for(shell, &type, session);
}

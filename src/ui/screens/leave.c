#include "ui/screens/leave.h"

#include "ui/shell/dialog.h"

typedef struct {
    Error problem;
    int screens_left;
} FailedSave;

static void leave_anyway(Choice choice) {
    shell_close_down_to(choice.shell, ((FailedSave *)choice.state)->screens_left);
}

static void fill_failed_save(Shell *shell, void *state, Dialog *dialog) {
    const FailedSave *failure = state;
    dialog_set_heading(dialog, shell, "intent/alert", "The run is not saved");
    page_text(&dialog->page, COLOUR_TEXT, failure->problem.message);
    menu_add(&dialog->menu, (MenuRow){.label = "Stay", .choose = dialog_dismiss});
    menu_add(&dialog->menu, (MenuRow){.label = "Leave anyway", .choose = leave_anyway});
}

static void save_and_leave(Shell *shell, Session *session, int screens_left) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill_failed_save};
    if (run_is_saved(session->run)) {
        shell_close_down_to(shell, screens_left);
        return;
    }
    session_advance(session, shell);
    FailedSave *failure = dialog_open(shell, &type, sizeof *failure);
    *failure = (FailedSave){session->save_problem, screens_left};
}

void leave_for_title(Shell *shell, Session *session) {
    save_and_leave(shell, session, 1);
}

typedef struct {
    Session *session;
    CommandKind kind;
} Question;

static void keep_run(Choice choice) {
    save_and_leave(choice.shell, ((Question *)choice.state)->session, 0);
}

static void end_run(Choice choice) {
    const Question *question = choice.state;
    shell_close(choice.shell);
    session_command(question->session, choice.shell, (Command){.kind = question->kind});
}

static const MenuRow keep_playing = {
    .label = "Keep playing", .detail = "No turn has passed.", .choose = dialog_dismiss};

static void fill_question(Shell *shell, void *state, Dialog *dialog) {
    Menu *menu = &dialog->menu;
    if (((Question *)state)->kind == COMMAND_GIVE_UP) {
        dialog_set_heading(dialog, shell, "ui/skull", "Give up?");
        menu_add(menu, keep_playing);
        menu_add(menu, (MenuRow){.label = "Give up",
                                 .detail = "The hero dies, and the run is over.",
                                 .choose = end_run});
        return;
    }
    dialog_set_heading(dialog, shell, "ui/depth", "Quit?");
    menu_add(menu, (MenuRow){.label = "Save and leave",
                             .detail = "Continue takes it up again from this very turn.",
                             .choose = keep_run});
    menu_add(menu, (MenuRow){.label = "End this run for good",
                             .detail = "It cannot be continued afterwards.",
                             .choose = end_run});
    menu_add(menu, keep_playing);
}

void leave_ask(Shell *shell, Session *session, CommandKind kind) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill_question};
    Question *question = dialog_open(shell, &type, sizeof *question);
    *question = (Question){session, kind};
}

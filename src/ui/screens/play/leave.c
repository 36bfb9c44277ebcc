#include "ui/screens/play/leave.h"

#include "base/memory.h"
#include "ui/shell/dialog.h"

typedef struct {
    Error problem;
    void (*go)(Shell *shell, const void *plan);
    void *plan;
} FailedSave;

static void leave_anyway(Choice choice) {
    const FailedSave *failure = choice.state;
    shell_close(choice.shell);
    failure->go(choice.shell, failure->plan);
}

static void fill_failed_save(Shell *shell, void *state, Dialog *dialog) {
    const FailedSave *failure = state;
    dialog_set_heading(dialog, shell, "intent/alert", "The run is not saved");
    page_text(&dialog->page, COLOUR_TEXT, failure->problem.message);
    menu_add(&dialog->menu, (MenuRow){.label = "Stay", .choose = dialog_dismiss});
    menu_add(&dialog->menu, (MenuRow){.label = "Leave anyway", .choose = leave_anyway});
}

static void destroy_failed_save(void *state) {
    free(((FailedSave *)state)->plan);
}

static const DialogType failed_save_dialog = {.width = DIALOG_MEDIUM,
                                              .question = QUESTION_ASKED,
                                              .fill = fill_failed_save,
                                              .destroy = destroy_failed_save};

bool leave_ask_if_unsaved(Shell *shell, void (*go)(Shell *shell, const void *plan),
                          const void *plan, size_t plan_size) {
    Error problem;
    if (!shell_is_unsaved(shell, &problem))
        return false;
    FailedSave *failure = dialog_open(shell, &failed_save_dialog, sizeof *failure);
    *failure = (FailedSave){problem, go, memory_duplicate(plan, 1, plan_size)};
    return true;
}

static void close_screens(Shell *shell, const void *screens_left) {
    shell_close_down_to(shell, *(const int *)screens_left);
}

static void save_and_leave(Shell *shell, int screens_left) {
    if (!leave_ask_if_unsaved(shell, close_screens, &screens_left, sizeof screens_left))
        shell_close_down_to(shell, screens_left);
}

void leave_for_title(Shell *shell) {
    save_and_leave(shell, 1);
}

void leave_window(Shell *shell) {
    if (dialog_is_top(shell, &failed_save_dialog))
        shell_close_all(shell);
    else
        save_and_leave(shell, 0);
}

typedef struct {
    Session *session;
    CommandKind kind;
} Question;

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
                             .open = leave_window});
    menu_add(menu, (MenuRow){.label = "End this run for good",
                             .detail = "It cannot be continued afterwards.",
                             .choose = end_run});
    menu_add(menu, keep_playing);
}

void leave_ask(Shell *shell, Session *session, CommandKind kind) {
    static const DialogType type = {
        .width = DIALOG_NARROW, .question = QUESTION_ASKED, .fill = fill_question};
    Question *question = dialog_open(shell, &type, sizeof *question);
    *question = (Question){session, kind};
}

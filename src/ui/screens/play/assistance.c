#include "ui/screens/play/assistance.h"

#include "ui/shell/dialog.h"

typedef struct {
    Session *session;
    Action action;
} Request;

static void agree(Choice choice) {
    ((Request *)choice.state)->session->accepts_help = true;
    dialog_pass_down(choice);
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    Action action = ((Request *)state)->action;
    bool hint = action == ACTION_HINT;
    dialog_set_heading(dialog, shell, "ui/eye", hint ? "Show a hint?" : "Reveal the dungeon?");
    page_add(&dialog->page, (Paragraph){0}, "This run would be left out of the best scores.%s",
             shell->touch ? "" : " The same key again goes ahead.");
    menu_add(&dialog->menu, (MenuRow){.label = "Stay ranked", .choose = dialog_dismiss});
    menu_add(&dialog->menu,
             (MenuRow){.label = hint ? "Show it" : "Reveal it",
                       .value = shell->touch ? NULL : input_labels(shell->input, action).text,
                       .shortcut = action,
                       .index = (int)action,
                       .choose = agree});
}

bool assistance_ask(Shell *shell, Session *session, Action action) {
    static const DialogType type = {
        .width = DIALOG_NARROW, .question = QUESTION_ASKED, .fill = fill};
    Summary summary = run_summary(session->run);
    if ((action != ACTION_HINT && action != ACTION_REVEAL) || session->accepts_help ||
        !view_has(session_view(session))->long_run || session_is_over(session) ||
        !summary_is_ranked(&summary))
        return false;
    Request *request = dialog_open(shell, &type, sizeof *request);
    *request = (Request){session, action};
    return true;
}

#include "ui/screens/editor/dialogs/recovery.h"

#include "system/clock.h"
#include "ui/screens/editor/editor.h"
#include "ui/shell/dialog.h"

typedef struct {
    Bench *bench; /* NULL if no editor is open */
    Path path;
    char name[TITLE_SIZE];
    time_t changed;
    int screens_beneath;
} Recovery;

static bool resume_on_bench(Shell *shell, const Recovery *recovery, Error *error) {
    Work work;
    if (!work_resume(&work, recovery->path.text, error))
        return false;
    bench_take(recovery->bench, shell, &work);
    return true;
}

static void take_up(Choice choice) {
    const Recovery *recovery = choice.state;
    Error error;
    shell_close(choice.shell);
    if (!(recovery->bench ? resume_on_bench(choice.shell, recovery, &error)
                          : editor_open_draft(choice.shell, recovery->path.text, &error)))
        dialog_tell(choice.shell, "That draft cannot be opened", error.message);
}

static void discard(Choice choice) {
    const Recovery *recovery = choice.state;
    Error error;
    shell_close_down_to(choice.shell, recovery->screens_beneath);
    if (!drafts_discard(recovery->path.text, &error))
        dialog_tell(choice.shell, "That draft cannot be discarded", error.message);
}

static void fill_discard(Shell *shell, void *state, Dialog *dialog) {
    dialog_set_heading(dialog, shell, "ui/skull", "Discard this draft?");
    page_add(&dialog->page, (Paragraph){0}, "The unsaved work on “%s” will be gone for good.",
             ((Recovery *)state)->name);
    menu_add(&dialog->menu, (MenuRow){.label = "Keep it", .choose = dialog_dismiss});
    menu_add(&dialog->menu, (MenuRow){.label = "Discard it", .choose = discard});
}

static void ask_to_discard(Choice choice) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill_discard};
    Recovery *recovery = dialog_open(choice.shell, &type, sizeof *recovery);
    *recovery = *(Recovery *)choice.state;
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    const Recovery *recovery = state;
    struct tm date;
    char when[48] = "";
    if (!clock_local_date(recovery->changed, &date) ||
        strftime(when, sizeof when, " on %Y-%m-%d at %H:%M", &date) == 0)
        when[0] = '\0';
    dialog_set_heading(dialog, shell, "intent/alert", "Unsaved work was found");
    page_add(&dialog->page, (Paragraph){0}, "“%s” was changed%s, and not saved.", recovery->name,
             when);
    menu_add(&dialog->menu, (MenuRow){.label = "Take it up again", .choose = take_up});
    menu_add(&dialog->menu,
             (MenuRow){.label = "Leave it under Your levels", .choose = dialog_dismiss});
    menu_add(&dialog->menu, (MenuRow){.label = "Discard the draft", .choose = ask_to_discard});
}

static void ask(Shell *shell, Bench *bench, const LeftDraft *draft) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill};
    Recovery *recovery = dialog_open(shell, &type, sizeof *recovery);
    *recovery = (Recovery){bench, draft->path, "", draft->changed, shell->screens.count - 1};
    text_copy(recovery->name, sizeof recovery->name, draft->name);
}

void recovery_ask(Shell *shell, const LeftDraft *draft) {
    ask(shell, NULL, draft);
}

void recovery_offer(Shell *shell, Bench *bench) {
    LeftDrafts drafts = shell->at_rest ? (LeftDrafts){0} : drafts_list_left();
    for (int i = 0; i < drafts.count; i++) {
        if (strcmp(drafts.items[i].origin.path.text, bench->work.origin.path.text) == 0) {
            ask(shell, bench, &drafts.items[i]);
            break;
        }
    }
    drafts_free(&drafts);
}

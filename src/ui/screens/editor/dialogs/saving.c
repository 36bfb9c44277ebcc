#include "ui/screens/editor/dialogs/saving.h"

#include "system/host.h"
#include "ui/shell/dialog.h"
#include "ui/shell/text_entry.h"

enum { STAY = -1 };

/* A save, and what is to follow it. */
typedef struct {
    Bench *bench;
    int screens_left; /* or STAY */
    Error failure;
} Saving;

static void open_question(Shell *shell, const DialogType *type, const Saving *saving) {
    Saving *question = dialog_open(shell, type, sizeof *question);
    *question = *saving;
}

static void carry_on(Shell *shell, const Saving *saving) {
    if (host_is_page())
        shell_toast(shell, "Saved among your levels");
    else
        shell_toast(shell, "Saved as %s", saving->bench->work.origin.path.text);
    if (saving->screens_left != STAY)
        shell_close_down_to(shell, saving->screens_left);
}

static void tell_failure(Shell *shell, const Saving *saving);

static void write_new(Shell *shell, Saving saving) {
    if (work_save_as_new(&saving.bench->work, &saving.failure))
        carry_on(shell, &saving);
    else
        tell_failure(shell, &saving);
}

static bool accept_title(Shell *shell, void *state, int screens_left, const char *title,
                         Error *error) {
    Bench *bench = state;
    if (!manuscript_set(bench_manuscript(bench), FIELD_TITLE, title, error))
        return false;
    bench_note_change(bench, shell);
    write_new(shell, (Saving){.bench = bench, .screens_left = screens_left});
    return true;
}

static void ask_for_title(Shell *shell, const Saving *saving) {
    TextRequest request = {.title = "Name the level",
                           .advice =
                               "It is saved among your levels, in a new file that is named for it.",
                           .size = TITLE_SIZE,
                           .accept = accept_title,
                           .state = saving->bench,
                           .index = saving->screens_left};
    text_entry_open(shell, request, bench_properties(saving->bench)->title);
}

static void choose_new_file(Choice choice) {
    shell_close(choice.shell);
    write_new(choice.shell, *(Saving *)choice.state);
}

static const MenuRow save_as_new = {.label = "Save it as a new level", .choose = choose_new_file};
static const MenuRow keep_editing = {.label = "Keep editing", .choose = dialog_dismiss};

static void fill_failure(Shell *shell, void *state, Dialog *dialog) {
    const Saving *saving = state;
    char cause[sizeof saving->failure.message];
    text_copy_plain(cause, sizeof cause, saving->failure.message, strlen(saving->failure.message));
    dialog_set_heading(dialog, shell, "intent/alert", "The level is not saved");
    page_text(&dialog->page, COLOUR_WARNING, cause);
    page_text(&dialog->page, COLOUR_TEXT, "Your work is still here.");
    menu_add(&dialog->menu, keep_editing);
    if (work_has_file(&saving->bench->work))
        menu_add(&dialog->menu, save_as_new);
}

static void tell_failure(Shell *shell, const Saving *saving) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill_failure};
    open_question(shell, &type, saving);
}

static void save(Shell *shell, Saving saving, bool whatever_is_there);

static void choose_overwrite(Choice choice) {
    shell_close(choice.shell);
    save(choice.shell, *(Saving *)choice.state, true);
}

static void fill_clash(Shell *shell, void *state, Dialog *dialog) {
    (void)state;
    dialog_set_heading(dialog, shell, "intent/alert", "The file has changed");
    page_text(&dialog->page, COLOUR_TEXT,
              "Something else has written this level's file since it was opened. Saving over it "
              "would lose those changes.");
    menu_add(&dialog->menu, keep_editing);
    menu_add(&dialog->menu, save_as_new);
    menu_add(&dialog->menu, (MenuRow){.label = "Save over it", .choose = choose_overwrite});
}

static void save(Shell *shell, Saving saving, bool whatever_is_there) {
    static const DialogType clash_dialog = {.width = DIALOG_MEDIUM, .fill = fill_clash};
    Work *work = &saving.bench->work;
    if (!work_has_file(work)) {
        ask_for_title(shell, &saving);
        return;
    }
    SaveResult result = work_save(work, whatever_is_there, &saving.failure);
    if (result == SAVE_DONE)
        carry_on(shell, &saving);
    else if (result == SAVE_CLASHES)
        open_question(shell, &clash_dialog, &saving);
    else
        tell_failure(shell, &saving);
}

void saving_save(Shell *shell, Bench *bench) {
    save(shell, (Saving){.bench = bench, .screens_left = STAY}, false);
}

void saving_save_as_new(Shell *shell, Bench *bench) {
    ask_for_title(shell, &(Saving){.bench = bench, .screens_left = STAY});
}

static void choose_save(Choice choice) {
    shell_close(choice.shell);
    save(choice.shell, *(Saving *)choice.state, false);
}

static void choose_draft(Choice choice) {
    shell_close_down_to(choice.shell, ((Saving *)choice.state)->screens_left);
}

static void choose_discard(Choice choice) {
    work_abandon(&((Saving *)choice.state)->bench->work);
    choose_draft(choice);
}

static void fill_closing(Shell *shell, void *state, Dialog *dialog) {
    Draft *draft = ((Saving *)state)->bench->work.draft;
    Error cause;
    draft_wait(draft);
    bool has_draft = !draft_has_failed(draft, &cause);
    Menu *menu = &dialog->menu;
    dialog_set_heading(dialog, shell, "intent/alert", "Save the changes?");
    menu_add(menu, (MenuRow){.label = "Save and close",
                             .detail = "Writes the level's file.",
                             .choose = choose_save});
    menu_add(menu, (MenuRow){.label = "Close, and keep a draft",
                             .detail = has_draft ? "It will wait under Your levels."
                                                 : "No draft can be written.",
                             .choose = has_draft ? choose_draft : NULL});
    menu_add(menu, (MenuRow){.label = "Discard the changes",
                             .detail = "All since the last save is gone for good.",
                             .choose = choose_discard});
    menu_add(menu, keep_editing);
}

static const DialogType closing_dialog = {.width = DIALOG_NARROW, .fill = fill_closing};

void saving_close(Shell *shell, Bench *bench) {
    if (bench->work.unsaved)
        open_question(shell, &closing_dialog,
                      &(Saving){.bench = bench, .screens_left = bench->screens_beneath});
    else
        shell_close_down_to(shell, bench->screens_beneath);
}

/* Whoever closes it again without an answer leaves a draft. */
bool saving_holds_window(Shell *shell, Bench *bench) {
    if (!bench->work.unsaved || dialog_is_top(shell, &closing_dialog))
        return false;
    shell_close_down_to(shell, bench->screens_beneath + 1);
    open_question(shell, &closing_dialog, &(Saving){.bench = bench, .screens_left = 0});
    return true;
}

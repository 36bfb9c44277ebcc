#include "ui/screens/menus/saves.h"

#include "store/runs/summary_text.h"
#include "store/runs/tries.h"
#include "ui/screens/play/launch.h"
#include "ui/screens/shared/exchange.h"
#include "ui/screens/shared/result.h"

typedef struct {
    SavedRun saved;
    int screens_beneath;
} OneSave;

static void resume(Choice choice) {
    launch_saved(choice.shell, ((OneSave *)choice.state)->saved.path.text);
}

static void download(Choice choice) {
    exchange_download(choice.shell, ((OneSave *)choice.state)->saved.path.text);
}

static void discard(Choice choice) {
    const OneSave *save = choice.state;
    Error error;
    shell_close_down_to(choice.shell, save->screens_beneath);
    /* A run from 1.0 would otherwise leave no trace of its try. */
    if (saved_run_can_continue(&save->saved) && save->saved.summary.source == SOURCE_GENERATED)
        tries_enter(&save->saved.summary, TRY_PLAYED, true);
    if (!saved_run_discard(&save->saved, &error))
        dialog_tell(choice.shell, "That run cannot be discarded", error.message);
}

static void fill_discard(Shell *shell, void *state, Dialog *dialog) {
    bool unreadable = ((OneSave *)state)->saved.status == SAVED_UNREADABLE;
    dialog_set_heading(dialog, shell, "ui/skull", "Discard this run?");
    page_text(&dialog->page, COLOUR_TEXT,
              unreadable ? "Its file will be set aside, and no longer listed."
                         : "Its save and its recording will be gone for good.");
    menu_add(&dialog->menu, (MenuRow){.label = "Keep it", .choose = dialog_dismiss});
    menu_add(&dialog->menu, (MenuRow){.label = "Discard it", .choose = discard});
}

static void ask_to_discard(Choice choice) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill_discard};
    OneSave *save = dialog_open(choice.shell, &type, sizeof *save);
    *save = *(OneSave *)choice.state;
}

static const char *const status_words[] = {[SAVED_READY] = "Saved run",
                                           [SAVED_PREVIOUS] = "Damaged save",
                                           [SAVED_IN_USE] = "Being played",
                                           [SAVED_UNREADABLE] = "Unreadable save"};

static void fill_one(Shell *shell, void *state, Dialog *dialog) {
    const SavedRun *saved = &((OneSave *)state)->saved;
    dialog_set_title(dialog, status_words[saved->status]);
    dialog->icon = result_icon(shell, &saved->summary);
    if (saved->status != SAVED_READY)
        page_text(&dialog->page, COLOUR_WARNING, saved->problem.message);
    if (saved->status != SAVED_UNREADABLE) {
        page_gap(&dialog->page);
        result_add_facts(&dialog->page, shell, &saved->summary);
        result_add_bag(&dialog->page, shell, &saved->summary);
    }
    const char *label = saved->status == SAVED_READY ? "Continue" : "Continue from the save before";
    if (saved_run_can_continue(saved))
        menu_add(&dialog->menu, (MenuRow){.label = label, .choose = resume});
    exchange_add_row(&dialog->menu, (MenuRow){.label = "Download the save", .choose = download});
    if (saved->status != SAVED_IN_USE)
        menu_add(&dialog->menu, (MenuRow){.label = "Discard", .choose = ask_to_discard});
}

static void open_one(Shell *shell, const SavedRun *saved) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill_one};
    int screens_beneath = shell->screens.count;
    OneSave *save = dialog_open(shell, &type, sizeof *save);
    *save = (OneSave){*saved, screens_beneath};
}

void saves_continue(Shell *shell, const SavedRun *saved) {
    if (saved->status == SAVED_READY)
        launch_saved(shell, saved->path.text);
    else
        open_one(shell, saved);
}

typedef struct {
    SavedRuns runs;
    int listed_at; /* the shell's `changes` */
} Saves;

static void pick(Choice choice) {
    open_one(choice.shell, &((Saves *)choice.state)->runs.items[choice.index]);
}

static void add_row(Menu *menu, const Shell *shell, const SavedRun *saved, int index) {
    SummaryText text = summary_text(&saved->summary);
    char label[3 * LINE_SIZE] = "";
    if (saved->status != SAVED_READY)
        text_format(label, sizeof label, "%s. ", status_words[saved->status]);
    if (saved->status != SAVED_UNREADABLE)
        text_append(label, sizeof label, "%s, %s", text.game, text.outcome);
    menu_add(menu, (MenuRow){.label = label,
                             .value = text.date,
                             .icon = result_icon(shell, &saved->summary),
                             .outside_text = true,
                             .index = index,
                             .choose = pick});
}

static void fill_list(Shell *shell, void *state, Dialog *dialog) {
    Saves *saves = state;
    if (saves->listed_at != shell->changes) {
        ARRAY_FREE(saves->runs);
        *saves = (Saves){saved_runs_list(), shell->changes};
    }
    dialog_set_heading(dialog, shell, "hero", "Saved runs");
    if (saves->runs.count == 0)
        page_text(&dialog->page, COLOUR_MUTED, "No run is waiting.");
    for (int i = 0; i < saves->runs.count; i++)
        add_row(&dialog->menu, shell, &saves->runs.items[i], i);
}

static void destroy(void *state) {
    Saves *saves = state;
    ARRAY_FREE(saves->runs);
}

void saves_open(Shell *shell) {
    static const DialogType type = {.width = DIALOG_WIDE, .fill = fill_list, .destroy = destroy};
    dialog_open(shell, &type, sizeof(Saves));
}

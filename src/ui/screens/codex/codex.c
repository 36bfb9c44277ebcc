#include "ui/screens/codex/codex.h"

#include "store/runs/journal.h"
#include "ui/screens/codex/feats.h"
#include "ui/screens/codex/figures.h"
#include "ui/screens/codex/shelf.h"
#include "ui/screens/shared/journal.h"
#include "ui/shell/dialog.h"

typedef struct {
    Records records;
    int next_run; /* of the history, to see whether the codex lacks it */
} Contents;

static void open_shelf(Choice choice) {
    shelf_open(choice.shell, &((Contents *)choice.state)->records, (EntryClass)choice.index);
}

static void open_feats(Choice choice) {
    feats_open(choice.shell, &((Contents *)choice.state)->records.codex);
}

static void open_figures(Choice choice) {
    figures_open(choice.shell, &((Contents *)choice.state)->records.statistics);
}

static void add_counted(Menu *menu, MenuRow row, int found, int total) {
    char value[32];
    text_format(value, sizeof value, "%d of %d", found, total);
    row.value = value;
    menu_add(menu, row);
}

static void add_shelf(Menu *menu, const Shell *shell, const Records *records, EntryClass class) {
    static const char *const details[ENTRY_CLASS_COUNT] = {
        "Each one that you have met plays its move.", "What they do, and where they are found.",
        "Those that you have held or been offered.", "The ground, and who lives there."};
    int found = 0;
    int total = 0;
    for (int member = 0; member < entry_end(class); member++) {
        total += records_list(records, class, member);
        found += records_list(records, class, member) && records->codex.learning.met[class][member];
    }
    add_counted(menu,
                (MenuRow){.label = shelf_titles[class],
                          .icon = shell_sprite(shell, shelf_icons[class]),
                          .detail = details[class],
                          .index = (int)class,
                          .choose = open_shelf},
                found, total);
}

static void add_notes(Menu *menu, const Shell *shell) {
    int found = 0;
    int total = 0;
    for (int i = 0; i < STORY_COUNT; i++) {
        found += hero_note_count(&(Hero){.notes = journal_notes(stories[i])});
        total += stories[i]->note_count;
    }
    add_counted(menu,
                (MenuRow){.label = "Journal",
                          .icon = shell_sprite(shell, "item/note"),
                          .detail = "The notes that you have found.",
                          .shortcut = ACTION_JOURNAL,
                          .open = journal_open},
                found, total);
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    const Contents *contents = state;
    const Records *records = &contents->records;
    dialog_set_heading(dialog, shell, "ui/book", "Codex");
    if (records->codex.warning.message[0])
        page_text(&dialog->page, COLOUR_WARNING, records->codex.warning.message);
    if (contents->next_run < records->history.runs.count)
        text_append(dialog->title, sizeof dialog->title, ": reading older runs…");
    for (EntryClass class = 0; class < ENTRY_CLASS_COUNT; class ++)
        add_shelf(&dialog->menu, shell, records, class);
    add_notes(&dialog->menu, shell);
    int done = 0;
    for (int i = 0; i < FEAT_COUNT; i++)
        done += records->codex.learning.feats[i];
    add_counted(&dialog->menu,
                (MenuRow){.label = "Feats",
                          .icon = shell_sprite(shell, "ui/laurel"),
                          .detail = "Other ways to play. They unlock nothing.",
                          .choose = open_feats},
                done, FEAT_COUNT);
    menu_add(&dialog->menu, (MenuRow){.label = "Statistics",
                                      .icon = shell_sprite(shell, "ui/chart"),
                                      .detail = "Wins, streaks and causes of death.",
                                      .choose = open_figures});
}

static void skip_known_runs(Contents *contents) {
    const Records *records = &contents->records;
    while (contents->next_run < records->history.runs.count &&
           !codex_lacks(&records->codex, &records->history.runs.items[contents->next_run]))
        contents->next_run++;
}

/* One recording at a time, so that keys are still answered. */
static int advance(Shell *shell, void *state) {
    Contents *contents = state;
    Records *records = &contents->records;
    if (contents->next_run == records->history.runs.count)
        return NEVER;
    codex_catch_up(&records->codex, &records->history.runs.items[contents->next_run++]);
    skip_known_runs(contents);
    shell->stale = true;
    return 0;
}

static void destroy(void *state) {
    Records *records = &((Contents *)state)->records;
    codex_close(&records->codex);
    history_close(&records->history);
    statistics_free(&records->statistics);
}

void codex_screen_open(Shell *shell) {
    static const DialogType type = {
        .width = DIALOG_NARROW, .fill = fill, .advance = advance, .destroy = destroy};
    Error written_so_far;
    shell_is_unsaved(shell, &written_so_far); /* waits for the open run's files */
    Contents *contents = dialog_open(shell, &type, sizeof *contents);
    Records *records = &contents->records;
    records->codex = codex_open(NULL);
    records->history = history_open();
    records->statistics = statistics_of(&records->history);
    records->census = census_take();
    skip_known_runs(contents);
}

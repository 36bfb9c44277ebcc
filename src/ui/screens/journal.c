#include "ui/screens/journal.h"

#include "engine/content/story.h"
#include "store/journal.h"
#include "ui/shell/dialog.h"

typedef struct {
    const Passage *passage;
    const char *icon;
} Reading;

static void add_paragraphs(Page *page, const char *text) {
    while (*text) {
        int length = (int)strcspn(text, "\n");
        page_gap(page);
        page_add(page, (Paragraph){0}, "%.*s", length, text);
        text += length + (text[length] == '\n');
    }
}

static void fill_passage(Shell *shell, void *state, Dialog *dialog) {
    const Reading *reading = state;
    dialog_set_heading(dialog, shell, reading->icon, reading->passage->title);
    add_paragraphs(&dialog->page, reading->passage->text);
    menu_add(&dialog->menu, (MenuRow){.label = "Go on", .choose = dialog_dismiss});
}

static void show_passage(Shell *shell, Reading reading) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill_passage};
    Reading *state = dialog_open(shell, &type, sizeof reading);
    *state = reading;
}

void journal_show_opening(Shell *shell) {
    show_passage(shell, (Reading){&story_opening, "hero"});
}

void journal_show_note(Shell *shell, int note) {
    show_passage(shell, (Reading){&story_notes[note], "item/note"});
}

/* A bit for each note. */
typedef struct {
    int known;
    int carried;
} Journal;

static void add_entry(Menu *menu, const Journal *journal, int note) {
    bool known = journal->known & 1 << note;
    menu_add(menu, (MenuRow){.label = known ? story_notes[note].title : "A missing page",
                             .value = journal->carried & 1 << note ? "✓" : NULL,
                             .readable = known});
}

static void add_text(Page *page, const Journal *journal, int row) {
    int note = row - 1;
    if (row > 0 && !(journal->known & 1 << note)) {
        page_text(page, COLOUR_MUTED,
                  "This page is still somewhere in the well. A note stays in the journal once it "
                  "is found; all twelve in one run earn the true ending.");
        return;
    }
    const Passage *passage = row == 0 ? &story_opening : &story_notes[note];
    page_heading(page, passage->title);
    add_paragraphs(page, passage->text);
}

static void fill_journal(Shell *shell, void *state, Dialog *dialog) {
    const Journal *journal = state;
    int found = hero_note_count(&(Hero){.notes = journal->known});
    int carried = hero_note_count(&(Hero){.notes = journal->carried});
    dialog->icon = shell_sprite(shell, "item/note");
    text_format(dialog->title, sizeof dialog->title, "Journal: %d of %d notes", found, NOTE_COUNT);
    if (carried > 0)
        text_append(dialog->title, sizeof dialog->title, ", %d in this run (✓)", carried);
    menu_add(&dialog->menu, (MenuRow){.label = "The opening", .readable = true});
    for (int note = 0; note < NOTE_COUNT; note++)
        add_entry(&dialog->menu, journal, note);
    add_text(&dialog->page, journal, dialog->menu.cursor);
}

static void open_with(Shell *shell, int carried) {
    static const DialogType type = {
        .width = DIALOG_WIDE, .menu_width = 190, .closed_by = ACTION_JOURNAL, .fill = fill_journal};
    Journal *journal = dialog_open(shell, &type, sizeof *journal);
    *journal = (Journal){journal_notes() | carried, carried};
}

void journal_open(Shell *shell) {
    open_with(shell, 0);
}

void journal_open_for(Shell *shell, const View *view) {
    open_with(shell, view->hero.notes);
}

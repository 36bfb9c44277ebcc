#include "ui/screens/shared/journal.h"

#include "engine/campaigns/campaign.h"
#include "store/runs/journal.h"
#include "ui/screens/shared/portrait.h"
#include "ui/shell/dialog.h"

typedef struct {
    Passage passage;
    Sprite icon;
    const Passage *sequel; /* or NULL */
} Reading;

static void add_paragraphs(Page *page, const char *text) {
    while (*text) {
        int length = (int)strcspn(text, "\n");
        page_gap(page);
        page_add(page, (Paragraph){0}, "%.*s", length, text);
        text += length + (text[length] == '\n');
    }
}

/* Nothing for NULL. */
static void add_passage(Page *page, const Passage *passage) {
    if (!passage)
        return;
    page_heading(page, passage->title);
    add_paragraphs(page, passage->text);
}

/* Why this hero goes down; NULL if the story does not say. */
static const Passage *reason_of(const Story *story, HeroKind hero) {
    return story->tales && hero != HERO_VILLAGER ? &story->tales[hero].reason : NULL;
}

static void fill_passage(Shell *shell, void *state, Dialog *dialog) {
    const Reading *reading = state;
    (void)shell;
    dialog->icon = reading->icon;
    dialog_set_title(dialog, reading->passage.title);
    add_paragraphs(&dialog->page, reading->passage.text);
    add_passage(&dialog->page, reading->sequel);
    menu_add(&dialog->menu, (MenuRow){.label = "Go on", .choose = dialog_dismiss});
}

static void show_passage(Shell *shell, Reading reading) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill_passage};
    Reading *state = dialog_open(shell, &type, sizeof reading);
    *state = reading;
}

void journal_show_opening(Shell *shell, const View *view) {
    const Story *story = story_of_view(view);
    if (story)
        show_passage(shell,
                     (Reading){story->opening, portrait_sprite(shell, view->hero.kind, false),
                               reason_of(story, view->hero.kind)});
}

void journal_show_note(Shell *shell, const View *view, int note) {
    Passage own = {view->title[0] ? view->title : "A note", view->note};
    show_passage(shell, (Reading){view->note[0] ? own : story_of_view(view)->notes[note],
                                  shell_sprite(shell, "item/note"), NULL});
}

/* `known` and `carried` have a bit for each note. */
typedef struct {
    const Story *story;
    int known;
    int carried;
    const Passage *reason; /* of this run's hero; or NULL */
} Chapter;

typedef struct {
    Chapter chapters[STORY_COUNT];
    int count;
} Journal;

/* A run passes only half of the Deep Well's regions, so the player is told which to choose. */
static void add_missing(Page *page, const Story *story, int note) {
    page_text(page, COLOUR_MUTED, story->missing);
    for (int i = 0; story == deep_well.story && i < deep_well.floor_count; i++) {
        const FloorPlan *floor = &deep_well.floors[i];
        if (note < floor->first_note || note >= floor->first_note + floor->notes)
            continue;
        page_gap(page);
        page_add(page, (Paragraph){0}, "Look in the %s, on floor %d.", theme_names[floor->theme],
                 floor->place.depth);
    }
}

/* `note` is -1 for the opening. */
static void add_text(Page *page, const Chapter *chapter, int note) {
    const Story *story = chapter->story;
    if (note >= 0 && !(chapter->known & 1 << note)) {
        add_missing(page, story, note);
        return;
    }
    add_passage(page, note < 0 ? &story->opening : &story->notes[note]);
    if (note < 0)
        add_passage(page, chapter->reason);
}

static void add_chapter(Dialog *dialog, const Chapter *chapter, int *rows) {
    const Story *story = chapter->story;
    int pointed = dialog->menu.cursor - *rows;
    menu_add(&dialog->menu, (MenuRow){.label = story->title, .readable = true});
    for (int note = 0; note < story->note_count; note++) {
        bool known = chapter->known & 1 << note;
        menu_add(&dialog->menu,
                 (MenuRow){.label = known ? story->notes[note].title : "A missing page",
                           .value = chapter->carried & 1 << note ? "✓" : NULL,
                           .readable = known});
    }
    if (pointed >= 0 && pointed <= story->note_count)
        add_text(&dialog->page, chapter, pointed - 1);
    *rows += 1 + story->note_count;
}

static void fill_journal(Shell *shell, void *state, Dialog *dialog) {
    const Journal *journal = state;
    int found = 0, carried = 0, total = 0, rows = 0;
    for (int i = 0; i < journal->count; i++) {
        const Chapter *chapter = &journal->chapters[i];
        found += hero_note_count(&(Hero){.notes = chapter->known});
        carried += hero_note_count(&(Hero){.notes = chapter->carried});
        total += chapter->story->note_count;
        add_chapter(dialog, chapter, &rows);
    }
    dialog->icon = shell_sprite(shell, "item/note");
    dialog_set_title(dialog, "Journal");
    if (total > 0)
        text_append(dialog->title, sizeof dialog->title, ": %d of %d notes", found, total);
    if (carried > 0)
        text_append(dialog->title, sizeof dialog->title, ", %d in this run (✓)", carried);
}

static Journal *open_empty(Shell *shell) {
    static const DialogType type = {
        .width = DIALOG_WIDE, .menu_width = 190, .closed_by = ACTION_JOURNAL, .fill = fill_journal};
    return dialog_open(shell, &type, sizeof(Journal));
}

/* The main story always shows, and another once any of it is found. */
void journal_open(Shell *shell) {
    Journal *journal = open_empty(shell);
    for (int i = 0; i < STORY_COUNT; i++) {
        Chapter chapter = {stories[i], journal_notes(stories[i]), 0, NULL};
        if (i == 0 || chapter.known != 0)
            journal->chapters[journal->count++] = chapter;
    }
}

void journal_open_for(Shell *shell, const View *view) {
    const Story *story = story_of_view(view);
    int carried = view->note[0] ? 0 : view->hero.notes; /* a level's own are not the story's */
    if (story)
        *open_empty(shell) = (Journal){
            {{story, journal_notes(story) | carried, carried, reason_of(story, view->hero.kind)}},
            1};
}

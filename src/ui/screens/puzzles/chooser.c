#include "ui/screens/puzzles/chooser.h"

#include "engine/levels/collection/collection.h"
#include "ui/screens/puzzles/puzzling.h"
#include "ui/shell/dialog.h"

typedef enum { STANDING_UNSOLVED, STANDING_SOLVED, STANDING_AT_PAR } PuzzleStanding;

typedef struct {
    PuzzleName name;
    char title[TITLE_SIZE];
    char detail[2 * LINE_SIZE];
    PuzzleStanding standing;
} Entry;

static void tell_best(PuzzleBest best, char *text, size_t size) {
    if (best.unaided > 0)
        text_append(text, size, " Your best is %d.", best.unaided);
    else if (best.turns > 0)
        text_append(text, size, " You took %d, with help.", best.turns);
}

static Entry entry_for(int puzzle) {
    const BuiltInMap *map = &built_in_puzzles.maps[puzzle];
    Level level = built_in_load(map);
    Entry entry = {0};
    text_copy(entry.name.text, sizeof entry.name.text, map->name);
    text_copy(entry.title, sizeof entry.title, level.title);
    PuzzleBest best = puzzle_best(&entry.name);
    if (best.turns > 0)
        entry.standing =
            best.unaided > 0 && best.unaided <= level.par ? STANDING_AT_PAR : STANDING_SOLVED;
    goal_write(&level.goal, entry.detail, sizeof entry.detail);
    text_append(entry.detail, sizeof entry.detail, ". Par is %d turns.", level.par);
    tell_best(best, entry.detail, sizeof entry.detail);
    level_free(&level);
    return entry;
}

static void play_puzzle(Choice choice) {
    Entry entry = entry_for(choice.index);
    puzzling_open_named(choice.shell, &entry.name);
}

static void fill_chapter(Shell *shell, void *state, Dialog *dialog) {
    static const char *const marks[] = {"", "solved", "✓ par"};
    const PuzzleChapter *chapter = &puzzle_chapters[*(int *)state];
    dialog_set_heading(dialog, shell, chapter->icon, chapter->title);
    for (int i = 0; i < chapter->count; i++) {
        Entry entry = entry_for(chapter->first + i);
        char label[LINE_SIZE];
        text_format(label, sizeof label, "%d. %s", chapter->first + i + 1, entry.title);
        menu_add(&dialog->menu, (MenuRow){.label = label,
                                          .value = marks[entry.standing],
                                          .detail = entry.detail,
                                          .index = chapter->first + i,
                                          .choose = play_puzzle});
    }
}

typedef struct {
    int solved, at_par;
    int first_unsolved; /* within the chapter; its count if there is none */
} Progress;

static Progress progress_in(const PuzzleChapter *chapter) {
    Progress progress = {.first_unsolved = chapter->count};
    for (int i = chapter->count - 1; i >= 0; i--) {
        PuzzleStanding standing = entry_for(chapter->first + i).standing;
        progress.solved += standing != STANDING_UNSOLVED;
        progress.at_par += standing == STANDING_AT_PAR;
        if (standing == STANDING_UNSOLVED)
            progress.first_unsolved = i;
    }
    return progress;
}

static void open_chapter(Choice choice) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill_chapter};
    const PuzzleChapter *chapter = &puzzle_chapters[choice.index];
    *(int *)dialog_open(choice.shell, &type, sizeof(int)) = choice.index;
    dialog_start_at(choice.shell, progress_in(chapter).first_unsolved % chapter->count, 0);
}

static void play_daily(Shell *shell) {
    PuzzleName name = puzzle_name_of_today();
    puzzling_open_named(shell, &name);
}

static void add_daily(Menu *menu, const Shell *shell) {
    PuzzleName name = puzzle_name_of_today();
    PuzzleBest best = puzzle_best(&name);
    char detail[LINE_SIZE] = "A new one each day, the same for everyone.";
    tell_best(best, detail, sizeof detail);
    menu_add(menu, (MenuRow){.label = "Daily puzzle",
                             .icon = shell_sprite(shell, "item/hourglass"),
                             .value = best.turns > 0 ? "solved" : "",
                             .detail = detail,
                             .open = play_daily});
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    (void)state;
    int solved = 0;
    for (int i = 0; i < PUZZLE_CHAPTER_COUNT; i++) {
        const PuzzleChapter *chapter = &puzzle_chapters[i];
        Progress progress = progress_in(chapter);
        char value[32];
        text_format(value, sizeof value, "%s%d of %d",
                    progress.at_par == chapter->count ? "✓ " : "", progress.solved, chapter->count);
        menu_add(&dialog->menu, (MenuRow){.label = chapter->title,
                                          .icon = shell_sprite(shell, chapter->icon),
                                          .value = value,
                                          .detail = chapter->blurb,
                                          .index = i,
                                          .choose = open_chapter});
        solved += progress.solved;
    }
    add_daily(&dialog->menu, shell);
    dialog_set_heading(dialog, shell, "ui/key", "Puzzles");
    text_append(dialog->title, sizeof dialog->title, ": %d of %d solved", solved,
                built_in_puzzles.count);
}

void chooser_open(Shell *shell) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill};
    dialog_open(shell, &type, 0);
    int chapter = 0;
    while (chapter < PUZZLE_CHAPTER_COUNT &&
           progress_in(&puzzle_chapters[chapter]).solved == puzzle_chapters[chapter].count)
        chapter++;
    dialog_start_at(shell, chapter, 0);
}

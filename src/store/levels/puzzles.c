#include "store/levels/puzzles.h"

#include "engine/levels/collection/collection.h"
#include "engine/levels/spelling.h"
#include "solver/daily.h"
#include "store/runs/seeds.h"
#include "system/disk.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#define DAILY "daily"
#define HINTED "-hinted"

enum { FIRST_DATE = 10000101, LAST_DATE = 99991231, MOST_TURNS = 1000000 };

PuzzleName puzzle_name_of_today(void) {
    PuzzleName name;
    text_format(name.text, sizeof name.text, DAILY "-%" PRIu64, daily_seed(time(NULL)));
    return name;
}

static bool read_date(const PuzzleName *name, uint64_t *date) {
    size_t length = strlen(DAILY "-");
    return strncmp(name->text, DAILY "-", length) == 0 &&
           text_to_number(name->text + length, date) && *date >= FIRST_DATE && *date <= LAST_DATE;
}

bool puzzle_name_read(const char *typed, PuzzleName *name, Error *error) {
    text_copy_plain(name->text, sizeof name->text, typed, strlen(typed));
    for (char *letter = name->text; *letter; letter++)
        *letter = (char)(*letter == ' ' || *letter == '_' ? '-' : tolower((unsigned char)*letter));
    if (strcmp(name->text, DAILY) == 0)
        *name = puzzle_name_of_today();
    uint64_t date = 0;
    if (read_date(name, &date) || collection_find(name->text) >= 0)
        return true;
    Spelling spelling = {.typed = name->text};
    for (int i = 0; i <= built_in_puzzles.count && strlen(name->text) <= SPELLING_MAX_LENGTH; i++)
        spelling_offer(&spelling, i > 0 ? built_in_puzzles.maps[i - 1].name : DAILY);
    if (spelling.nearest)
        return error_set(error, "there is no puzzle \"%s\"; did you mean \"%s\"?", name->text,
                         spelling.nearest);
    return error_set(error, "there is no puzzle \"%s\"; give daily, or a name from --catalogue",
                     name->text);
}

void puzzle_load(const PuzzleName *name, Bytes *text) {
    char daily[DAILY_TEXT_SIZE];
    uint64_t date = 0;
    const char *file = daily;
    if (read_date(name, &date))
        daily_puzzle_write(date, daily);
    else
        file = built_in_find(&built_in_puzzles, name->text)->text;
    bytes_append(text, file, strlen(file));
}

/* Each result is an empty file of its own, puzzles/NAME/TURNS, so that nothing is ever rewritten
 * and two copies of the game cannot undo each other's. */
static bool folder_of(const PuzzleName *name, Path *folder, Error *error) {
    return paths_data(path_format("puzzles/%s", name->text).text, folder, error);
}

static void lower(int *best, int turns) {
    if (*best == 0 || turns < *best)
        *best = turns;
}

static void read_result(const char *file, void *state) {
    PuzzleBest *best = state;
    char *rest = NULL;
    long turns = isdigit((unsigned char)file[0]) ? strtol(file, &rest, 10) : 0;
    if (turns < 1 || turns > MOST_TURNS || (rest[0] && strcmp(rest, HINTED) != 0))
        return;
    lower(&best->turns, (int)turns);
    if (!rest[0])
        lower(&best->unaided, (int)turns);
}

PuzzleBest puzzle_best(const PuzzleName *name) {
    PuzzleBest best = {0};
    Path folder;
    Error no_folder;
    if (folder_of(name, &folder, &no_folder))
        disk_visit_sorted(folder.text, read_result, &best);
    return best;
}

bool puzzle_note_solved(const PuzzleName *name, int turns, bool hinted, Error *error) {
    PuzzleBest best = puzzle_best(name);
    int to_beat = hinted ? best.turns : best.unaided;
    Path folder;
    if (to_beat > 0 && to_beat <= turns)
        return true;
    if (!folder_of(name, &folder, error))
        return false;
    Path result = path_format("%s/%d%s", folder.text, turns, hinted ? HINTED : "");
    return paths_make_parents(result.text, error) &&
           file_replace(result.text, &(Bytes){0}, NULL, error);
}

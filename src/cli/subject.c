#include "cli/subject.h"

#include "engine/levels/prospects.h"

#include <string.h>

int subject_count(const Options *options) {
    return options_have(options, OPTION_PUZZLE) ? 1 : options->level_count;
}

/* The reader cannot know of a hero who is named on the command line. */
static void drop_false_prospect(const Options *options, const Level *level, Diagnostics *list) {
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (!list->items[i].of_prospect ||
            prospect_of(level, level_hero(level, options->setup)).kind != PROSPECT_OPEN)
            list->items[kept++] = list->items[i];
    list->count = kept;
}

Subject subject_read(const Options *options, int index, uint64_t seed, Level *level) {
    Subject subject = {.ok = true};
    const char *name = options->puzzle.text;
    if (options_have(options, OPTION_PUZZLE)) {
        puzzle_load(&options->puzzle, &subject.text);
    } else {
        name = options->levels[index];
        subject.ok = level_file_load(name, &subject.text, &subject.diagnostics);
        name = level_file_is_code(name) ? SHARE_CODE_NAME : name;
    }
    text_copy_plain(subject.name, sizeof subject.name, name, strlen(name));
    subject.ok = subject.ok && level_parse(subject.text.items, (size_t)subject.text.count, seed,
                                           level, &subject.diagnostics);
    if (subject.ok)
        drop_false_prospect(options, level, &subject.diagnostics);
    return subject;
}

Level subject_level(const Subject *subject, uint64_t seed) {
    Diagnostics already_shown = {0};
    Level level;
    if (!level_parse(subject->text.items, (size_t)subject->text.count, seed, &level,
                     &already_shown))
        abort(); /* no seed changes whether a level can be read */
    ARRAY_FREE(already_shown);
    return level;
}

void subject_free(Subject *subject) {
    ARRAY_FREE(subject->text);
    ARRAY_FREE(subject->diagnostics);
}

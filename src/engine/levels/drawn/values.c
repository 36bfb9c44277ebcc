#include "engine/levels/drawn/values.h"

#include "engine/levels/drawn/phrases.h"
#include "engine/levels/spelling.h"

#include <string.h>

enum { MOST_TURNS_TO_SURVIVE = 9999, BLESSING_MOST_STRENGTH = 99 };

/* What people write, besides the goals' own names. */
static const struct {
    const char *words;
    GoalKind kind;
} other_goal_names[] = {
    {"exit", GOAL_STAIRS},
    {"stairs with prize", GOAL_PRIZE},
    {"stairs with the prize", GOAL_PRIZE},
    {"kill", GOAL_MONSTERS},
    {"kill all", GOAL_MONSTERS},
    {"clear", GOAL_MONSTERS},
    {"every monster dead", GOAL_MONSTERS},
};

/* The index of that name; or `count`, after an error that lists them or suggests one. */
static int read_name(Scanner written, const char *const *names, int count, const char *what,
                     Report *report) {
    char typed[SPELLING_MAX_LENGTH + 1];
    scanner_copy_small(&written, typed, sizeof typed);
    int found = name_index(names, count, typed);
    if (found < count)
        return found;
    Spelling spelling = {.typed = typed};
    char all[128] = "";
    for (int i = 0; i < count; i++) {
        spelling_offer(&spelling, names[i]);
        text_append(all, sizeof all, "%s%s", i == 0 ? "" : i < count - 1 ? ", " : " or ", names[i]);
    }
    if (spelling.nearest)
        report_error(report, written.place, "\"%s\" is not %s; did you mean \"%s\"?",
                     report_quote(written).text, what, spelling.nearest);
    else
        report_error(report, written.place, "\"%s\" is not %s; write %s",
                     report_quote(written).text, what, all);
    return count;
}

static void read_survival(Scanner turns, Goal *goal, Report *report) {
    Place place = turns.place;
    goal->kind = GOAL_SURVIVE;
    bool read = scanner_number(&turns, &goal->last_turn);
    if (scanner_accept(&turns, "turn"))
        scanner_accept(&turns, "s");
    if (!read || !scanner_done(&turns) || goal->last_turn < 1 ||
        goal->last_turn > MOST_TURNS_TO_SURVIVE)
        report_error(report, place, "say for how many turns, from 1 to %d, as in \"survive 5\"",
                     MOST_TURNS_TO_SURVIVE);
}

void value_read_goal(Scanner value, Goal *goal, Report *report) {
    phrase_skip_article(&value);
    if (scanner_accept(&value, goal_names[GOAL_SURVIVE])) {
        read_survival(value, goal, report);
        return;
    }
    char typed[SPELLING_MAX_LENGTH + 1];
    scanner_copy_small(&value, typed, sizeof typed);
    for (int i = 0; i < COUNT_OF(other_goal_names); i++) {
        if (strcmp(typed, other_goal_names[i].words) == 0) {
            goal->kind = other_goal_names[i].kind;
            return;
        }
    }
    goal->kind =
        (GoalKind)(read_name(value, goal_names, GOAL_COUNT, "a goal", report) % GOAL_COUNT);
}

void value_read_hero(Scanner value, HeroKind *hero, Report *report) {
    const char *names[HERO_COUNT];
    for (HeroKind kind = 0; kind < HERO_COUNT; kind++)
        names[kind] = hero_info(kind)->name;
    phrase_skip_article(&value);
    *hero = (HeroKind)(read_name(value, names, HERO_COUNT, "a hero", report) % HERO_COUNT);
}

/* Skips an arrow of any kind before it. */
static Scanner take_word(Scanner *text) {
    while (!scanner_done(text) && !character_is_letter(scanner_peek(text)))
        scanner_take(text);
    Scanner word = *text;
    while (character_is_letter(scanner_peek(text)))
        scanner_take(text);
    word.end = text->at;
    return word;
}

static Scanner take_word_after(Scanner *text, const char *filler) {
    Scanner word = take_word(text);
    Scanner rest = word;
    return scanner_accept(&rest, filler) && scanner_done(&rest) ? take_word(text) : word;
}

bool value_read_blessing(Scanner value, Blessing *blessing, Report *report) {
    Scanner rest = value;
    Scanner first = take_word_after(&rest, "when");
    Scanner second = take_word_after(&rest, "then");
    Override strength = {0};
    strength.given = scanner_number(&rest, &strength.value);
    if (scanner_done(&second) || !scanner_done(&rest))
        return report_error(report, value.place,
                            "expected a blessing such as \"dodge -> guard\", found \"%s\"",
                            report_quote(value).text);
    int when = read_name(first, blessing_when_names, BLESSING_WHENS, "a when", report);
    int then = read_name(second, blessing_then_names, BLESSING_THENS, "a then", report);
    if (when == BLESSING_WHENS || then == BLESSING_THENS)
        return false;
    *blessing = blessing_numbered(when * BLESSING_THENS + then);
    if (blessing->strength == 0)
        return report_error(report, value.place,
                            "there is no blessing \"%s\"; --catalogue lists those that there are",
                            report_quote(value).text);
    if (strength.given && (strength.value < 1 || strength.value > BLESSING_MOST_STRENGTH))
        return report_error(report, value.place, "a blessing's strength is from 1 to %d",
                            BLESSING_MOST_STRENGTH);
    if (strength.given)
        blessing->strength = strength.value;
    return true;
}

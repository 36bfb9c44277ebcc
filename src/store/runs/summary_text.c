#include "store/runs/summary_text.h"

#include "base/text.h"
#include "system/clock.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>

static void write_game(const Summary *summary, char *text, size_t size) {
    const char *name = summary->source == SOURCE_TUTORIAL ? "tutorial" : mode_names[summary->mode];
    if (summary->well == WELL_DEEP)
        name = "Deep Well";
    text_format(text, size, "%s%s", summary->daily ? "daily " : "", name);
    text[0] = (char)toupper(text[0]);
    if (summary->hero.kind != HERO_VILLAGER)
        text_append(text, size, " as the %s", hero_info(summary->hero.kind)->name);
    int vows = vows_count(summary->vows);
    if (vows > 0)
        text_append(text, size, " +%d vow%s", vows, vows == 1 ? "" : "s");
    if (summary_has_chosen_size(summary))
        text_append(text, size, " %dx%d", summary->width, summary->height);
    if (summary->difficulty != DIFFICULTY_NORMAL && summary->mode != MODE_ROOMS)
        text_append(text, size, " (%s)", difficulty_names[summary->difficulty]);
    for (Extra extra = 0; extra < EXTRA_COUNT && summary->extras != ALL_EXTRAS; extra++)
        if (extras_have(summary->extras, extra))
            text_append(text, size, " +%s", extra_names[extra]);
    if (summary->extras == ALL_EXTRAS)
        text_append(text, size, " +all");
    if (summary->source == SOURCE_FILE) {
        char level[TITLE_SIZE];
        summary_name_level(summary, level, sizeof level);
        text_append(text, size, ": %s", level[0] ? level : "a level file");
    }
}

static void write_outcome(const Summary *summary, char *text, size_t size) {
    static const char *const verbs[STATE_COUNT] = {[STATE_PLAYING] = "under way",
                                                   [STATE_WON] = "won",
                                                   [STATE_DEAD] = "died",
                                                   [STATE_QUIT] = "quit"};
    text_copy(text, size, verbs[summary->state]);
    if ((summary->mode == MODE_EXPEDITION || extras_have(summary->extras, EXTRA_ROOMS)) &&
        summary->state != STATE_WON)
        text_append(text, size, " on floor %d", summary->depth);
    if (summary->cause[0])
        text_append(text, size, " (%s)", summary->cause);
    text_append(text, size, " after %d turn%s", summary->turn, summary->turn == 1 ? "" : "s");
}

static void write_death(const char *cause, char *text, size_t size) {
    static const char *const deaths[][2] = {
        {"starvation", "Starved"},           {"gave up", "Gave up"},
        {"deep water", "Drowned"},           {"fire", "Burned to death"},
        {"vent", "Scalded by a vent"},       {"dust", "Caught in a burst of dust"},
        {"bomb", "Killed by your own bomb"}, {"enemies", "Killed in an ambush"},
    };
    MonsterKind killer = monster_named(cause);
    const char *article = cause[0] && strchr("aeiou", cause[0]) ? "an" : "a";
    text_format(text, size, "Killed by %s %s",
                killer != MONSTER_COUNT && monster_info(killer)->guardian ? "the" : article, cause);
    for (int i = 0; i < COUNT_OF(deaths); i++)
        if (strcmp(cause, deaths[i][0]) == 0)
            text_copy(text, size, deaths[i][1]);
}

static void write_fate(const Summary *summary, char *text, size_t size) {
    bool has_floors = summary->mode == MODE_EXPEDITION && summary->source != SOURCE_FILE;
    if (summary->state == STATE_DEAD)
        write_death(summary->cause, text, size);
    else
        text_copy(text, size, summary->state == STATE_WON ? "Won" : "Turned back");
    if (summary->state != STATE_WON && (has_floors || summary->depth > 1))
        text_append(text, size, " on floor %d,", summary->depth);
    text_append(text, size, " after %d turn%s.", summary->turn, summary->turn == 1 ? "" : "s");
}

static void write_route(const Summary *summary, char *text, size_t size) {
    Theme chosen[MOST_DEPTH];
    int count = 0;
    for (int i = 1; i < summary->route_length; i++) {
        Theme region = summary->route[i].region;
        bool had_another = campaign_floor(&deep_well, (FloorPlace){.depth = i + 1, .branch = 1});
        if (had_another && region != summary->route[i - 1].region)
            chosen[count++] = region;
    }
    for (int i = 0; i < count; i++) {
        const char *joint = i == count - 1 ? " and " : ", ";
        text_append(text, size, "%sthe %s", i > 0 ? joint : "", theme_names[chosen[i]]);
    }
}

static void write_marks(Marks marks, char *text, size_t size) {
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        if (marks.has[mark])
            text_append(text, size, "%s%s", text[0] ? ", " : "", mark_names[mark]);
}

SummaryText summary_text(const Summary *summary) {
    SummaryText text = {0};
    write_game(summary, text.game, sizeof text.game);
    write_outcome(summary, text.outcome, sizeof text.outcome);
    write_fate(summary, text.fate, sizeof text.fate);
    write_route(summary, text.route, sizeof text.route);
    write_marks(summary->marks, text.marks, sizeof text.marks);
    time_t seconds = (time_t)(summary->played_at / 1000);
    struct tm local;
    if (!clock_local_date(seconds, &local) ||
        strftime(text.date, sizeof text.date, "%Y-%m-%d %H:%M", &local) == 0)
        text.date[0] = '\0';
    if (summary->edition > 0)
        text_format(text.seed, sizeof text.seed, "edition %d, ", summary->edition);
    text_append(text.seed, sizeof text.seed, "seed %" PRIu64, summary->seed);
    text_format(text.result, sizeof text.result, "Stepwell, %s: %s, score %d, %s", text.game,
                text.outcome, summary->score, text.seed);
    if (text.marks[0])
        text_append(text.result, sizeof text.result, " (unranked: %s)", text.marks);
    return text;
}

const char *summary_text_seed_part(const char *text) {
    /* A level's title comes earlier, and may hold anything. */
    for (const char *next = strstr(text, ", seed "); next; next = strstr(next + 1, ", seed "))
        text = next;
    return text;
}

#include "cli/figures.h"

#include "base/text.h"
#include "engine/describe.h"
#include "store/codecs/json_parts.h"

#include <stdio.h>

/* One that has nothing to divide by is left out of the table, and is null in JSON. */
typedef struct {
    const char *key, *label;
    int64_t part, whole;
    bool is_share;
} Figure;

enum { FIGURE_COUNT = 14 };

typedef struct {
    Figure items[FIGURE_COUNT];
} Figures;

/* Over all pairs of won games: the kinds that both met, of those that either met. */
static Figure shared_kinds(const Tally *tally) {
    Figure figure = {"shared_kinds_percent", "monster kinds that two wins share", 0, 0, true};
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++) {
        int64_t met = tally->won_measures.kinds_met[kind];
        figure.part += met * (met - 1) / 2;
        figure.whole += met * (met - 1) / 2 + met * (tally->won - met);
    }
    return figure;
}

typedef struct {
    int64_t wins;
    char name[CAUSE_SIZE];
} Extreme;

static Extreme commonest_blessing(const Measures *won) {
    Extreme commonest = {0};
    for (int number = 0; number < BLESSING_WHENS * BLESSING_THENS; number++) {
        Blessing blessing = blessing_numbered(number);
        if (won->blessings_held[blessing.when][blessing.then] <= commonest.wins)
            continue;
        commonest.wins = won->blessings_held[blessing.when][blessing.then];
        text_copy(commonest.name, sizeof commonest.name, describe_blessing(blessing).title);
    }
    return commonest;
}

static void note_if_rarer(Extreme *rarest, int64_t wins, const char *half, const char *name) {
    if (wins >= rarest->wins)
        return;
    rarest->wins = wins;
    text_format(rarest->name, sizeof rarest->name, "%s %s", half, name);
}

static Extreme rarest_half(const Measures *won) {
    Extreme rarest = {.wins = INT64_MAX};
    for (int when = 0; when < BLESSING_WHENS; when++)
        note_if_rarer(&rarest, won->whens_held[when], "when", blessing_when_names[when]);
    for (int then = 0; then < BLESSING_THENS; then++)
        note_if_rarer(&rarest, won->thens_held[then], "then", blessing_then_names[then]);
    return rarest;
}

static Figures figures_of(const Tally *tally) {
    const Measures *all = &tally->measures;
    const Measures *won = &tally->won_measures;
    int64_t commonest = commonest_blessing(won).wins;
    int blessed_wins = commonest > 0 ? tally->won : 0;
    return (Figures){{
        {"threatened_percent", "turns on which a step would hurt", all->threatened_turns,
         all->turns, true},
        {"calm_percent", "turns with no monster within 3", all->calm_turns, all->turns, true},
        {"deaths_not_by_blow_percent", "monster deaths not by a blow",
         all->monster_deaths - all->deaths_by_blow, all->monster_deaths, true},
        {"largest_cause_percent", "largest cause of death",
         tally->deaths.count > 0 ? tally->deaths.items[0].count : 0,
         tally->games - tally->won - tally->stuck, true},
        {"moves_in_a_win", "uses of the move, in a win", won->move_uses, tally->won, false},
        {"tools_in_a_win", "uses of tools, in a win", won->tool_uses, tally->won, false},
        {"uses_in_a_win", "the two together", won->move_uses + won->tool_uses, tally->won, false},
        {"wheels_in_a_win", "sluices and drains, in a win", won->wheel_uses, tally->won, false},
        {"firings_in_a_win", "blessings fired, in a win", won->firings, tally->won, false},
        {"chains_in_a_win", "turns with several, in a win", won->chains, tally->won, false},
        {"gold_unspent_percent", "gold never spent, in wins", won->gold_found - won->gold_spent,
         won->gold_found, true},
        shared_kinds(tally),
        {"commonest_blessing_percent", "wins with the commonest blessing", commonest, blessed_wins,
         true},
        {"rarest_half_percent", "wins with the rarest when or then", rarest_half(won).wins,
         blessed_wins, true},
    }};
}

static double value_of(const Figure *figure) {
    return (figure->is_share ? 100.0 : 1.0) * (double)figure->part / (double)figure->whole;
}

void figures_print(const Tally *tally) {
    Figures figures = figures_of(tally);
    puts("\nPlay");
    for (int i = 0; i < FIGURE_COUNT; i++) {
        const Figure *figure = &figures.items[i];
        if (figure->whole > 0)
            printf("  %-36s %6.1f%s\n", figure->label, value_of(figure),
                   figure->is_share ? "%" : "");
    }
    Extreme commonest = commonest_blessing(&tally->won_measures);
    if (commonest.wins > 0)
        printf("  commonest: %s; rarest: %s\n", commonest.name,
               rarest_half(&tally->won_measures).name);
}

json_t *figures_json(const Tally *tally) {
    Figures figures = figures_of(tally);
    Extreme commonest = commonest_blessing(&tally->won_measures);
    Extreme rarest = rarest_half(&tally->won_measures);
    json_t *object =
        json_pack("{s:s?, s:s?}", "commonest_blessing", commonest.wins > 0 ? commonest.name : NULL,
                  "rarest_half", commonest.wins > 0 ? rarest.name : NULL);
    for (int i = 0; i < FIGURE_COUNT; i++) {
        const Figure *figure = &figures.items[i];
        object = json_with_fields(
            object, json_pack("{s:o}", figure->key,
                              figure->whole > 0 ? json_real(value_of(figure)) : json_null()));
    }
    return object;
}

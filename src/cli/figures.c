#include "cli/figures.h"

#include "store/codecs/json_parts.h"

#include <stdio.h>

/* One that has nothing to divide by is left out of the table, and is null in JSON. */
typedef struct {
    const char *key, *label;
    int64_t part, whole;
    bool is_share;
} Figure;

enum { FIGURE_COUNT = 13 };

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
    int64_t commonest, rarest_half;
} Spread;

static Spread spread_of_blessings(const Measures *won) {
    int64_t halves[BLESSING_WHENS + BLESSING_THENS] = {0};
    Spread spread = {0, INT64_MAX};
    for (int when = 0; when < BLESSING_WHENS; when++) {
        for (int then = 0; then < BLESSING_THENS; then++) {
            int64_t held = won->blessings_held[when][then];
            halves[when] += held;
            halves[BLESSING_WHENS + then] += held;
            spread.commonest = held > spread.commonest ? held : spread.commonest;
        }
    }
    for (int i = 0; i < COUNT_OF(halves); i++)
        spread.rarest_half = halves[i] < spread.rarest_half ? halves[i] : spread.rarest_half;
    return spread;
}

static Figures figures_of(const Tally *tally) {
    const Measures *all = &tally->measures;
    const Measures *won = &tally->won_measures;
    Spread spread = spread_of_blessings(won);
    int blessed_wins = spread.commonest > 0 ? tally->won : 0;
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
        {"wheels_in_a_win", "sluices and drains, in a win", won->wheel_uses, tally->won, false},
        {"firings_in_a_win", "blessings fired, in a win", won->firings, tally->won, false},
        {"chains_in_a_win", "turns with several, in a win", won->chains, tally->won, false},
        {"gold_unspent_percent", "gold never spent, in wins", won->gold_found - won->gold_spent,
         won->gold_found, true},
        shared_kinds(tally),
        {"commonest_blessing_percent", "wins with the commonest blessing", spread.commonest,
         blessed_wins, true},
        {"rarest_half_percent", "the rarest when or then, a win", spread.rarest_half, blessed_wins,
         true},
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
}

static json_t *regions_json(const Tally *tally) {
    json_t *regions = json_object();
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        if (tally->measures.regions[theme] > 0)
            regions = json_with_fields(regions,
                                       json_pack("{s:{s:I, s:I}}", theme_names[theme], "reached",
                                                 (json_int_t)tally->measures.regions[theme], "won",
                                                 (json_int_t)tally->won_measures.regions[theme]));
    return regions;
}

json_t *figures_json(const Tally *tally) {
    Figures figures = figures_of(tally);
    json_t *object = json_pack("{s:o}", "regions", regions_json(tally));
    for (int i = 0; i < FIGURE_COUNT; i++) {
        const Figure *figure = &figures.items[i];
        object = json_with_fields(
            object, json_pack("{s:o}", figure->key,
                              figure->whole > 0 ? json_real(value_of(figure)) : json_null()));
    }
    return object;
}

#include "cli/report.h"

#include "base/text.h"
#include "cli/figures.h"
#include "cli/routes.h"
#include "store/codecs/json_parts.h"
#include "store/codecs/view_json.h"

#include <inttypes.h>
#include <stdio.h>

static int death_total(const Tally *tally) {
    int total = 0;
    for (int i = 0; i < tally->deaths.count; i++)
        total += tally->deaths.items[i].count;
    return total;
}

static void print_share(const char *name, int64_t part, int64_t whole) {
    printf("  %-26s %9" PRId64 " %6.1f%%\n", name, part,
           whole > 0 ? 100.0 * (double)part / (double)whole : 0.0);
}

static void print_count(const char *name, int64_t count) {
    printf("  %-26s %9" PRId64 "\n", name, count);
}

static void print_heading(const Report *report) {
    const GameSetup *setup = &report->setup;
    int games = report->tally.games;
    printf("%s played %d game%s of %s", bot_names[report->bot], games, games == 1 ? "" : "s",
           mode_names[setup->mode]);
    if (setup->well == WELL_DEEP)
        printf(" in the Deep Well as the %s", hero_info(setup_hero(setup))->name);
    if (setup->vows != 0)
        printf(" under %d vow%s", vows_count(setup->vows), vows_count(setup->vows) == 1 ? "" : "s");
    if (setup->mode != MODE_ROOMS)
        printf(" (%s)", difficulty_names[setup->difficulty]);
    printf(", seeds %" PRIu64 " to %" PRIu64 ", in %.1f s\n", setup->seed,
           setup->seed + (uint64_t)(games - 1), report->seconds);
}

static void print_depths(const Tally *tally) {
    puts("\nDepth reached");
    for (int depth = 1; depth <= MOST_DEPTH; depth++) {
        char name[16];
        text_format(name, sizeof name, "floor %d", depth);
        if (tally->depth_reached[depth] > 0)
            print_share(name, tally->depth_reached[depth], tally->games);
    }
}

void report_print(const Report *report) {
    const Tally *tally = &report->tally;
    int deaths = death_total(tally);
    print_heading(report);
    puts("\nGames");
    print_share("won", tally->won, tally->games);
    print_share("died", deaths, tally->games);
    print_share("stuck", tally->stuck, tally->games);
    if (deaths > 0)
        puts("\nCauses of death");
    for (int i = 0; i < tally->deaths.count; i++)
        print_share(tally->deaths.items[i].cause, tally->deaths.items[i].count, deaths);
    print_depths(tally);
    puts("\nTurns");
    print_count("in all", tally->turns);
    if (tally->won > 0)
        print_count("in a won game, median", tally_median_won_turns(tally));
    if (report->setup.mode != MODE_EXPEDITION)
        return;
    print_share("with a monster in sight", tally->turns_with_monster, tally->turns);
    print_count("that broke their forecast", tally->broken_forecasts);
    figures_print(tally);
    routes_print(report);
}

/* Leaves out what never happened. */
static json_t *with_count(json_t *object, const char *name, json_int_t count) {
    return count > 0 ? json_with_fields(object, json_pack("{s:I}", name, count)) : object;
}

static json_t *deaths_json(const Tally *tally) {
    json_t *deaths = json_object();
    for (int i = 0; i < tally->deaths.count; i++)
        deaths = with_count(deaths, tally->deaths.items[i].cause, tally->deaths.items[i].count);
    return deaths;
}

static json_t *depths_json(const Tally *tally) {
    json_t *depths = json_object();
    for (int depth = 1; depth <= MOST_DEPTH; depth++) {
        char name[12];
        text_format(name, sizeof name, "%d", depth);
        depths = with_count(depths, name, tally->depth_reached[depth]);
    }
    return depths;
}

static json_t *item_counts_json(const int counts[ITEM_COUNT]) {
    json_t *items = json_object();
    for (ItemKind kind = 0; kind < ITEM_COUNT; kind++)
        items = with_count(items, item_info(kind)->name, counts[kind]);
    return items;
}

static json_t *expedition_json(const Tally *tally) {
    json_t *damage = json_object();
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++)
        damage = with_count(damage, monster_info(kind)->name, tally->damage_by[kind]);
    return json_pack(
        "{s:i, s:I, s:i, s:o, s:i, s:o, s:o, s:o}", "broken_forecasts", tally->broken_forecasts,
        "turns_with_monster", (json_int_t)tally->turns_with_monster, "deaths_on_first_floor",
        tally->deaths_on_first_floor, "damage_by", damage, "floors_left", tally->floors_left,
        "items_carried", item_counts_json(tally->items_carried), "items_kept",
        item_counts_json(tally->items_kept), "items_used", item_counts_json(tally->items_used));
}

static const char *hero_name(const GameSetup *setup) {
    return setup->well == WELL_DEEP ? hero_info(setup_hero(setup))->name : NULL;
}

static json_t *well_json(const GameSetup *setup) {
    json_t *denied = json_array();
    for (Denial denial = 0; denial < DENIAL_COUNT; denial++)
        if (setup->denied & 1 << denial)
            denied = json_with_element(denied, json_string(denial_names[denial]));
    return json_pack("{s:s, s:s?, s:o, s:o}", "well", well_names[setup->well], "hero",
                     hero_name(setup), "vows", view_json_vows(setup->well, setup->vows), "denied",
                     denied);
}

json_t *report_json(const Report *report) {
    const Tally *tally = &report->tally;
    const GameSetup *setup = &report->setup;
    json_t *object =
        json_pack("{s:s, s:s, s:s?, s:o, s:i, s:i, s:i, s:o, s:o, s:I, s:o, s:f}", "mode",
                  mode_names[setup->mode], "bot", bot_names[report->bot], "difficulty",
                  setup->mode == MODE_ROOMS ? NULL : difficulty_names[setup->difficulty], "seed",
                  json_sprintf("%" PRIu64, setup->seed), "games", tally->games, "won", tally->won,
                  "stuck", tally->stuck, "deaths", deaths_json(tally), "depth_reached",
                  depths_json(tally), "turns", (json_int_t)tally->turns, "median_won_turns",
                  tally->won > 0 ? json_integer(tally_median_won_turns(tally)) : json_null(),
                  "seconds", report->seconds);
    if (setup->mode == MODE_CAVERN)
        return json_with_fields(object, json_pack("{s:o, s:i, s:i}", "extras",
                                                  view_json_extras(setup->extras), "fights_in_wins",
                                                  tally->fights_in_wins, "fewest_fights_in_a_win",
                                                  tally->fewest_fights_in_a_win));
    if (setup->mode != MODE_EXPEDITION)
        return object;
    object = json_with_fields(json_with_fields(object, well_json(setup)), expedition_json(tally));
    return json_with_fields(json_with_fields(object, figures_json(tally)), routes_json(report));
}

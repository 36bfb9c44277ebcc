/* Measures the balance: balance [GAMES [FIRST_SEED [ROW...]]], where a row is named as it is
 * printed. Exits 1 if a game got stuck or a forecast was broken. */
#include "base/text.h"
#include "bot/tally.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

typedef struct {
    const char *name;
    Mode mode;
    Difficulty difficulty;
    BotKind bot;
    bool detailed;
} Row;

static const Row rows[] = {
    {.name = "rooms", .mode = MODE_ROOMS},
    {.name = "cavern-easy", .mode = MODE_CAVERN, .difficulty = DIFFICULTY_EASY},
    {.name = "cavern", .mode = MODE_CAVERN},
    {.name = "cavern-hard", .mode = MODE_CAVERN, .difficulty = DIFFICULTY_HARD},
    {.name = "easy", .difficulty = DIFFICULTY_EASY},
    {.name = "hard", .difficulty = DIFFICULTY_HARD},
    {.name = "timid", .bot = BOT_TIMID},
    {.name = "brawler", .bot = BOT_BRAWLER},
    {.name = "sneak", .bot = BOT_SNEAK},
    {.name = "careful", .detailed = true},
};

static double percent(int64_t part, int64_t whole) {
    return whole > 0 ? 100.0 * (double)part / (double)whole : 0;
}

static void print_summary(const Row *row, const Tally *tally, double seconds) {
    printf("%-12s won %.1f%%, stuck %d, broken forecasts %d, median win %d turns, %.0f games/s\n",
           row->name, percent(tally->won, tally->games), tally->stuck, tally->broken_forecasts,
           tally_median_won_turns(tally), tally->games / seconds);
    printf("  deaths:");
    for (int i = 0; i < tally->deaths.count; i++)
        printf(" %s %d,", tally->deaths.items[i].cause, tally->deaths.items[i].count);
    printf(" in all %d\n", tally->games - tally->won - tally->stuck);
}

static void print_depths(const Tally *tally) {
    printf("  reached floor:");
    int games = tally->games;
    for (int depth = 1; depth <= village_well.floor_count; depth++) {
        printf(" %d: %.1f%%", depth, percent(games, tally->games));
        games -= tally->depth_reached[depth];
    }
    printf("\n  died on floor 1: %.1f%%; turns with a monster in sight: %.1f%%\n",
           percent(tally->deaths_on_first_floor, tally->games),
           percent(tally->turns_with_monster, tally->turns));
}

static void print_items(const Tally *tally) {
    printf("  %-14s %8s %12s %10s\n", "item", "carried", "floors kept", "uses/game");
    for (ItemKind item = ITEM_SMALL_GOLD; item < ITEM_COUNT; item++)
        if (tally->items_carried[item] > 0)
            printf("  %-14s %7.0f%% %11.1f%% %10.2f\n", item_info(item)->name,
                   percent(tally->items_carried[item], tally->games),
                   percent(tally->items_kept[item], tally->floors_left),
                   (double)tally->items_used[item] / tally->games);
}

static void print_monsters(const Tally *tally) {
    printf("  damage a game:");
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++)
        printf(" %s %.1f%s", monster_info(kind)->name,
               (double)tally->damage_by[kind] / tally->games,
               kind + 1 < MONSTER_COUNT ? "," : "\n");
    printf("  thefts a game: %.2f; alarms: %.2f\n", (double)tally->thefts / tally->games,
           (double)tally->alarms / tally->games);
}

static bool measure(const Row *row, uint64_t games, uint64_t first_seed) {
    Tally tally = {0};
    clock_t start = clock();
    for (uint64_t i = 0; i < games; i++) {
        GameSetup setup = {
            .mode = row->mode, .difficulty = row->difficulty, .seed = first_seed + i};
        tally_play_setup(&tally, setup, row->bot);
    }
    print_summary(row, &tally, (double)(clock() - start + 1) / CLOCKS_PER_SEC);
    if (row->mode == MODE_EXPEDITION)
        print_depths(&tally);
    if (row->detailed) {
        print_monsters(&tally);
        print_items(&tally);
    }
    bool sound = tally.stuck == 0 && tally.broken_forecasts == 0;
    tally_free(&tally);
    return sound;
}

static const Row *row_named(const char *name) {
    for (int i = 0; i < COUNT_OF(rows); i++)
        if (strcmp(rows[i].name, name) == 0)
            return &rows[i];
    return NULL;
}

int main(int argc, char **argv) {
    uint64_t games = 1000;
    uint64_t first_seed = 1;
    bool valid = (argc <= 1 || (text_to_number(argv[1], &games) && games > 0)) &&
                 (argc <= 2 || text_to_number(argv[2], &first_seed));
    for (int i = 3; i < argc; i++)
        valid = valid && row_named(argv[i]);
    if (!valid) {
        fprintf(stderr, "usage: %s [GAMES [FIRST_SEED [ROW...]]]\n", argv[0]);
        return 2;
    }
    bool sound = true;
    for (int i = 0; i < (argc > 3 ? argc - 3 : COUNT_OF(rows)); i++)
        sound = measure(argc > 3 ? row_named(argv[3 + i]) : &rows[i], games, first_seed) && sound;
    return !sound;
}

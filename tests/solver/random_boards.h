/* Small level files of every kind of thing, short of food, so that a plain search can settle them.
 */
#pragma once

#include "base/text.h"
#include "engine/content/glyphs.h"
#include "engine/content/goal.h"
#include "engine/content/traits.h"
#include "engine/grid/rng.h"

#include <string.h>

enum { BOARD_TEXT_SIZE = 2048, BOARD_MOST_CELLS = 20 };

typedef struct {
    char text[BOARD_TEXT_SIZE];
} Board;

#define ADD(board, ...) text_append((board)->text, BOARD_TEXT_SIZE, __VA_ARGS__)

static inline const char *any_item(Rng *rng, bool for_bag) {
    for (;;) {
        const ItemInfo *info = item_info((ItemKind)rng_range(rng, ITEM_NONE + 1, ITEM_COUNT - 1));
        if (!for_bag || info->item_class != CLASS_COUNTED)
            return info->name;
    }
}

static inline const char *any_terrain(Rng *rng) {
    for (;;) {
        Terrain terrain = (Terrain)rng_range(rng, 0, TERRAIN_COUNT - 1);
        if (terrain_is_of_mode(MODE_EXPEDITION, terrain))
            return terrain_info(terrain)->name;
    }
}

static inline void add_monster(Board *board, Rng *rng, char letter) {
    ADD(board, "%c = %s", letter,
        monster_info((MonsterKind)rng_range(rng, 0, MONSTER_COUNT - 1))->name);
    if (rng_percent(rng, 15))
        ADD(board, ", asleep");
    if (rng_percent(rng, 15))
        ADD(board, ", %s", trait_names[rng_range(rng, TRAIT_NONE + 1, TRAIT_COUNT - 1)]);
    if (rng_percent(rng, 15))
        ADD(board, ", carrying %s", rng_percent(rng, 50) ? "key" : "ration 2");
    ADD(board, "\n");
}

static inline void add_hero(Board *board, Rng *rng) {
    ADD(board, "food = %d\n", rng_range(rng, 3, 7));
    ADD(board, "health = %d\n", rng_percent(rng, 50) ? 1 : rng_range(rng, 2, 12));
    ADD(board, "potions = %d\n", rng_percent(rng, 10));
    if (rng_percent(rng, 40))
        ADD(board, "hero = %s\n", hero_info((HeroKind)rng_range(rng, 1, HERO_COUNT - 1))->name);
    if (rng_percent(rng, 25))
        ADD(board, "bag = %s\n", any_item(rng, true));
    Blessing blessing = blessing_numbered(rng_range(rng, 0, BLESSING_WHENS * BLESSING_THENS - 1));
    if (blessing.strength > 0 && blessing_effect(blessing).then != THEN_FEED &&
        rng_percent(rng, 30))
        ADD(board, "blessings = %s -> %s\n", blessing_when_names[blessing.when],
            blessing_then_names[blessing.then]);
}

/* `musts` each get a cell of their own, and the rest are drawn from `fillers`. */
static inline void add_rows(Board *board, Rng *rng, const char *musts, const char *fillers) {
    int width = rng_range(rng, 3, 5);
    int height = rng_range(rng, 2, 4);
    char cells[BOARD_MOST_CELLS] = {0};
    while (*musts) {
        char *cell = &cells[rng_range(rng, 0, width * height - 1)];
        if (!*cell)
            *cell = *musts++;
    }
    for (int i = 0; i < width * height; i++)
        ADD(board, "%c%s",
            cells[i] ? cells[i] : fillers[rng_range(rng, 0, (int)strlen(fillers) - 1)],
            i % width == width - 1 ? "\n" : "");
}

/* `kind` is puzzle, expedition or cavern. */
static inline Board random_board(const char *kind, int number) {
    static const char *const goals[] = {"stairs", "stairs", "prize", "monsters", "survive 4"};
    static const char *const musts[] = {"@<1", "@<12", "@<1*", "@1", "@12"};
    Rng rng = rng_stream((uint64_t)number, STREAM_FLOOR, kind[0]);
    Board board = {""};
    if (strcmp(kind, "cavern") == 0) {
        ADD(&board, "food = %d\n", rng_range(&rng, 2, 5));
        ADD(&board, "health = %d\nmap cavern as drawn\n", rng_range(&rng, 1, 2));
        add_rows(&board, &rng, "PX", "....wwTTTTEEH");
        return board;
    }
    int goal = rng_range(&rng, 0, COUNT_OF(goals) - 1);
    add_hero(&board, &rng);
    ADD(&board, "goal = %s\n[legend]\n%% = ration 2\n", goals[goal]);
    add_monster(&board, &rng, '1');
    add_monster(&board, &rng, '2');
    ADD(&board, "3 = %s\n", any_terrain(&rng));
    ADD(&board, "4 = %s\n", any_terrain(&rng));
    const char *item = any_item(&rng, false);
    ADD(&board, "5 = %s\n", strcmp(item, "ration") == 0 ? "key" : item);
    ADD(&board, "map %s as drawn\n", kind);
    add_rows(&board, &rng, musts[goal], "....................33334445=k_%");
    return board;
}

/* Tries to break Expedition as a player would.
 *   tricks              the fewest turns in which each monster can be killed at no risk at all
 *   tricks GAMES [ITEM] how often `careful` wins on hard when it sets out with each item */
#include "base/memory.h"
#include "base/text.h"
#include "bot/tally.h"
#include "engine/game_state.h"
#include "engine/levels/parse.h"

#include <stdio.h>
#include <string.h>

enum { MOST_TURNS = 60, TABLE_SIZE = 1 << 17, FARMING_TURNS = 300 };

typedef struct {
    const char *name;
    const char *rows; /* the monster stands at ? */
    ItemKind item;
} Trick;

#define OPEN_ROOM ".......\n.......\n.@..?..\n.......\n.......\n"

static const Trick tricks[] = {
    {"dodge", OPEN_ROOM, ITEM_NONE},
    {"door", "...|....\n...+@.?.\n...|....\n", ITEM_NONE},
    {"plug", "..@.*.?\n", ITEM_NONE},
    {"trap", ".......\n.......\n.@^.?..\n.......\n.......\n", ITEM_NONE},
    {"spear", OPEN_ROOM, ITEM_SPEAR},
    {"flail", OPEN_ROOM, ITEM_FLAIL},
    {"hammer", OPEN_ROOM, ITEM_HAMMER},
};

static void give(Game *game, ItemKind kind) {
    if (kind != ITEM_NONE)
        game->world.hero.bag[game->world.hero.bag_count++] =
            (Item){kind, item_info(kind)->stat.highest};
    game_step(game, (Command){.kind = COMMAND_WAIT});
}

static Game *stage(const Trick *trick, MonsterKind kind) {
    char text[256];
    text_format(text, sizeof text, "[legend]\n? = %s\nmap expedition\n%s", monster_info(kind)->name,
                trick->rows);
    Level level;
    Diagnostics diagnostics = {0};
    if (!level_parse(text, strlen(text), 1, &level, &diagnostics))
        abort();
    ARRAY_FREE(diagnostics);
    Game *game = game_create_on((GameSetup){.seed = 1}, &level);
    game->world.monsters.items[0].mood = MOOD_HUNTING;
    give(game, trick->item);
    return game;
}

/* Of the position. The dice are left out, or no two turns would be alike. */
static uint64_t fingerprint(const Game *game) {
    Rng mixer = {(uint64_t)grid_index(&game->world.grid, game->world.hero.at)};
    for (int i = 0; i < game->world.monsters.count; i++) {
        const Monster *monster = &game->world.monsters.items[i];
        int traits[] = {monster->at.x,
                        monster->at.y,
                        (int)monster->facing,
                        monster->health,
                        monster->stunned,
                        monster->rests + monster->pattern_step,
                        (int)monster->intent.kind};
        for (int trait = 0; monster->health > 0 && trait < COUNT_OF(traits); trait++)
            mixer.state = rng_next(&mixer) + (uint64_t)traits[trait];
    }
    return rng_next(&mixer);
}

static bool is_new(bool *met, const Game *game) {
    bool *slot = &met[fingerprint(game) % TABLE_SIZE];
    bool fresh = !*slot;
    *slot = true;
    return fresh;
}

static bool is_slain(const Game *game, MonsterKind kind) {
    for (int i = 0; i < game->world.monsters.count; i++)
        if (game->world.monsters.items[i].kind == kind && game->world.monsters.items[i].health > 0)
            return false;
    return true;
}

static bool was_robbed(const View *view) {
    for (int i = 0; i < view->events.count; i++)
        if (view->events.items[i].type == EVENT_THEFT)
            return true;
    return false;
}

typedef struct {
    Game *game;
} Position;

typedef ARRAY(Position) Positions;

/* Adds the new positions that a harmless key leads to. */
static void branch(Positions *queue, const Game *from, bool *met) {
    for (int key = 0; key < FORECAST_COUNT; key++) {
        if (from->view.forecast[key].damage > 0)
            continue;
        Game *next = game_copy(from);
        game_step(next, key == FORECAST_WAIT ? (Command){.kind = COMMAND_WAIT}
                                             : command_move((Direction)key));
        if (next->world.turn <= MOST_TURNS && !was_robbed(&next->view) && is_new(met, next))
            ARRAY_PUSH(*queue, (Position){next});
        else
            game_destroy(next);
    }
}

/* 0 if there is no way within MOST_TURNS. */
static int turns_for_safe_kill(const Trick *trick, MonsterKind kind) {
    bool *met = memory_zeroed(TABLE_SIZE, sizeof *met);
    Positions queue = {0};
    int turns = 0;
    ARRAY_PUSH(queue, (Position){stage(trick, kind)});
    for (int i = 0; i < queue.count; i++) {
        Game *game = queue.items[i].game;
        if (turns == 0 && is_slain(game, kind))
            turns = game->world.turn;
        if (turns == 0)
            branch(&queue, game, met);
        game_destroy(game);
    }
    ARRAY_FREE(queue);
    free(met);
    return turns;
}

static void print_safe_kills(void) {
    printf("%-12s", "turns");
    for (int i = 0; i < COUNT_OF(tricks); i++)
        printf("%7s", tricks[i].name);
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++) {
        printf("\n%-12s", monster_info(kind)->name);
        for (int i = 0; i < COUNT_OF(tricks); i++) {
            int turns = turns_for_safe_kill(&tricks[i], kind);
            printf(turns > 0 ? "%7d" : "      -", turns);
        }
    }
    printf("\n");
}

/* At best: the hero cannot be hurt, and reaps each sapling the moment that it is sown. */
static void print_farming(void) {
    Game *game = stage(&tricks[0], MONSTER_ROOT_MOTHER);
    int sown = 0;
    for (int turn = 0; turn < FARMING_TURNS; turn++) {
        game->world.hero.health = game->world.hero.food = game->world.hero.max_health;
        game_step(game, (Command){.kind = COMMAND_WAIT});
        for (; game->world.monsters.count > 1; sown++)
            grid_cell(&game->world.grid,
                      game->world.monsters.items[--game->world.monsters.count].at)
                ->occupant = 0;
    }
    printf("farming saplings with a sickle: at most %d food for %d spent\n",
           sown * item_info(ITEM_SICKLE)->effects[0].strength, FARMING_TURNS);
    game_destroy(game);
}

static void print_gift(ItemKind item, uint64_t games) {
    Tally tally = {0};
    for (uint64_t seed = 1; seed <= games; seed++) {
        Game *game = game_create((GameSetup){.difficulty = DIFFICULTY_HARD, .seed = seed});
        give(game, item);
        tally_play(&tally, game, BOT_CAREFUL);
        game_destroy(game);
    }
    printf("%-14s won %4.1f%%, floors cleared %.2f\n", item_info(item)->name,
           100.0 * tally.won / tally.games, (double)tally.floors_left / tally.games);
    tally_free(&tally);
}

int main(int argc, char **argv) {
    uint64_t games = 0;
    if (argc > 3 || (argc > 1 && (!text_to_number(argv[1], &games) || games == 0)) ||
        (argc > 2 && item_named(argv[2]) == ITEM_COUNT)) {
        fprintf(stderr, "usage: %s [GAMES [ITEM]]\n", argv[0]);
        return 2;
    }
    if (games == 0) {
        print_safe_kills();
        print_farming();
    }
    if (games > 0)
        print_gift(argc > 2 ? item_named(argv[2]) : ITEM_NONE, games);
    for (int i = 0; argc == 2 && i < village_loot.count; i++)
        print_gift(village_loot.finds[i].kind, games);
    return 0;
}

#include "proof.h"

#include "engine/game_state.h"
#include "engine/grid/rects.h"
#include "solver/mining/lines.h"
#include "solver/solver.h"
#include "support/check.h"
#include "support/parsed.h"

#include <limits.h>
#include <string.h>

#define AMPLE_EFFORT (&(Effort){BUDGET_THOROUGH.positions})

Level puzzle_read(const char *text) {
    Parsed parsed = parsed_from_text(text);
    if (!parsed.ok || parsed.diagnostics.count > 0)
        fail_msg("%s\n%s", parsed.messages, text);
    assert_true(parsed.level.puzzle);
    ARRAY_FREE(parsed.diagnostics);
    return parsed.level;
}

static Game *begin(Level level) {
    return game_create_on((GameSetup){0}, &level);
}

static void prove_par(const char *text) {
    Level level = puzzle_read(text);
    int par = level.par;
    Solution solution = solver_finish(solver_for_level((GameSetup){0}, &level, BUDGET_BACKGROUND));
    if (solution.verdict != VERDICT_SOLVED || !solution.shortest || solution.commands.count != par)
        fail_msg("%s in %d turns, %sproved shortest:\n%s", verdict_names[solution.verdict],
                 solution.commands.count, solution.shortest ? "" : "not ", text);

    Game *game = begin(puzzle_read(text));
    for (int i = 0; i < par; i++) {
        assert_int_equal(game->world.state, STATE_PLAYING);
        game_step(game, solution.commands.items[i]);
    }
    assert_int_equal(game->world.state, STATE_WON);
    game_destroy(game);
    solution_free(&solution);
}

/* What must change when a piece is taken away: the par, or 0 if that cannot be met. To survive
 * always takes as long, so there it is the number of ways to do it. */
static int measure(Game *game) {
    const World *world = &game->world;
    int answer = world->goal.kind == GOAL_SURVIVE
                     ? lines_count(world, game->par, INT_MAX, AMPLE_EFFORT)
                     : lines_shortest(world, game->par, AMPLE_EFFORT, NULL);
    assert_int_not_equal(answer, LINES_UNKNOWN);
    game_destroy(game);
    return answer;
}

typedef struct {
    const char *text;
    int measure;
} Whole;

static void prove_missed(const Whole *whole, Game *without, const char *piece) {
    if (measure(without) == whole->measure)
        fail_msg("the %s is not needed:\n%s", piece, whole->text);
}

/* The rest keep their order, which is that in which they act. */
static void remove_nth(void *items, int *count, int index, size_t size) {
    char *gap = (char *)items + (size_t)index * size;
    memmove(gap, gap + size, (size_t)(--*count - index) * size);
}

/* A prize that is gone is no longer asked for. */
static void forgive(Goal *goal, Item item) {
    if (goal->kind != GOAL_PRIZE)
        return;
    if (item.kind == ITEM_SMALL_GOLD || item.kind == ITEM_BIG_GOLD)
        goal->gold -= item.stat;
    if (goal->prize == ITEM_NONE ? goal->gold == 0 : goal->prize == item.kind)
        *goal = (Goal){.kind = GOAL_STAIRS};
}

static void prove_monsters_needed(const Whole *whole, const Level *level) {
    for (int i = 0; i < level->spawns.count; i++) {
        const Spawn *spawn = &level->spawns.items[i];
        Level without = puzzle_read(whole->text);
        remove_nth(without.spawns.items, &without.spawns.count, i, sizeof *spawn);
        forgive(&without.goal, spawn->carries);
        prove_missed(whole, begin(without), monster_info(spawn->kind)->name);
        if (spawn->carries.kind == ITEM_NONE)
            continue;
        without = puzzle_read(whole->text);
        without.spawns.items[i].carries = (Item){0};
        forgive(&without.goal, spawn->carries);
        prove_missed(whole, begin(without), item_info(spawn->carries.kind)->name);
    }
}

static void prove_items_needed(const Whole *whole, const Level *level) {
    FOR_EACH_CELL (at, grid_whole(&level->grid)) {
        Item item = cell_item(grid_get(&level->grid, at));
        if (item.kind == ITEM_NONE)
            continue;
        Level without = puzzle_read(whole->text);
        cell_put_item(grid_cell(&without.grid, at), (Item){0});
        forgive(&without.goal, item);
        prove_missed(whole, begin(without), item_info(item.kind)->name);
    }
}

static void prove_outfit_needed(const Whole *whole, const Outset *outset) {
    for (int i = 0; i < outset->bag_count; i++) {
        Level without = puzzle_read(whole->text);
        remove_nth(without.outset.bag, &without.outset.bag_count, i, sizeof(Item));
        prove_missed(whole, begin(without), item_info(outset->bag[i].kind)->name);
    }
    for (int i = 0; i < outset->blessing_count.value; i++) {
        Level without = puzzle_read(whole->text);
        remove_nth(without.outset.blessings, &without.outset.blessing_count.value, i,
                   sizeof(Blessing));
        prove_missed(whole, begin(without), "blessing");
    }
    if (outset->hero != HERO_VILLAGER) {
        Game *without = begin(puzzle_read(whole->text));
        without->world.hero.kind = HERO_VILLAGER;
        prove_missed(whole, without, hero_info(outset->hero)->move);
    }
    /* Nothing here would show that these are needed. */
    assert_false(outset->potions.given || outset->keys.given || outset->gold.given);
}

void puzzle_prove(const char *text) {
    prove_par(text);

    Game *game = begin(puzzle_read(text));
    if (lines_thoughtless(&game->world, AMPLE_EFFORT) != 0)
        fail_msg("it takes no thought:\n%s", text);

    Whole whole = {text, measure(game)};
    Level level = puzzle_read(text);
    prove_monsters_needed(&whole, &level);
    prove_items_needed(&whole, &level);
    prove_outfit_needed(&whole, &level.outset);
    level_free(&level);
}

/* The solver takes short cuts. A breadth-first search that takes none must agree with it. */
#include "base/memory.h"
#include "engine/game_state.h"
#include "engine/levels/parse.h"
#include "engine/step.h"
#include "solver/random_boards.h"
#include "solver/solver.h"
#include "support/check.h"

enum { MOST_WORLDS = 6000, SLOTS = 1 << 15, OTHER_SEEDS = 4 };
enum { CANNOT_BE_WON = 0, TOO_LARGE = -1 };

typedef struct {
    ARRAY(World) worlds;
    uint64_t seen[SLOTS];
} Plain;

static void add_if_new(Plain *plain, const World *world) {
    uint64_t hash = world_hash(world) | 1U;
    size_t slot = hash / 2 % SLOTS;
    while (plain->seen[slot] != 0 && plain->seen[slot] != hash)
        slot = (slot + 1) % SLOTS;
    if (plain->seen[slot] != 0)
        return;
    plain->seen[slot] = hash;
    ARRAY_PUSH(plain->worlds, (World){0});
    world_assign(&plain->worlds.items[plain->worlds.count - 1], world);
}

/* Every command there is, legal or not. True if one wins. */
static bool try_all(Plain *plain, int index, World *next) {
    static const CommandKind kinds[] = {COMMAND_MOVE,   COMMAND_HERO_MOVE, COMMAND_WAIT,
                                        COMMAND_POTION, COMMAND_USE,       COMMAND_DROP};
    for (int i = 0; i < COUNT_OF(kinds) * DIRECTION_COUNT; i++) {
        Command command = {kinds[i / DIRECTION_COUNT], (Direction)(i % DIRECTION_COUNT), 0};
        bool has_slot = command.kind == COMMAND_USE || command.kind == COMMAND_DROP;
        int slots = has_slot ? plain->worlds.items[index].hero.bag_count : 1;
        for (; command.slot < slots; command.slot++) {
            world_assign(next, &plain->worlds.items[index]);
            if (world_step(next, command) && next->state == STATE_PLAYING)
                add_if_new(plain, next);
            if (next->state == STATE_WON)
                return true;
        }
    }
    return false;
}

static int fewest_turns(const World *start) {
    Plain *plain = memory_zeroed(1, sizeof *plain);
    World next = {0};
    int turns = CANNOT_BE_WON;
    add_if_new(plain, start);
    for (int i = 0; i < plain->worlds.count && turns == CANNOT_BE_WON; i++) {
        if (plain->worlds.count > MOST_WORLDS)
            turns = TOO_LARGE;
        else if (try_all(plain, i, &next))
            turns = next.turn;
    }
    for (int i = 0; i < plain->worlds.count; i++)
        world_free(&plain->worlds.items[i]);
    ARRAY_FREE(plain->worlds);
    world_free(&next);
    free(plain);
    return turns;
}

static Level level_of(const Board *board, uint64_t seed) {
    Diagnostics diagnostics = {0};
    Level level;
    if (!level_parse(board->text, strlen(board->text), seed, &level, &diagnostics))
        fail_msg("%s\n%s", diagnostics.items[0].message, board->text);
    ARRAY_FREE(diagnostics);
    return level;
}

static Game *game_of(const Board *board, uint64_t seed) {
    Level level = level_of(board, seed);
    return game_create_on((GameSetup){.seed = seed}, &level);
}

static int fewest_turns_with(const Board *board, uint64_t seed) {
    Game *game = game_of(board, seed);
    int turns = fewest_turns(&game->world);
    game_destroy(game);
    return turns;
}

static void check_replay(const Board *board, const Commands *commands) {
    Game *game = game_of(board, 1);
    for (int i = 0; i < commands->count; i++)
        game_step(game, commands->items[i]);
    if (game_view(game)->state != STATE_WON || game_view(game)->turn != commands->count)
        fail_msg("the solver's way does not win:\n%s", board->text);
    game_destroy(game);
}

typedef struct {
    int verdicts[VERDICT_COUNT];
    int unchecked;
} Tally;

static void check_board(const Board *board, bool has_luck, Tally *tally) {
    Level level = level_of(board, 1);
    Solution solution =
        solver_finish(solver_for_level((GameSetup){.seed = 1}, &level, (Budget){400000, 32}));
    int turns = fewest_turns_with(board, 1);
    bool solved = solution.verdict == VERDICT_SOLVED;
    if (solved)
        check_replay(board, &solution.commands);
    if (turns != TOO_LARGE && (turns != solution.commands.count || solved != solution.shortest ||
                               (!has_luck && solution.verdict == VERDICT_UNKNOWN)))
        fail_msg("%s in %d, and not in %d:\n%s", verdict_names[solution.verdict],
                 solution.commands.count, turns, board->text);
    for (int i = 0; has_luck && solution.verdict == VERDICT_UNSOLVABLE && i < OTHER_SEEDS; i++)
        if (fewest_turns_with(board, 2 + (uint64_t)i) > 0)
            fail_msg("called unsolvable, but won with seed %d:\n%s", 2 + i, board->text);
    tally->verdicts[solution.verdict]++;
    tally->unchecked += turns == TOO_LARGE;
    solution_free(&solution);
}

/* STEPWELL_BOARDS asks for more. */
static void check_boards(const char *kind, int count) {
    const char *more = getenv("STEPWELL_BOARDS");
    count = more ? (int)strtol(more, NULL, 10) : count;
    Tally tally = {0};
    for (int number = 0; number < count; number++) {
        Board board = random_board(kind, number);
        check_board(&board, strcmp(kind, "puzzle") != 0, &tally);
    }
    print_message("%s: %d solved, %d unsolvable, %d unknown; %d too large for the plain search\n",
                  kind, tally.verdicts[VERDICT_SOLVED], tally.verdicts[VERDICT_UNSOLVABLE],
                  tally.verdicts[VERDICT_UNKNOWN], tally.unchecked);
    assert_between(tally.verdicts[VERDICT_SOLVED], count / 10, count);
    assert_between(tally.verdicts[VERDICT_UNSOLVABLE], count / 10, count);
    assert_between(tally.unchecked, 0, count / 10);
}

TEST(puzzles_get_the_same_verdict_and_par) {
    check_boards("puzzle", 3000);
}

TEST(expeditions_are_unsolvable_only_with_every_seed) {
    check_boards("expedition", 1000);
}

TEST(so_are_caverns) {
    check_boards("cavern", 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_get_the_same_verdict_and_par),
        cmocka_unit_test(expeditions_are_unsolvable_only_with_every_seed),
        cmocka_unit_test(so_are_caverns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

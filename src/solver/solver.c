#include "solver/solver.h"

#include "base/memory.h"
#include "base/number.h"
#include "engine/game_state.h"
#include "engine/levels/prospects.h"

enum { SMALL_WORLD_BYTES = 4096, MOMENT_POSITIONS = 2000, MEBIBYTE = 1024 * 1024 };

const char *const verdict_names[VERDICT_COUNT] = {"unknown", "solved", "unsolvable"};

/* Each is one search. */
typedef enum {
    PHASE_SCOUT,   /* finds some way quickly, if one is easily found */
    PHASE_DOUBT,   /* shows that no luck would help */
    PHASE_SURVEY,  /* finds the shortest way, or shows that there is none shorter */
    PHASE_PERSIST, /* spends what is left on finding any */
    PHASE_DONE,
} Phase;

static const struct {
    bool eager;
    DiceUse dice;
    int percent; /* of what is left of the budget */
} phases[] = {
    [PHASE_SCOUT] = {true, DICE_IGNORED, 5},
    [PHASE_DOUBT] = {true, DICE_ANY, 40},
    [PHASE_SURVEY] = {false, DICE_HEEDED, 80},
    [PHASE_PERSIST] = {true, DICE_HEEDED, 100},
};

struct Solver {
    World start;
    World unplanned; /* a level's, before its monsters chose their first moves */
    Game *game;      /* at `start`, while a level has floors below that; or NULL */
    Commands above;  /* that lead there from its first floor */
    bool is_level;
    bool rolled;   /* another seed would lay the level out differently */
    bool met_dice; /* so far */
    StepFilter allows;
    size_t memory;
    int64_t allowed;

    Phase phase;
    Search *search; /* made when it is first needed */
    int64_t share;
    Solution solution;
};

int64_t budget_turns(Budget budget, const World *world) {
    int64_t size = (int64_t)world_size(world);
    return size > SMALL_WORLD_BYTES ? budget.positions * SMALL_WORLD_BYTES / size + 1
                                    : budget.positions;
}

int64_t budget_moment(const World *world) {
    return budget_turns((Budget){.positions = MOMENT_POSITIONS}, world);
}

Solver *solver_for_position(const World *position, StepFilter allows, Budget budget) {
    Solver *solver = memory_zeroed(1, sizeof *solver);
    world_assign(&solver->start, position);
    solver->allows = allows;
    solver->memory = (size_t)budget.mebibytes * MEBIBYTE;
    solver->allowed = budget_turns(budget, position);
    if (position->state != STATE_PLAYING) {
        solver->phase = PHASE_DONE;
        solver->solution.shortest = position->state == STATE_WON;
        solver->solution.verdict = solver->solution.shortest ? VERDICT_SOLVED : VERDICT_UNSOLVABLE;
    }
    return solver;
}

Solver *solver_for_level(GameSetup setup, Level *level, Budget budget) {
    ProspectKind prospect = prospect_of(level, level_hero(level, setup)).kind;
    /* A room list's hallways are dug by the seed, but it has stairs or it has not. */
    bool hopeless =
        level->mode == MODE_ROOMS ? prospect == PROSPECT_NO_STAIRS : prospect != PROSPECT_OPEN;
    bool rolled = level->rolled && !level->puzzle;
    Game *game = game_lay_out(setup, level);
    World unplanned = {0};
    world_assign(&unplanned, &game->world);
    game_open(game);

    Solver *solver = solver_for_position(&game->world, NULL, budget);
    solver->unplanned = unplanned;
    solver->is_level = true;
    solver->rolled = rolled;
    solver->met_dice = game->world.step.consulted.dice;
    if (game->floors_below > 0)
        solver->game = game;
    else
        game_destroy(game);
    if (hopeless) {
        solver->phase = PHASE_DONE;
        solver->solution.verdict = VERDICT_UNSOLVABLE;
    }
    return solver;
}

void solver_destroy(Solver *solver) {
    if (!solver)
        return;
    search_destroy(solver->search);
    game_destroy(solver->game);
    ARRAY_FREE(solver->above);
    world_free(&solver->start);
    world_free(&solver->unplanned);
    solution_free(&solver->solution);
    free(solver);
}

static void begin_phase(Solver *solver) {
    Phase phase = solver->phase;
    int known_turns = solver->solution.commands.count;
    int percent = known_turns > 0 ? 100 : phases[phase].percent;
    int floors = 1 + (solver->game ? solver->game->floors_below : 0);
    solver->share = (solver->allowed - solver->solution.positions) * percent / 100 / floors;
    solver->search = search_create(phase == PHASE_DOUBT ? &solver->unplanned : &solver->start,
                                   (Manner){.eager = phases[phase].eager,
                                            .dice = phases[phase].dice,
                                            .most_turns = max_of(known_turns - 1, 0),
                                            .allows = solver->allows,
                                            .memory = solver->memory});
}

static Phase after_finding(Solver *solver) {
    Solution *solution = &solver->solution;
    if (solver->phase == PHASE_DOUBT) /* a way that needs other dice */
        return PHASE_SURVEY;
    search_write_way(solver->search, &solution->commands);
    solution->verdict = VERDICT_SOLVED;
    solution->shortest = solver->phase == PHASE_SURVEY || solution->commands.count == 1;
    /* Whoever asks in the midst of a fight for life wants a way soon, and not the shortest. */
    bool any_will_do =
        !solver->is_level && solver->start.goal.last_turn > 0 && !solver->start.rules.fixed_dice;
    return solution->shortest || any_will_do || solver->phase == PHASE_PERSIST ? PHASE_DONE
                                                                               : PHASE_SURVEY;
}

static Phase after_failing(Solver *solver, bool exhausted) {
    Solution *solution = &solver->solution;
    if (solution->verdict == VERDICT_SOLVED) {
        solution->shortest = exhausted;
        return PHASE_DONE;
    }
    bool luck_counts = solver->is_level && solver->met_dice;
    if (exhausted && !solver->rolled && (!luck_counts || solver->phase == PHASE_DOUBT)) {
        solution->verdict = VERDICT_UNSOLVABLE;
        return PHASE_DONE;
    }
    if (solver->phase == PHASE_SCOUT && luck_counts && !solver->rolled)
        return PHASE_DOUBT;
    if (exhausted)
        return PHASE_DONE;
    return solver->phase == PHASE_SCOUT ? PHASE_SURVEY : solver->phase + 1;
}

/* Floors are taken one at a time, so what is spent on one is never known to be needed below. */
static void go_down(Solver *solver) {
    Solution *solution = &solver->solution;
    for (int i = 0; i < solution->commands.count; i++) {
        game_step(solver->game, solution->commands.items[i]);
        ARRAY_PUSH(solver->above, solution->commands.items[i]);
    }
    bool won = solver->game->world.state == STATE_WON;
    bool goes_on = solution->verdict == VERDICT_SOLVED && !won;
    solution->commands.count = 0;
    solution->shortest = false;
    if (won)
        ARRAY_ASSIGN(solution->commands, solver->above);
    else if (solver->above.count > 0)
        solution->verdict = VERDICT_UNKNOWN;
    if (!goes_on)
        return;
    world_assign(&solver->start, &solver->game->world);
    solver->rolled = true; /* so that nothing more is doubted, or denied */
    solver->phase = PHASE_SCOUT;
}

bool solver_advance(Solver *solver) {
    if (solver->phase == PHASE_DONE)
        return false;
    if (!solver->search)
        begin_phase(solver);
    int64_t before = search_work(solver->search);
    SearchState state = search_advance(solver->search, budget_moment(&solver->start));
    solver->solution.positions += search_work(solver->search) - before;
    solver->met_dice |= search_met_dice(solver->search);
    if (state == SEARCH_GOING && search_work(solver->search) < solver->share)
        return true;
    solver->phase = state == SEARCH_FOUND ? after_finding(solver)
                                          : after_failing(solver, state == SEARCH_EXHAUSTED);
    search_destroy(solver->search);
    solver->search = NULL;
    if (solver->phase == PHASE_DONE && solver->game)
        go_down(solver);
    return solver->phase != PHASE_DONE;
}

const Solution *solver_solution(const Solver *solver) {
    return &solver->solution;
}

Solution solver_finish(Solver *solver) {
    while (solver_advance(solver))
        continue;
    Solution solution = solver->solution;
    solver->solution = (Solution){0};
    solver_destroy(solver);
    return solution;
}

void solution_free(Solution *solution) {
    ARRAY_FREE(solution->commands);
}

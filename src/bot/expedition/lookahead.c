#include "bot/expedition/lookahead.h"

#include "base/memory.h"
#include "engine/rules/bodies.h"
#include "engine/rules/combat.h"
#include "engine/rules/turn.h"
#include "engine/step.h"

#include <limits.h>

/* NOLINTBEGIN(bugprone-sizeof-expression): these are arrays of pointers */

/* Every line takes the same turns, so the way left is charged in part at each, to hurry it. */
enum { HASTE = 3 };

struct Line {
    World world;
    uint64_t hash;
    Opening opening;
    int dues;  /* prices that the world does not show: of gambles, and of dawdling */
    int paid;  /* so far, with those */
    int score; /* and with all that is left to do */
};

typedef struct {
    Lookahead *memory;
    const Appraisal *appraisal;
    Effort effort;
    int turn; /* from 0: the one that is being tried */
    int best_score;
    Opening best;
} Thought;

static Line *take_line(Lookahead *memory) {
    return memory->idle.count > 0 ? memory->idle.items[--memory->idle.count]
                                  : memory_zeroed(1, sizeof(Line));
}

/* Returns the line that is left over, if one is. */
static Line *offer(Thought *thought, Line *line) {
    Line **lines = thought->memory->next.items;
    int count = thought->memory->next.count;
    int rival = -1;
    for (int i = 0; count == thought->effort.lines && i < count; i++)
        rival = rival < 0 || lines[i]->score > lines[rival]->score ? i : rival;
    if (rival >= 0 && lines[rival]->score <= line->score)
        return line;
    /* Neither makes a difference from here on, so lines that differ only in them are one. */
    line->world.hero.facing = NORTH;
    line->world.dice = rng_stream(0, STREAM_DICE, line->world.turn);
    line->hash = world_hash(&line->world);
    for (int i = 0; i < count; i++)
        rival = lines[i]->hash == line->hash ? i : rival;
    if (rival < 0) {
        ARRAY_PUSH(thought->memory->next, line);
        return NULL;
    }
    Line *loser = lines[rival]->score <= line->score ? line : lines[rival];
    lines[rival] = loser == line ? lines[rival] : line;
    return loser;
}

/* A gamble is played as won, at the price of the rolls that would be lost first. */
static int price_of_rolling(Thought *thought, const World *before, Command command) {
    World *lost = &thought->memory->lost;
    if (!turn_is_gamble(before, command))
        return 0;
    world_assign(lost, before);
    world_step_rolled(lost, command, LOWEST_ROLL);
    thought->memory->positions++;
    return appraise_gamble(thought->appraisal, before, lost,
                           monster_at(before, point_step(before->hero.at, command.direction)));
}

static void extend(Thought *thought, Line *line, const Line *from, Command command) {
    const Appraisal *appraisal = thought->appraisal;
    world_assign(&line->world, &from->world);
    world_step_rolled(&line->world, command, HIGHEST_ROLL);
    thought->memory->positions++;
    line->dues = from->dues + price_of_rolling(thought, &from->world, command);
    if (thought->turn == 0)
        line->dues += appraise_first_turn(appraisal, command, &line->world);
    line->opening = from->opening;
    if (thought->turn < thought->effort.turns_kept) {
        line->opening.commands[line->opening.count] = command;
        line->opening.layouts[line->opening.count++] =
            surroundings_layout(appraisal->near, &line->world);
    }
}

/* Returns the line that is left over, if one is. */
static Line *judge(Thought *thought, Line *line) {
    const Appraisal *appraisal = thought->appraisal;
    const World *world = &line->world;
    if (world->step.on_stairs && !appraisal->now->mind->errand.leaving)
        return line;
    bool met = appraisal_is_met(appraisal, world);
    int way = met ? 0 : appraise_way(appraisal, world);
    line->dues += way / HASTE;
    line->paid = line->dues + appraise_hero(appraisal, world);
    line->score =
        line->paid + way + appraise_foes(appraisal, world) + appraise_snare(appraisal, world);
    if (!met && world->state == STATE_PLAYING && thought->turn + 1 < thought->effort.turns)
        return offer(thought, line);
    /* No progress makes up for dying, however dear the way ahead. */
    int score = world->state == STATE_DEAD ? INT_MAX - 1 - thought->turn
                                           : line->score + appraise_threats(world);
    if (score < thought->best_score) {
        thought->best_score = score;
        thought->best = line->opening;
    }
    return line;
}

static void try_commands(Thought *thought, const Line *from) {
    Command commands[MOST_COMMANDS];
    int count = turn_list_legal(&from->world, thought->turn < thought->effort.tool_turns, commands);
    for (int i = 0; i < count; i++) {
        if (!appraisal_allows(thought->appraisal, &from->world, commands[i]))
            continue;
        Line *line = take_line(thought->memory);
        extend(thought, line, from, commands[i]);
        line = judge(thought, line);
        if (line)
            ARRAY_PUSH(thought->memory->idle, line);
    }
}

Opening lookahead_search(Lookahead *lookahead, const Appraisal *appraisal, Effort effort) {
    Thought thought = {lookahead, appraisal, effort, .best_score = INT_MAX};
    Line *start = take_line(lookahead);
    world_assign(&start->world, &appraisal->near->world);
    start->opening.count = start->dues = start->paid = 0;
    ARRAY_PUSH(lookahead->next, start);
    for (; lookahead->next.count > 0; thought.turn++) {
        ARRAY_ASSIGN(lookahead->beam, lookahead->next);
        lookahead->next.count = 0;
        for (int i = 0; i < lookahead->beam.count; i++) {
            if (lookahead->beam.items[i]->paid < thought.best_score)
                try_commands(&thought, lookahead->beam.items[i]);
            ARRAY_PUSH(lookahead->idle, lookahead->beam.items[i]);
        }
    }
    return thought.best;
}

void lookahead_free(Lookahead *lookahead) {
    for (int i = 0; i < lookahead->idle.count; i++) {
        world_free(&lookahead->idle.items[i]->world);
        free(lookahead->idle.items[i]);
    }
    ARRAY_FREE(lookahead->beam);
    ARRAY_FREE(lookahead->next);
    ARRAY_FREE(lookahead->idle);
    world_free(&lookahead->lost);
}

/* NOLINTEND(bugprone-sizeof-expression) */

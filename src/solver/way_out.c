#include "solver/way_out.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/game_state.h"
#include "engine/rules/turn.h"
#include "engine/step.h"

enum { MEMORY = 16 * 1024 * 1024 };

/* For each turn that is searched from. */
#define BUDGET_FOR_A_TURN ((Budget){.positions = 120000})

struct Inquest {
    Trail trail;
    Search *search; /* from the finding's position; made when it is first needed */
    bool done;
    WayOut finding;
};

bool inquest_is_due(const Trail *trail, const Game *game) {
    World end = {0};
    bool may_be = trail->kept && game->source != SOURCE_PUZZLE && game->world.state == STATE_DEAD;
    if (may_be)
        trail_position(trail, trail->commands.count, &end);
    bool due = may_be && end.state == STATE_DEAD;
    world_free(&end);
    return due;
}

static bool missed(const World *after) {
    for (int i = 0; i < after->step.events.count; i++)
        if (after->step.events.items[i].type == EVENT_MISS)
            return true;
    return false;
}

static void note_causes(const Trail *trail, WayOut *finding) {
    World world = {0};
    trail_position(trail, 0, &world);
    finding->food_then = world.hero.food;
    finding->health_then = world.hero.health;
    for (int i = 0; i < trail->commands.count; i++) {
        world_step(&world, trail->commands.items[i]);
        if (missed(&world))
            finding->lost_gamble = world.turn;
    }
    finding->starved = world.hero.health > 0;
    world_free(&world);
}

Inquest *inquest_create(const Trail *trail) {
    Inquest *inquest = memory_zeroed(1, sizeof *inquest);
    inquest->trail = trail_copy(trail);
    inquest->finding.certain = true;
    note_causes(trail, &inquest->finding);
    return inquest;
}

void inquest_destroy(Inquest *inquest) {
    if (!inquest)
        return;
    trail_free(&inquest->trail);
    search_destroy(inquest->search);
    world_free(&inquest->finding.position);
    ARRAY_FREE(inquest->finding.commands);
    free(inquest);
}

static bool is_no_gamble(const World *before, Command command, const World *after) {
    (void)after;
    return !turn_could_miss(before, command);
}

static void go_back_a_turn(Inquest *inquest) {
    const Trail *trail = &inquest->trail;
    WayOut *finding = &inquest->finding;
    World *position = &finding->position;
    trail_position(trail, trail->commands.count - ++finding->turns_back, position);
    int last_turn = position->turn + finding->turns_back + WAY_OUT_TURNS_PAST;
    if (position->goal.last_turn == 0 || last_turn < position->goal.last_turn)
        position->goal.last_turn = last_turn;
    position->rules.no_luck = position->rules.all_shown = true;
    position->ways.count = 0;
    inquest->search = search_create(
        position,
        (Manner){.eager = true, .dice = DICE_HEEDED, .allows = is_no_gamble, .memory = MEMORY});
}

bool inquest_advance(Inquest *inquest) {
    WayOut *finding = &inquest->finding;
    if (inquest->done)
        return false;
    if (!inquest->search)
        go_back_a_turn(inquest);
    SearchState state = search_advance(inquest->search, budget_moment(&finding->position));
    int64_t work = search_work(inquest->search);
    if (state == SEARCH_GOING && work < budget_turns(BUDGET_FOR_A_TURN, &finding->position))
        return true;
    finding->positions += work;
    finding->found = state == SEARCH_FOUND;
    if (finding->found)
        search_write_way(inquest->search, &finding->commands);
    else if (state != SEARCH_EXHAUSTED)
        finding->certain = false;
    search_destroy(inquest->search);
    inquest->search = NULL;
    inquest->done = finding->found || finding->turns_back == inquest->trail.commands.count;
    return !inquest->done;
}

const WayOut *inquest_finding(const Inquest *inquest) {
    return &inquest->finding;
}

Game *way_out_pose(const WayOut *way_out, const Game *game) {
    return game_pose(game, &way_out->position, "The way out");
}

void way_out_tell(const WayOut *way_out, char *text, size_t size) {
    int back = way_out->turns_back;
    const char *turns = back == 1 ? "turn" : "turns";
    if (way_out->found) {
        text_format(text, size, "There was a way out, %d %s back.", back, turns);
        return;
    }
    text_format(text, size, "%s in the last ",
                way_out->certain ? "There was no way out" : "No way out was found");
    if (back > 1)
        text_append(text, size, "%d ", back);
    text_append(text, size, "%s%s.", turns, back < TRAIL_TURNS ? " on this floor" : "");
    if (way_out->starved)
        text_append(text, size, " The food spent before then decided it: %d was left.",
                    way_out->food_then);
    else if (way_out->lost_gamble > 0)
        text_append(text, size, " It came down to the gamble on turn %d.", way_out->lost_gamble);
    else
        text_append(text, size, " What was spent before then decided it: %d health was left.",
                    way_out->health_then);
}

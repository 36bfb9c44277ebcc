#include "engine/rules/forecast.h"

#include "base/number.h"
#include "engine/rules/combat.h"
#include "engine/rules/turn.h"

static void rehearse(World *world, World *branch, Command command, int roll, Forecast *worst) {
    world_branch(branch, world);
    turn_resolve(branch, command, roll);
    worst->damage = max_of(worst->damage, branch->step.damage_taken);
    worst->fatal = worst->fatal || branch->state == STATE_DEAD;
    world_drop_branch(branch);
}

Forecast forecast_command(World *world, World *spare, Command command) {
    Forecast worst = {0};
    if (world->state != STATE_PLAYING || turn_refusal(world, command))
        return worst;
    rehearse(world, spare, command, LOWEST_ROLL, &worst);
    /* A blow that lands can cost more than one that fails: it may clear the way for a shot. */
    if (turn_is_gamble(world, command))
        rehearse(world, spare, command, HIGHEST_ROLL, &worst);
    return worst;
}

/* Expedition: every monster shows its next move, and every turn costs food. */
#include "engine/modes/mode.h"

#include "base/text.h"
#include "engine/grid/rects.h"
#include "engine/grid/sight.h"
#include "engine/minds/plan.h"
#include "engine/rules/boons.h"
#include "engine/rules/chance.h"
#include "engine/rules/effects.h"
#include "engine/rules/harm.h"
#include "engine/rules/report.h"
#include "engine/rules/senses.h"
#include "engine/rules/turn.h"
#include "engine/words/summary.h"

static void refuse(World *world, Command command, const char *reason) {
    bool no_potion = command.kind == COMMAND_POTION && world->hero.potions == 0;
    Event event = event_at(no_potion ? EVENT_POTION_EMPTY : EVENT_REFUSED, world->hero.at);
    text_copy(event.text, sizeof event.text, reason);
    if (reason[0] != '\0')
        report(world, event);
    world->step.bumped = command.kind == COMMAND_MOVE;
}

static void arrive(World *world) {
    wash_hero(world);
    heal_hero(world, world->rules.stairs_healing);
    if (world->rules.tools_refill)
        boon_refill_tools(world);
    effects_fire(world, WHEN_ARRIVING, NULL);
}

static void warn_of_hunger(World *world, int food_before) {
    static const int warnings[] = {60, 40, 25, 15, 10, 5, 4, 3, 2, 1};
    for (int i = 0; i < COUNT_OF(warnings); i++) {
        if (food_before > warnings[i] && world->hero.food <= warnings[i]) {
            report(world,
                   event_with_amount(event_at(EVENT_HUNGER, world->hero.at), world->hero.food));
            return;
        }
    }
}

static void tell_end(World *world) {
    Event event = event_at(world->state == STATE_WON ? EVENT_WIN : EVENT_DEATH, world->hero.at);
    if (world->state == STATE_WON && !world->step.on_stairs)
        text_copy(event.text, sizeof event.text, "You have done it");
    report(world, event);
}

static bool act(World *world, Command command) {
    const char *refusal = turn_refusal(world, command);
    if (refusal) {
        refuse(world, command, refusal);
        return false;
    }
    int food_before = world->hero.food;
    turn_resolve(world, command, chance_roll(world, turn_is_gamble(world, command)));
    if (world->state != STATE_PLAYING) {
        tell_end(world);
        return true;
    }
    if (!world->rules.no_luck) /* in a puzzle, food is short from the start */
        warn_of_hunger(world, food_before);
    return true;
}

static void look(const World *world, Points *seen) {
    if (!world->rules.all_shown) {
        sight_lines(&world->grid, world->hero.at, LANTERN_RADIUS, seen);
        return;
    }
    FOR_EACH_CELL (at, grid_whole(&world->grid))
        ARRAY_PUSH(*seen, at);
}

const ModeRules expedition_rules = {
    .can_give_up = true,
    .has_forecasts = true,
    .act = act,
    .arrive = arrive,
    .look = look,
    .plan = monsters_plan,
    .senses = hero_senses,

    .write_notification = summary_of_events,
    .write_status = summary_expedition_status,
    .write_ending = summary_expedition_ending,
};

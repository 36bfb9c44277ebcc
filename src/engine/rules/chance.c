#include "engine/rules/chance.h"

#include "engine/rules/combat.h"

enum { DRAW_BITS = 2, DRAW_MASK = LUCK_MOST_OUTCOMES - 1 };

bool luck_next(Luck *luck) {
    for (int draw = luck->draws; draw-- > 0;) {
        unsigned shift = (unsigned)draw * DRAW_BITS;
        if (draw >= LUCK_MOST_DRAWS ||
            (luck->outcomes >> shift & DRAW_MASK) == (luck->highest >> shift & DRAW_MASK))
            continue;
        uint32_t kept = luck->outcomes & UINT32_MAX >> (32U - DRAW_BITS - shift);
        *luck = (Luck){.outcomes = kept + (1U << shift)};
        return true;
    }
    return false;
}

static int draw_from(Luck *luck, int outcomes) {
    unsigned shift = (unsigned)luck->draws++ * DRAW_BITS;
    if (luck->draws > LUCK_MOST_DRAWS)
        return 0;
    luck->highest |= (uint32_t)(outcomes - 1) << shift;
    return (int)(luck->outcomes >> shift & DRAW_MASK);
}

static int throw_dice(World *world, int lowest, int highest) {
    world->step.consulted.dice |= !world->rules.fixed_dice;
    return rng_range(&world->dice, lowest, highest);
}

int chance_among(World *world, int outcomes) {
    Luck *luck = world->step.luck;
    return luck ? draw_from(luck, outcomes) : throw_dice(world, 0, outcomes - 1);
}

bool chance_percent(World *world, int percent) {
    Luck *luck = world->step.luck;
    return luck ? draw_from(luck, 2) : throw_dice(world, 0, 99) < percent;
}

int chance_range_at_best(World *world, int lowest, int highest, int best) {
    return world->step.luck ? best : throw_dice(world, lowest, highest);
}

bool chance_percent_at_best(World *world, int percent, bool best) {
    return world->step.luck ? best : chance_percent(world, percent);
}

int chance_roll(World *world, bool is_gamble) {
    int roll = rng_range(&world->dice, LOWEST_ROLL, HIGHEST_ROLL);
    if (world->rules.no_luck)
        return LOWEST_ROLL;
    if (!is_gamble)
        return roll;
    if (world->step.luck)
        return draw_from(world->step.luck, 2) ? HIGHEST_ROLL : LOWEST_ROLL;
    world->step.consulted.dice = true;
    return roll;
}

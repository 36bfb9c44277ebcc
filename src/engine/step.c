#include "engine/step.h"

#include "engine/rules/bodies.h"
#include "engine/rules/turn.h"

const ModeRules *mode_rules(Mode mode) {
    static const ModeRules *const modes[MODE_COUNT] = {[MODE_EXPEDITION] = &expedition_rules,
                                                       [MODE_CAVERN] = &cavern_rules,
                                                       [MODE_ROOMS] = &rooms_rules};
    return modes[mode];
}

static void end_turn(World *world) {
    const ModeRules *rules = mode_rules(world->mode);
    world->turn++;
    if (rules->plan && world->state == STATE_PLAYING && !world->step.on_stairs)
        rules->plan(world);
}

bool world_step(World *world, Command command) {
    const ModeRules *rules = mode_rules(world->mode);
    bool took_turn = false;
    world_begin_step(world);
    if (command.kind == COMMAND_QUIT)
        world->state = STATE_QUIT;
    else if (command.kind == COMMAND_GIVE_UP && rules->can_give_up)
        hero_die(world, "gave up");
    else
        took_turn = rules->act(world, command);
    if (took_turn)
        end_turn(world);
    return took_turn;
}

void world_step_rolled(World *world, Command command, int roll) {
    world_begin_step(world);
    turn_resolve(world, command, roll);
    end_turn(world);
}

int world_list_commands(const World *world, Command commands[MOST_COMMANDS]) {
    if (mode_rules(world->mode)->has_forecasts)
        return turn_list_legal(world, true, commands);
    int count = 0;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        commands[count++] = command_move(way);
    commands[count++] = (Command){.kind = COMMAND_WAIT};
    commands[count++] = (Command){.kind = COMMAND_POTION};
    return count;
}

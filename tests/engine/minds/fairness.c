/* One monster in a bare room is never more than a hero can dodge, without a move or an item. */
#include "engine/rules/bodies.h"
#include "engine/rules/turn.h"
#include "engine/step.h"
#include "support/scenario.h"

enum { SIDE = 7, TURNS = 12 };

static const char room[] = ".......\n"
                           ".......\n"
                           ".......\n"
                           "...J...\n"
                           ".......\n"
                           ".......\n"
                           "@......\n";

/* `line` has a world for each turn that is left. */
static bool can_dodge(World *line, int turns) {
    for (int key = 0; key <= DIRECTION_COUNT && turns > 0; key++) {
        Command command =
            key < DIRECTION_COUNT ? command_move((Direction)key) : (Command){.kind = COMMAND_WAIT};
        if (turn_refusal(line, command) ||
            (key < DIRECTION_COUNT && monster_at(line, point_step(line->hero.at, (Direction)key))))
            continue;
        world_assign(line + 1, line);
        world_step(line + 1, command);
        if (line[1].step.damage_taken == 0 && can_dodge(line + 1, turns - 1))
            return true;
    }
    return turns == 0;
}

static void check_from(MonsterKind kind, Point at, bool is_hurt, World *line) {
    Game *game = meet(HERO_ACROBAT, kind, room);
    if (monster_at(&game->world, at))
        return;
    game->world.hero.at = at;
    monster(game, 0)->health /= is_hurt ? 2 : 1;
    pose(game, 0, WEST, 1);
    rouse(game, 0);
    world_assign(line, &game->world);
    if (!can_dodge(line, TURNS))
        fail_msg("the %s cannot be dodged from %d,%d", monster_info(kind)->name, at.x, at.y);
}

TEST(any_monster_alone_can_be_dodged_from_any_cell_by_steps_and_waits) {
    World line[TURNS + 1] = {0};
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++)
        for (int cell = 0; cell < 2 * SIDE * SIDE; cell++)
            check_from(kind, (Point){cell % SIDE, cell / SIDE % SIDE}, cell >= SIDE * SIDE, line);
    for (int i = 0; i < COUNT_OF(line); i++)
        world_free(&line[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_monster_alone_can_be_dodged_from_any_cell_by_steps_and_waits),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}

/* No lesson of the first descent can be passed without its idea. */
#include "engine/game_state.h"
#include "engine/levels/built_in.h"
#include "solver/solver.h"
#include "support/check.h"
#include "support/parsed.h"

static bool befell(const World *world, EventType type) {
    for (int i = 0; i < world->step.events.count; i++)
        if (world->step.events.items[i].type == type)
            return true;
    return false;
}

#define WITHOUT(name, idea)                                                                        \
    static bool without_##name(const World *before, Command command, const World *after) {         \
        (void)before, (void)command, (void)after;                                                  \
        return !(idea);                                                                            \
    }

static bool is_marked(const World *world) {
    for (int i = 0; i < world->monsters.count; i++)
        if (intent_is_hostile(&world->monsters.items[i].intent) &&
            intent_marks(&world->monsters.items[i].intent, world->hero.at))
            return true;
    return false;
}

WITHOUT(eating, befell(after, EVENT_PICKUP))
WITHOUT(dodging, is_marked(before) && !point_equal(before->hero.at, after->hero.at))
WITHOUT(waiting, command.kind == COMMAND_WAIT)
WITHOUT(a_blow, befell(after, EVENT_GIVE_DAMAGE) || befell(after, EVENT_KILL))
WITHOUT(crossfire, befell(after, EVENT_MONSTER_HURT) || befell(after, EVENT_MONSTER_DIED))
WITHOUT(a_tool, command.kind == COMMAND_USE)
WITHOUT(the_move, command.kind == COMMAND_HERO_MOVE)
WITHOUT(a_blessing, befell(after, EVENT_BLESSING))
WITHOUT(a_wheel, befell(after, EVENT_SLUICE))

static const struct {
    const char *name;
    StepFilter without_its_idea;
} ideas[] = {
    {"food", without_eating},       {"shown-moves", without_dodging},  {"waiting", without_waiting},
    {"flanks", without_a_blow},     {"crossfire", without_crossfire},  {"tools", without_a_tool},
    {"the-move", without_the_move}, {"blessings", without_a_blessing}, {"water", without_a_wheel},
};

static Verdict verdict_on(const Game *game, StepFilter allows) {
    Solution solution = solver_finish(solver_for_position(&game->world, allows, BUDGET_BACKGROUND));
    solution_free(&solution);
    return solution.verdict;
}

TEST(each_can_be_passed_and_only_with_its_idea) {
    assert_int_equal(built_in_lessons.count, COUNT_OF(ideas));
    for (int i = 0; i < COUNT_OF(ideas); i++) {
        Parsed parsed = parsed_from_text(built_in_find(&built_in_lessons, ideas[i].name)->text);
        assert_string_equal(parsed.messages, "");
        assert_true(parsed.level.puzzle && parsed.level.lesson);
        Game *game = game_create_on((GameSetup){0}, &parsed.level);
        if (verdict_on(game, NULL) != VERDICT_SOLVED)
            fail_msg("%s cannot be passed", ideas[i].name);
        if (verdict_on(game, ideas[i].without_its_idea) != VERDICT_UNSOLVABLE)
            fail_msg("%s can be passed without its idea", ideas[i].name);
        game_destroy(game);
        parsed_free(&parsed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_can_be_passed_and_only_with_its_idea)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

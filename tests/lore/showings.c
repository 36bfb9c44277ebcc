/* In the codex, every monster shows what it is known for. */
#include "base/text.h"
#include "lore/showing.h"
#include "support/check.h"

/* A bit for each kind of move that it shows. */
static uint64_t moves_shown(MonsterKind kind) {
    Game *showing = showing_create(kind, THEME_GALLERIES);
    const View *view = game_view(showing);
    uint64_t shown = 0;
    do
        if (view->monsters.count > 0 && view->monsters.items[0].kind == kind)
            shown |= (uint64_t)1 << view->monsters.items[0].intent.kind;
    while (showing_step(showing));
    assert_int_not_equal(view->state, STATE_DEAD);
    assert_between(view->turn, 1, SHOWING_TURNS);
    game_destroy(showing);
    return shown;
}

TEST(each_does_more_than_walk) {
    const uint64_t idle = 1U << INTENT_WAIT | 1U << INTENT_STEP | 1U << INTENT_STUNNED;
    char idlers[1024] = "";
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++)
        if ((moves_shown(kind) & ~idle) == 0)
            text_append(idlers, sizeof idlers, "%s ", monster_info(kind)->name);
    assert_string_equal(idlers, "");
}

TEST(those_with_a_ploy_show_it) {
    static const struct {
        MonsterKind kind;
        IntentKind ploy;
    } ploys[] = {
        {MONSTER_SPIDER, INTENT_WEB},      {MONSTER_THIEF, INTENT_STEAL},
        {MONSTER_WISP, INTENT_KINDLE},     {MONSTER_RINGER, INTENT_RING},
        {MONSTER_WEEVIL, INTENT_EAT},      {MONSTER_PORTER, INTENT_PUSH},
        {MONSTER_HOIST, INTENT_PULL},      {MONSTER_MOTH, INTENT_DUST},
        {MONSTER_MOLE, INTENT_BURROW},     {MONSTER_MONKEY, INTENT_SWAP},
        {MONSTER_ORACLE, INTENT_FORETELL}, {MONSTER_DRUMMER, INTENT_RALLY},
        {MONSTER_SLUICER, INTENT_SLUICE},  {MONSTER_BRICKLAYER, INTENT_WALL},
        {MONSTER_STOKER, INTENT_STOKE},    {MONSTER_FROG, INTENT_LEAP},
        {MONSTER_RAM, INTENT_CHARGE},      {MONSTER_POTTER, INTENT_LOB},
    };
    char shy[1024] = "";
    for (int i = 0; i < COUNT_OF(ploys); i++)
        if (!(moves_shown(ploys[i].kind) >> ploys[i].ploy & 1U))
            text_append(shy, sizeof shy, "%s ", monster_info(ploys[i].kind)->name);
    assert_string_equal(shy, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_does_more_than_walk),
                                       cmocka_unit_test(those_with_a_ploy_show_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

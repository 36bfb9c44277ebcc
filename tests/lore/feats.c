/* Each feat is done by what its words say, and not by what falls just short of that. */
#include "lore/chronicle.h"
#include "support/parsed.h"
#include "support/player.h"
#include "support/scenario.h"

#include <string.h>

typedef struct {
    const char *feat;
    const char *level;
    const char *keys;       /* that do it */
    const char *short_keys; /* that do not; or NULL */
} Trial;

#define MAP "map expedition as drawn\n"
#define DEEP(hero) "hero = " hero "\nblessings = none\n"

// clang-format off
static const Trial trials[] = {
    {"eye-of-the-storm", MAP ".A.\nA@A\n...\n", "s", "."},
    {"friendly-fire", MAP "...\n@RN\n", "w", NULL},
    {"three-at-a-stroke", "bag = bomb 1\n" MAP "....A\n@...A\n....A\n", "1d", "."},
    {"lullaby", "bag = sling 1\n1 = rat, asleep\n" MAP "@....1\n", "1d", "ddd1d"},
    {"bad-company", "1 = rat, asleep\n" MAP "..@U.\n...^1\n", "a", "."},
    {"restitution", "bag = sling 1\n" MAP "@H..\n", ".1d", "1d"},
    {"hush", "bag = sling 1\n1 = ringer, asleep\n" MAP "@....1\n", "1d", NULL},
    {"the-long-drop", "bag = conch 1\n" MAP "@R_\n", "1", NULL},
    {"pincushion", "bag = conch 1\n" MAP "@R^\n", "1", NULL},
    {"bonfire", "bag = fire flask 1\n" MAP "@...A\n....A\n", "1d..", "."},
    {"stand-well-back", "bag = bomb 1\n" MAP "@...A\n....A\n", "1d", "ddd1d"},
    {"spring-tide", DEEP("mason") "water = 2\n1 = sapling, on deep water\n" MAP "@_11\n", "...", NULL},
    {"live-water", DEEP("mason") "bag = eel jar 1\n1 = aquator, on water\n" MAP "@..11\n", "2d", NULL},
    {"flour-bomb", DEEP("mason") "bag = fire flask 1\n[legend]\n1 = rat, asleep, on dust\nd = dust\n"
                   MAP "@...ddd1\n", "2d", NULL},
    {"steamed", DEEP("mason") "1 = rat, asleep, on vent\n" MAP "@....1\n", "....", "..."},
    {"full-house", DEEP("mason") "1 = gong\n" MAP "1@..R\n....R\n....R\n", "a", NULL},
    {"stay-down", DEEP("mason") "attack = 99\n1 = effigy, on water\n2 = effigy\nbag = sling 9\n"
                  MAP "2....@....1\n", "2d2d", "2a2a"},
    {"leapfrog", DEEP("acrobat") MAP "R@.M\n-.--\n-.--\n", "vs", "s"},
    {"skittles", DEEP("wrestler") MAP "R@R\n", "vd", NULL},
    {"timber", DEEP("mason") MAP "@O.RR\n", "vd", NULL},
    {"turncoat", DEEP("charmer") "1 = hungry rat, asleep\n" MAP "...1\n@..N\n", "vd", NULL},
    {"a-new-knot", "gold = 999\nblessings = dodge -> guard, kill -> might\n1 = priest\n" MAP "@1\n", "d", "."},
    {"no-escort", DEEP("mason") "water = 2\n1 = sapling, on deep water\n" MAP "@___1_G\n", "...", NULL},
    {"mutiny", "health = 99\nbag = sling 2\n1 = lamp\n" MAP "@___G1\n", "1d1d............", "1d1d"},
    {"peal", "blessings = tool -> guard, tool -> might, tool -> sure, tool -> free\nbag = map 1\n"
             MAP "@.\n", "2", "."},
    {"not-a-scratch", "bag = sling 9\n" MAP "@^....G\n", "1d1d1d1d1d1d1d", "da1d1d1d1d1d1d1d"},
    {"bare-knuckles", "bag = sling 9\n" MAP "@(___.G\n", "1d1d1d1d1d1d1d", "d1d1d1d1d1d1d1d"},
    {"by-a-thread", "health = 2\nbag = sling 9\n" MAP "@___..G\n", "1d1d1d1d1d1d1d", NULL},
    {"at-arms-length", DEEP("mason") "bag = sling 9\n" MAP "@___..G\n", "2d2d2d2d2d2d2d", NULL},
    {"clean-hands", "bag = bomb 1\n" MAP "....AA\n<@..AA\n", "1da", "a"},
    {"the-last-crumb", "food = 5\n" MAP "@<\n", ".d", "d"},
    {"spendthrift", DEEP("mason") "gold = 999\n1 = potion, on shrine\n" MAP "@111\n", "ddd", "dd"},
    {"no-gambler", "attack = 99\nhealth = 99\n" MAP "<@N\n", "a", "da"},
    {"teetotal", MAP "<@^\n", "daa", "dpaa"},
    {"empty-handed", "bag = map 1\n" MAP "@<\n", "d", "1d"},
    {"the-whole-story", MAP "<@????????????.<\n", "dddddddddddddd", "a"},
    {"unbeliever", DEEP("mason") "1 = altar\n" MAP "<@1\n", "a", "daa"},
    {"nothing-owed", DEEP("mason") "gold = 999\n1 = potion, on shrine\n" MAP "<@1\n", "a", "daa"},
    {"dry-hair", DEEP("mason") "1 = deep water\n" MAP "<@1\n", "a", "daa"},
};
// clang-format on

static int feat_named(const char *name) {
    for (int i = 0; i < FEAT_COUNT; i++)
        if (strcmp(feat_table[i].name, name) == 0)
            return i;
    fail_msg("there is no feat %s", name);
    return 0;
}

static bool is_done_by(const Trial *trial, const char *keys) {
    Run *run = run_on_level(trial->level);
    play_keys(run, keys);
    bool done = run_learning(run)->feats[feat_named(trial->feat)];
    run_destroy(run);
    return done;
}

TEST(each_is_done_on_a_board_made_for_it) {
    char wrong[2048] = "";
    for (int i = 0; i < COUNT_OF(trials); i++) {
        if (!is_done_by(&trials[i], trials[i].keys))
            text_append(wrong, sizeof wrong, "%s is not done. ", trials[i].feat);
        if (is_done_by(&trials[i], trials[i].short_keys ? trials[i].short_keys : ""))
            text_append(wrong, sizeof wrong, "%s is done too easily. ", trials[i].feat);
    }
    assert_string_equal(wrong, "");
}

TEST(vows_are_counted) {
    for (int vows = 4; vows <= 5; vows++) {
        Parsed parsed = parsed_from_text(MAP "@<");
        Run *run =
            run_create_on((GameSetup){.well = WELL_DEEP, .vows = vows_first(vows)}, &parsed.level);
        play_keys(run, "d");
        assert_int_equal(run_learning(run)->feats[feat_named("sworn")], vows == 5);
        run_destroy(run);
        parsed_free(&parsed);
    }
}

TEST(names_and_titles_are_unique) {
    for (int i = 0; i < FEAT_COUNT; i++) {
        assert_int_equal(feat_named(feat_table[i].name), i);
        for (int other = 0; other < i; other++)
            assert_string_not_equal(feat_table[i].title, feat_table[other].title);
    }
}

TEST(what_was_never_done_is_not_known_of_a_run_that_is_joined_late) {
    Game *game = expedition("@.<\n");
    Witness witness = {0};
    press(game, "d");
    Chronicle chronicle = chronicle_begin(game_view(game));
    witness_look(&witness, game_view(game));
    press(game, "d");
    chronicle_follow(&chronicle, &witness, game_view(game));
    assert_int_equal(game_view(game)->state, STATE_WON);
    assert_false(chronicle.learning.feats[feat_named("teetotal")]);
    witness_free(&witness);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_done_on_a_board_made_for_it),
        cmocka_unit_test(vows_are_counted),
        cmocka_unit_test(names_and_titles_are_unique),
        cmocka_unit_test(what_was_never_done_is_not_known_of_a_run_that_is_joined_late),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}

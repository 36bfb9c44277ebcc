/* The Deep Well in the menus, the help, the history and the advice. */
#include "ui/driver.h"

#include "store/codecs/score.h"
#include "store/runs/seeds.h"
#include "store/runs/summary_text.h"
#include "ui/screens/play/advice.h"
#include "ui/screens/play/first_uses.h"

static const GameSetup mason = {.well = WELL_DEEP, .hero = HERO_MASON, .seed = 5};

static void end_the_run(void) {
    driver_type(".q");
    driver_choose("End this run");
}

TEST(new_game_offers_each_hero_of_the_deep_well_first) {
    for (HeroKind kind = HERO_ACROBAT; kind < HERO_COUNT; kind++) {
        driver_open_title();
        driver_choose("New game");
        for (HeroKind passed = HERO_ACROBAT; passed < kind; passed++)
            driver_choose("Hero");
        assert_shows(item_info(hero_info(kind)->gift.kind)->name);
        driver_choose("Start");
        assert_int_equal(driver_view()->well, WELL_DEEP);
        assert_int_equal(driver_view()->hero.kind, kind);
    }
}

TEST(the_village_well_and_the_classics_take_no_hero) {
    static const char *const rows[] = {"Well", "Mode"};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        driver_open_title();
        driver_choose("New game");
        driver_choose(rows[i]);
        assert_hides("Hero");
        driver_choose("Start");
        assert_int_equal(driver_view()->well, WELL_VILLAGE);
        assert_int_equal(driver_view()->hero.kind, HERO_VILLAGER);
    }
}

TEST(the_bot_is_watched_as_the_chosen_hero) {
    driver_open_title();
    driver_choose("Watch the bot");
    driver_choose("Hero");
    driver_choose("Start");
    driver_wait(1500);
    assert_int_equal(driver_view()->hero.kind, HERO_WRESTLER);
    assert_true(driver_view()->turn > 0);
}

TEST(the_tutorial_ends_at_the_choice_of_a_hero) {
    driver_open_game((GameSetup){.seed = 1, .tutorial = true});
    driver_type(ESCAPE);
    driver_choose("Assistance");
    driver_choose("Let the bot play");
    driver_type("+++++");
    for (int i = 0; i < 100 && !driver_shows("Begin an Expedition"); i++)
        driver_wait(1000);
    driver_choose("Begin an Expedition");
    driver_choose("Hero");
    driver_choose("Start");
    assert_int_equal(driver_view()->hero.kind, HERO_WRESTLER);
}

TEST(the_same_seed_again_keeps_the_hero) {
    driver_open_game(mason);
    end_the_run();
    assert_shows("edition");
    driver_choose("The same seed again");
    assert_int_equal(driver_view()->hero.kind, HERO_MASON);
    assert_int_equal(driver_view()->seed, mason.seed);
}

TEST(each_well_has_its_own_best_scores_and_the_history_names_the_hero) {
    driver_open_game(mason);
    end_the_run();
    driver_open_game((GameSetup){.seed = mason.seed});
    end_the_run();
    driver_choose("Title menu");
    driver_choose("History");
    driver_type("d");
    assert_shows("1. Deep Well as the mason");
    assert_hides("2. ");
    driver_type("d");
    assert_shows("1. Expedition");
    assert_hides("2. ");
    const char *lines = shell_output("stepwell --history --json");
    assert_contains(lines, "\"hero\":\"mason\",\"edition\":");
    assert_contains(lines, "\"hero\":null,\"edition\":null");
}

TEST(gold_is_score_only_in_the_village_well) {
    Summary summary = {.depth = 1, .hero.gold = 70};
    assert_int_equal(score_of(&summary), 70);
    summary.well = WELL_DEEP;
    assert_int_equal(score_of(&summary), 0);
}

TEST(a_result_has_its_edition_and_still_pastes_as_its_seed) {
    SummaryText text = summary_text(&(Summary){.well = WELL_DEEP, .edition = 3, .seed = 42});
    assert_contains(text.result, "edition 3, seed 42");
    assert_string_equal(summary_text_seed_part(text.result), ", seed 42");
}

static bool daily_is_played_by(const char *options, HeroKind kind) {
    const char *line = shell_output("stepwell --headless --json --daily %s --keys q", options);
    return strstr(line, path_format("\"kind\":\"%s\"", hero_info(kind)->name).text) != NULL;
}

TEST(the_daily_has_the_hero_of_the_day_unless_another_is_named) {
    HeroKind before = daily_hero(daily_seed(time(NULL)));
    assert_true(daily_is_played_by("--well deep", before) ||
                daily_hero(daily_seed(time(NULL))) != before);
    assert_true(daily_is_played_by("--hero mason", HERO_MASON));
    assert_true(daily_is_played_by("--hero charmer", HERO_CHARMER));
    assert_int_not_equal(daily_hero(20300131), daily_hero(20300201));
}

TEST(the_hint_names_the_move_and_the_wheel) {
    ViewCell cells[] = {{.terrain = TERRAIN_PILLAR}, {0}, {.terrain = TERRAIN_DRAIN}};
    View view = {.width = 3, .height = 1, .cells = cells, .hero = {{1, 0}, .kind = HERO_MASON}};
    assert_contains(advice_on_hint(&view, command_move(EAST)).text, "work the drain");
    Advice advice = advice_on_hint(&view, (Command){COMMAND_HERO_MOVE, .direction = SOUTH});
    assert_contains(advice.text, "raise, aimed south");
    assert_true(advice.has_arrow);
    assert_contains(advice_on_hint(&view, (Command){COMMAND_HERO_MOVE, .direction = WEST}).text,
                    "topple");
}

TEST(advice_is_given_once_for_a_player_but_not_before_it_could_be_read) {
    driver_open_game(mason);
    driver_type("..");
    assert_shows("Each altar cell");
    driver_wait(2000);
    driver_type(".");
    assert_hides("Each altar cell");
    driver_open_game((GameSetup){.well = WELL_DEEP, .seed = 6});
    assert_hides("Each altar cell");
}

TEST(each_new_idea_has_its_line) {
    static const char *const words[] = {"blessing fired", "off balance", "to raise, for",
                                        "altar",          "sluice",      "Deep water"};
    ViewCell cells[] = {{TERRAIN_ALTAR, .seen = SEEN_NOW},
                        {TERRAIN_DRAIN, .seen = SEEN_NOW},
                        {TERRAIN_DEEP_WATER, .seen = SEEN_NOW}};
    ViewMonster monsters[] = {{.intent.kind = INTENT_STUNNED},
                              {.intent = {.kind = INTENT_STRIKE, .damage = 1}}};
    Event fired = {.type = EVENT_BLESSING};
    View view = {.well = WELL_DEEP,
                 .width = 3,
                 .height = 1,
                 .cells = cells,
                 .hero.kind = HERO_MASON,
                 .monsters = {.items = monsters, .count = 2},
                 .events = {.items = &fired, .count = 1}};
    driver_open_game((GameSetup){.mode = MODE_ROOMS});
    Shell *screens = &driver_app()->shell;
    Advising advising = {0};
    for (int i = 0; i <= COUNT_OF(words); i++, view.turn++, screens->now += 2000) {
        char line[LINE_SIZE] = "";
        first_use_advise(screens, &advising, &view, line);
        if (i < COUNT_OF(words))
            assert_contains(line, words[i]);
        else
            assert_string_equal(line, "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(new_game_offers_each_hero_of_the_deep_well_first),
        DRIVER_TEST(the_village_well_and_the_classics_take_no_hero),
        DRIVER_TEST(the_bot_is_watched_as_the_chosen_hero),
        DRIVER_TEST(the_tutorial_ends_at_the_choice_of_a_hero),
        DRIVER_TEST(the_same_seed_again_keeps_the_hero),
        DRIVER_TEST(each_well_has_its_own_best_scores_and_the_history_names_the_hero),
        DRIVER_TEST(gold_is_score_only_in_the_village_well),
        DRIVER_TEST(a_result_has_its_edition_and_still_pastes_as_its_seed),
        DRIVER_TEST(the_daily_has_the_hero_of_the_day_unless_another_is_named),
        DRIVER_TEST(the_hint_names_the_move_and_the_wheel),
        DRIVER_TEST(advice_is_given_once_for_a_player_but_not_before_it_could_be_read),
        DRIVER_TEST(each_new_idea_has_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

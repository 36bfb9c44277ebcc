/* Visits every screen, and checks at each window size that no text is cut or overlaps another. With
 * STEPWELL_PICTURES naming a folder, it saves a picture of each there. */
#include "ui/driver.h"

#include "engine/content/story.h"
#include "store/runs/history.h"
#include "support/arrival.h"

static const Point sizes[] = {{3840, 2160}, {1280, 720}, {640, 480}};

static void check_picture(const char *name, const char *variant) {
    Shell *screens = &driver_app()->shell;
    Error error;
    if (!typeset_check(screens->painter, &error))
        fail_msg("%s at %s: %s", name, variant, error.message);
    const char *folder = getenv("STEPWELL_PICTURES");
    if (folder)
        assert_true(display_save_picture(
            &screens->display, path_format("%s/%s-%s.png", folder, name, variant).text, &error));
}

/* The least room there can be is 426x240 units: this size at the largest scale. */
static void check_at_largest_scale(const char *name) {
    Shell *screens = &driver_app()->shell;
    screens->settings.ui_scale = UI_SCALE_MAX;
    shell_apply_style(screens);
    driver_resize(1280, 720);
    check_picture(name, "large");
    screens->settings.ui_scale = SETTING_AUTO;
    shell_apply_style(screens);
}

static void check(const char *name, const char *landmark) {
    check_at_largest_scale(name);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        char variant[32];
        text_format(variant, sizeof variant, "%dx%d", sizes[i].x, sizes[i].y);
        driver_resize(sizes[i].x, sizes[i].y);
        assert_shows(landmark);
        check_picture(name, variant);
    }
}

TEST(the_title_and_what_opens_from_it) {
    driver_open_title();
    check("title", "New game");
    driver_choose("New game");
    check("new-game", "Expedition");
    driver_choose("Hero");
    check("new-wrestler", "Throw");
    driver_choose("Well");
    check("new-village", "guardian");
    driver_choose("Mode");
    driver_choose("Seed");
    driver_type("18446744073709551615");
    check("keypad", "Erase");
    driver_type("\n");
    check("new-cavern", "Width");
    driver_type(ESCAPE "?");
    check("help-keys", "Explore");
    driver_type("ss");
    check("help-screen", "hatched");
    driver_type("s");
    check("help-rules", "guardian");
    static const char *const pages[][2] = {
        {"help-deep", "Altars"},          {"help-heroes", "Vault"},
        {"help-blessings", "Every when"}, {"help-water", "terraces"},
        {"help-way-down", "two stairs"},  {"help-hazards", "dragged"},
        {"help-elites", "crown"},         {"help-vows", "next vow"}};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        driver_type("s");
        check(pages[i][0], pages[i][1]);
    }
    driver_type(ESCAPE);
    driver_choose("New game");
    driver_choose("Well");
    driver_choose("Start");
    check("opening", village_story.opening.title);
    driver_type("\n" ESCAPE);
    driver_choose("Assistance");
    check("assistance", "Reveal the dungeon");
    driver_choose("Let the bot play");
    check("watch", "bot is playing");
}

TEST(the_screens_of_play) {
    driver_open_level("map expedition: The Store Room\n"
                      "------------\n"
                      "|@qsyxzm?.<|\n"
                      "|..........|\n"
                      "|.....O..A.|\n"
                      "------------\n");
    driver_type("dddddd");
    driver_wait(500);
    check("play", "Underfoot");
    driver_type("i");
    check("bag", "Bag: 5 of 5");
    driver_type("2");
    check("item", "Swap");
    driver_type(ESCAPE ESCAPE "1a");
    check("aim", "Use the bomb");
    driver_type(ESCAPE "ff");
    check("look", "Back");
    driver_type(ESCAPE "d");
    check("note", "Go on");
    driver_type("\njs");
    check("journal", village_story.notes[0].title);
    driver_type("jl");
    check("log", "Turn 1");
    driver_type("l" ESCAPE);
    check("pause", "Resume");
    driver_type("q");
    check("quit", "Save and leave");
}

TEST(the_end_of_a_run_and_its_record) {
    driver_open_level("map expedition\n@q^^^^^^^^^^^^.<\n");
    driver_type("ddddddddddddd");
    check("fatal", "Risk it");
    driver_choose("Risk it");
    driver_wait(2000);
    check("death", "Another game");
    driver_choose("Watch the last");
    check("viewer", "Replay");
    driver_type("j");
    check("jumps", "Jump to a turn");
    driver_type(ESCAPE ESCAPE);
    driver_choose("Title menu");
    driver_choose("History");
    check("history", "died");
    driver_choose("died");
    check("past-run", "Watch it");
}

TEST(the_screens_round_a_run_of_the_deep_well) {
    GameSetup setup = {
        .well = WELL_DEEP, .hero = HERO_WRESTLER, .seed = 123456789, .difficulty = DIFFICULTY_HARD};
    driver_open_game(setup);
    check("deep-advice", "Each altar cell");
    driver_type(".");
    setup.hero = HERO_MASON;
    setup.seed++;
    driver_open_game(setup);
    driver_type("." ESCAPE);
    check("deep-pause", "Edition");
    driver_choose("Save and go to the title");
    driver_choose("Saved runs");
    check("deep-saves", "wrestler");
    driver_choose("wrestler");
    check("deep-save", "Edition");
    driver_choose("Continue");
    driver_type("q");
    driver_choose("End this run");
    check("deep-ending", "Blessings");
    driver_choose("Title menu");
    driver_choose("History");
    check("deep-history", "wrestler");
    driver_choose("wrestler");
    check("deep-past-run", "Edition");
}

TEST(the_screens_of_a_win_under_vows) {
    GameSetup setup = {.hero = HERO_WRESTLER,
                       .seed = UINT64_MAX,
                       .difficulty = DIFFICULTY_HARD,
                       .vows = vows_first(VOW_COUNT - 2)};
    driver_open((WindowOptions){.run = run_create_for(arrival_game_before_win(setup))});
    driver_type("d");
    driver_wait(3000);
    driver_type(ESCAPE); /* the finale */
    check("vow-ending", "Take the next vow");
    driver_choose("Title menu");
    driver_choose("History");
    check("vow-history", "wrestler");
    driver_choose("wrestler");
    check("vow-past-run", "8 vows");
    driver_type(ESCAPE ESCAPE);
    driver_choose("New game");
    driver_choose("Hero");
    driver_choose("Vows");
    driver_choose("Vows");
    check("vow-choice", "2 of 9");
    driver_choose("Start");
    check("vow-opening", deep_story.opening.title);
    driver_type("\nj");
    check("vow-journal", deep_story.opening.title);
}

TEST(a_past_run_with_the_longest_of_lines) {
    GameSetup setup = {
        .hero = HERO_WRESTLER, .difficulty = DIFFICULTY_HARD, .vows = vows_first(VOW_COUNT)};
    Game *game = arrival_game_before_win(setup);
    game_step(game, (Command){.kind = COMMAND_GIVE_UP});
    Summary run = summary_begin(game_view(game));
    game_destroy(game);
    run.turn = 12345;
    run.marks.has[MARK_HINT] = run.marks.has[MARK_RETRY] = true;
    run.route_length = run.depth;
    for (int i = 0; i < run.depth; i++)
        run.route[i].region = campaign_floor(&deep_well, (FloorPlace){.depth = i + 1})->theme;
    Error error;
    assert_true(history_add(&run, &error));
    driver_open_title();
    driver_choose("History");
    check("route-history", "10 vows");
    driver_choose("wrestler");
    check("route-past-run", "By way of the galleries");
}

TEST(odd_titles_and_file_names_stay_plain_text) {
    char level[1024] = "%s%n \001 Café ";
    for (int i = 0; i < 500; i++)
        text_append(level, sizeof level, "W");
    text_append(level, sizeof level, "\n3X3 h1,1 g9,9 z0,0\n");
    shell_write_file("%s\002é.txt", level);
    driver_open_level("map cavern\nP.X\n");
    driver_type(".");
    driver_drop(driver_path("%s\002é.txt").text);
    driver_type(".l");
    check("odd-log", "%s?é.txt");
    driver_type("l" ESCAPE);
    check("odd-pause", "%s%n");
    driver_choose("Save and go to the title");
    check("odd-title", "%s%n");
    driver_choose("Saved runs");
    check("odd-saves", "Café");
    driver_type("\n");
    check("odd-save", "Café");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_title_and_what_opens_from_it),
        DRIVER_TEST(the_screens_of_play),
        DRIVER_TEST(the_end_of_a_run_and_its_record),
        DRIVER_TEST(the_screens_round_a_run_of_the_deep_well),
        DRIVER_TEST(the_screens_of_a_win_under_vows),
        DRIVER_TEST(a_past_run_with_the_longest_of_lines),
        DRIVER_TEST(odd_titles_and_file_names_stay_plain_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

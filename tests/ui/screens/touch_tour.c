/* Visits every menu by touch, on phones held either way. */
#include "ui/tour.h"

#include "engine/content/story.h"
#include "engine/levels/collection/collection.h"
#include "store/levels/level_file.h"
#include "support/arrival.h"

static void open_level(const char *text) {
    shell_write_file("level.txt", text);
    Path path = driver_path("level.txt");
    Level level;
    Diagnostics warnings = {0};
    assert_true(level_file_read(path.text, 1, &level, &warnings));
    ARRAY_FREE(warnings);
    tour_open((WindowOptions){.run = run_create_on((GameSetup){.seed = 1}, &level), .still = true});
}

static void step_east(int steps) {
    for (int i = 0; i < steps; i++)
        tour_step(EAST);
}

static void visit_new_game(void) {
    tour_open((WindowOptions){.still = true});
    tour_look("title", "New game");
    tour_tap("New game");
    tour_check("new-game", "The acrobat");
    tour_tap("wrestler");
    tour_check("new-wrestler", "The wrestler");
    tour_tap("Well ▶");
    tour_check("new-village", "Village");
    tour_tap("Mode ▶");
    tour_check("new-cavern", "Cavern");
    tour_tap("Seed");
    tour_tap("4");
    tour_tap("2");
    tour_check("keypad", "42_");
    tour_tap("Done");
    assert_shows("42");
    tour_tap("Mode ◀");
    tour_tap("Well ◀");
    tour_tap("Start");
    tour_check("opening", deep_story.opening.title);
    tour_tap("Go on");
    assert_int_equal(driver_view()->hero.kind, HERO_WRESTLER);
    assert_int_equal(driver_view()->seed, 42);
}

TEST(a_new_game_is_set_up) {
    tour_each_phone(visit_new_game);
}

static void visit_help_and_settings(void) {
    static const char *const topics[] = {"The screen", "Heroes", "Blessings", "Cavern extras"};
    tour_open((WindowOptions){.still = true});
    tour_tap("Help");
    tour_check("help", "Tap");
    for (int i = 0; i < COUNT_OF(topics); i++) {
        tour_tap(topics[i]);
        tour_look(topics[i], topics[i]);
    }
    tour_back(1);
    tour_tap("Settings");
    tour_check("settings", "Volume");
    const Settings *settings = &driver_app()->shell.settings;
    int volume = settings->volume;
    tour_tap("Volume ◀");
    assert_int_equal(settings->volume, volume - 10);
    tour_tap("High contrast");
    assert_true(settings->high_contrast);
    tour_check("settings-contrast", "High contrast");
    tour_tap("High contrast");
    tour_tap("Font");
    tour_check("fonts", "In use");
    tour_back(1);
    tour_tap("Keys and buttons");
    tour_tap("Wait");
    tour_check("capture", "Press its new key");
    tour_back(3);
}

TEST(help_and_settings) {
    tour_each_phone(visit_help_and_settings);
}

static void visit_puzzles(void) {
    tour_open((WindowOptions){.still = true});
    tour_tap("Puzzles");
    tour_look("puzzles", "solved");
    tour_tap(puzzle_chapters[0].title);
    tour_check("chapter", "Par is");
    tour_tap("1. ");
    tour_tap("Menu");
    tour_check("puzzle-pause", "Resume");
    tour_tap("Back to the list");
    tour_back(2);
    open_level("map puzzle: Two Steps\n@.<\n");
    step_east(2);
    driver_wait(3000);
    tour_check("puzzle-solved", "solved");
}

TEST(puzzles) {
    tour_each_phone(visit_puzzles);
}

static void visit_menus_of_play(void) {
    open_level("map expedition: The Store Room\n"
               "------------\n"
               "|@qsyxzm?.<|\n"
               "|..........|\n"
               "------------\n");
    step_east(5);
    tour_tap("Bag");
    tour_check("bag", "Bag: 5 of 5");
    tour_tap("spear");
    tour_check("item", "Drop");
    tour_back(2);
    step_east(1);
    tour_tap("Swap");
    tour_check("swap", "Swap it for which?");
    tour_back(1);
    step_east(1);
    driver_wait(500);
    tour_check("note", "Go on");
    tour_tap("Go on");
    tour_tap("Menu");
    tour_check("pause", "Resume");
    tour_tap("Journal");
    tour_tap(village_story.notes[0].title);
    tour_check("journal", village_story.notes[0].title);
    tour_back(1);
    tour_tap("Menu");
    tour_tap("Message log");
    tour_check("log", "Turn 7");
    tour_back(1);
    tour_tap("Menu");
    tour_tap("Assistance");
    tour_check("assistance", "Reveal the dungeon");
    tour_back(1);
    tour_tap("Quit");
    tour_check("quit", "Save and leave");
    tour_tap("Keep playing");
}

TEST(the_menus_of_play) {
    tour_each_phone(visit_menus_of_play);
}

static void visit_death(void) {
    open_level("map expedition\n@q^^^^^^^^^^^^.<\n");
    for (int steps = 0; steps < 13 && !driver_shows("Risk it"); steps++)
        step_east(1);
    driver_wait(1000);
    tour_check("fatal", "Risk it");
    tour_tap("Risk it");
    driver_wait(2000);
    tour_check("death", "The lantern goes out");
    tour_tap("The course of the run");
    tour_check("course", "turns");
    tour_back(1);
    tour_tap("Title menu");
    tour_tap("History");
    tour_check("history", "died");
    tour_tap("died");
    tour_check("past-run", "Watch it");
    tour_tap("Watch it");
    tour_tap("Jump");
    tour_check("jumps", "Jump to a turn");
    tour_back(1);
}

TEST(a_death_and_its_record) {
    tour_each_phone(visit_death);
}

static void visit_win(void) {
    GameSetup setup = {.hero = HERO_WRESTLER,
                       .seed = UINT64_MAX,
                       .difficulty = DIFFICULTY_HARD,
                       .vows = vows_first(VOW_COUNT - 2)};
    tour_open(
        (WindowOptions){.run = run_create_for(arrival_game_before_win(setup)), .still = true});
    driver_app()->shell.settings.reduced_motion = true;
    step_east(1);
    driver_wait(3000);
    tour_look("finale", "Tap to go on");
    tour_tap("Go on");
    tour_check("win", "Take the next vow");
    tour_tap("Title menu");
    tour_tap("History");
    tour_check("deep-history", "wrestler");
    tour_back(1);
    tour_tap("New game");
    tour_tap("wrestler");
    tour_tap("Vows ▶");
    tour_check("vows", "Taken");
}

TEST(a_win_under_vows) {
    tour_each_phone(visit_win);
}

static void visit_saves_and_codex(void) {
    GameSetup setup = {.well = WELL_DEEP, .hero = HERO_WRESTLER, .seed = 123456789};
    for (int i = 0; i < 2; i++, setup.hero = HERO_MASON) {
        Run *run = run_create(setup);
        while (run_view(run)->monsters.count == 0)
            run_bot_step(run, BOT_CAREFUL);
        tour_open((WindowOptions){.run = run, .still = true});
        tour_tap("Wait");
        tour_tap("Wait");
    }
    tour_tap("Menu");
    tour_check("deep-pause", "Edition");
    tour_tap("Save and go to the title");
    tour_look("title-saves", "Continue");
    tour_tap("Saved runs");
    tour_check("saves", "wrestler");
    tour_tap("wrestler");
    tour_check("save", "Edition");
    tour_tap("Discard");
    tour_check("discard", "Keep it");
    tour_back(3);
    tour_open((WindowOptions){.still = true});
    tour_tap("Codex");
    tour_check("codex", "Monsters");
    static const char *const pages[] = {"Monsters", "Items", "Blessings", "Regions",
                                        "Journal",  "Feats", "Statistics"};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        tour_tap(pages[i]);
        tour_check(path_format("codex-%s", pages[i]).text, pages[i]);
        tour_back(1);
    }
}

TEST(saves_and_the_codex) {
    tour_each_phone(visit_saves_and_codex);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_new_game_is_set_up),
        DRIVER_TEST(help_and_settings),
        DRIVER_TEST(puzzles),
        DRIVER_TEST(the_menus_of_play),
        DRIVER_TEST(a_death_and_its_record),
        DRIVER_TEST(a_win_under_vows),
        DRIVER_TEST(saves_and_the_codex),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The first descent, the codex, feats and the end screen's account, in the window. */
#include "engine/levels/built_in.h"
#include "ui/driver.h"
#include "ui/screens/play/launch.h"

enum { ENDING_MS = 3000, SHOWING_MS = 20000 };

static const GameSetup mason = {.seed = 5, .well = WELL_DEEP, .hero = HERO_MASON};

static void pass_lesson(int lesson) {
    shell_write_file("lesson.txt", built_in_lessons.maps[lesson].text);
    const char *keys =
        shell_output("stepwell --solve lesson.txt | sed -n 's/.*--keys //p' | tr -d '\\n'");
    for (; *keys; keys++) {
        int turn = driver_view()->turn;
        driver_type((char[]){*keys, '\0'});
        if (*keys != 'v' && *keys != '1')
            continue;
        driver_type((char[]){*++keys, '\0'});
        if (driver_view()->turn == turn)
            driver_type("\n");
    }
    driver_wait(ENDING_MS);
    assert_shows("solved");
}

TEST(the_first_descent_is_taken_up_again_and_ends_in_the_deep_well) {
    driver_open_title();
    driver_choose("First descent");
    assert_shows("Move with WASD");
    pass_lesson(0);
    driver_open_title();
    driver_choose("First descent");
    for (int lesson = 1; lesson < built_in_lessons.count; lesson++) {
        pass_lesson(lesson);
        driver_type("\n");
    }
    assert_shows("Below the sluice");
    assert_true(driver_view()->well == WELL_DEEP && driver_view()->source == SOURCE_GENERATED);
    assert_int_equal(driver_view()->turn, 0);
}

/* The bot's game, played as the player's own. */
static void play_as_bot(GameSetup setup, int turns) {
    Run *run = run_create(setup);
    Bot *bot = bot_create(BOT_CAREFUL);
    Error error;
    assert_true(run_keep(run, (Storage){.player_folder = true}, &error));
    while (run_view(run)->turn < turns && run_view(run)->state == STATE_PLAYING)
        run_command(run, bot_choose(bot, run_hero_view(run)));
    bot_destroy(bot);
    driver_open((WindowOptions){.run = run, .resumed = true});
}

static void give_up(void) {
    driver_type("x");
    driver_choose("Give up");
    driver_wait(ENDING_MS);
}

TEST(the_end_screen_breaks_the_score_down_and_plots_the_run) {
    play_as_bot(mason, 600);
    give_up();
    assert_shows("Gave up on floor");
    assert_shows("for floors");
    assert_shows("By way of the");
    driver_choose("The course of the run");
    assert_shows("The course of the run: 600 turns");
    driver_type("s");
    assert_shows("Floor 2: ");
}

TEST(a_monsters_page_plays_its_move_once_and_counts_the_kills) {
    driver_open_level("health = 1\nmap expedition\n@R\n");
    driver_type(".");
    driver_close();
    driver_open_title();
    driver_choose("Codex");
    assert_shows("1 of 51");
    driver_choose("Monsters");
    assert_shows("Hunts in packs");
    assert_shows("been slain 0 times");
    assert_int_not_equal(driver_wait(100), NEVER);
    assert_int_equal(driver_wait(SHOWING_MS), NEVER);
    driver_type("s");
    assert_shows("You have not met this yet");
    assert_hides("Hunts in packs");
}

TEST(a_feat_is_told_the_first_time_only) {
    for (int time = 0; time < 2; time++) {
        driver_open_title();
        Shell *shell = &driver_app()->shell;
        Session *session = launch_game(shell, mason, NULL);
        Bot *bot = bot_create(BOT_CAREFUL);
        bool told = false;
        while (session_view(session)->turn < 300) {
            session_command(session, shell, bot_choose(bot, session_view(session)));
            told |= strstr(shell->toast.message, "Feat: ") != NULL;
        }
        bot_destroy(bot);
        assert_int_equal(told, time == 0);
    }
}

static void visit(const char *row, int rows) {
    driver_choose(row);
    for (int i = 0; i < rows; i++) {
        Error error;
        if (!typeset_check(driver_app()->shell.painter, &error))
            fail_msg("%s, row %d: %s", row, i, error.message);
        driver_type("s");
    }
    driver_type(ESCAPE);
}

TEST(every_page_fits_at_every_size) {
    static const Point sizes[] = {{640, 480}, {1280, 720}, {3840, 2160}};
    play_as_bot(mason, 2000);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        driver_open_title();
        driver_resize(sizes[i].x, sizes[i].y);
        driver_choose("Codex");
        visit("Monsters", 26);
        visit("Items", 12);
        visit("Blessings", 10);
        visit("Regions", 8);
        visit("Feats", 42);
        visit("Statistics", 6);
        driver_choose("Statistics");
        assert_shows("of 1 (");
        driver_type("sssss");
        assert_shows("No vows");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_first_descent_is_taken_up_again_and_ends_in_the_deep_well),
        DRIVER_TEST(the_end_screen_breaks_the_score_down_and_plots_the_run),
        DRIVER_TEST(a_monsters_page_plays_its_move_once_and_counts_the_kills),
        DRIVER_TEST(a_feat_is_told_the_first_time_only),
        DRIVER_TEST(every_page_fits_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

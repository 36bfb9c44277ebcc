/* The scene that ends a won run: who gets it, how it is left, and what it shows. */
#include "ui/screens/finale/finale.h"

#include "engine/campaigns/campaign.h"
#include "ui/driver.h"
#include "ui/easel.h"
#include "ui/screens/finale/film.h"

enum { ENDINGS = HERO_COUNT + 1, QUIET_MS = 1000, LAST_BLOW_MS = 2500 };

static const char end_screen[] = "Copy the result";

/* Each hero's, and then the villager's with every note. */
static View won_view(int ending) {
    HeroKind hero = (HeroKind)(ending % HERO_COUNT);
    View view = {.state = STATE_WON, .well = hero == HERO_VILLAGER ? WELL_VILLAGE : WELL_DEEP};
    view.hero = (Hero){.kind = hero};
    view.hero.notes = ending == HERO_COUNT ? story_all_notes(&village_story) : 0;
    return view;
}

static Script script_of(int ending) {
    View view = won_view(ending);
    return script_for(&view);
}

/* The bot plays all but the winning step, which is then made in the window. */
static void win(void) {
    static const char *const keys[DIRECTION_COUNT] = {"w", "d", "s", "a"};
    static ARRAY(Command) commands;
    GameSetup setup = {.seed = 2};
    if (commands.count == 0) {
        Run *rehearsal = run_create(setup);
        while (run_view(rehearsal)->state == STATE_PLAYING) {
            ARRAY_PUSH(commands, run_hint(rehearsal));
            run_command(rehearsal, commands.items[commands.count - 1]);
        }
        run_destroy(rehearsal);
    }
    Run *run = run_create(setup);
    for (int i = 0; i < commands.count - 1; i++)
        run_command(run, commands.items[i]);
    driver_open((WindowOptions){.run = run});
    driver_type(keys[commands.items[commands.count - 1].direction]);
    assert_int_equal(driver_view()->state, STATE_WON);
}

/* Until the play screen's bars are gone. */
static void await_the_finale(void) {
    for (int waited = 0; driver_shows("Health: "); waited += 50) {
        assert_true(waited < LAST_BLOW_MS);
        driver_wait(50);
    }
    assert_hides(end_screen);
}

TEST(only_a_won_run_in_a_generated_well_has_one) {
    for (int ending = 0; ending < ENDINGS; ending++) {
        View view = won_view(ending);
        assert_true(finale_suits(&view));
    }
    View others[] = {won_view(0), won_view(0), won_view(0), won_view(0), won_view(0), won_view(0)};
    others[0].state = STATE_DEAD;
    others[1].source = SOURCE_FILE;
    others[2].source = SOURCE_TUTORIAL;
    others[3].source = SOURCE_PUZZLE;
    others[4].mode = MODE_CAVERN;
    others[5].mode = MODE_ROOMS;
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_false(finale_suits(&others[i]));
}

TEST(it_plays_once_comes_to_rest_and_gives_way_to_the_end_screen) {
    win();
    await_the_finale();
    assert_hides("Press any key");
    assert_int_equal(driver_wait(FILM_MS + 100), NEVER);
    assert_shows(story_ending(&village_story, &driver_view()->hero)->title);
    assert_shows("Press any key");
    driver_type("k");
    assert_shows(end_screen);
    driver_type(ESCAPE ESCAPE);
    assert_shows(end_screen);
}

TEST(drummed_keys_do_not_skip_it_but_a_later_key_or_a_click_does) {
    for (int clicks = 0; clicks <= 1; clicks++) {
        win();
        await_the_finale();
        for (int i = 0; i < 10; i++) {
            driver_type("d");
            driver_wait(200);
        }
        assert_hides(end_screen);
        driver_wait(QUIET_MS);
        if (clicks)
            driver_click((Point){100, 100}, SDL_BUTTON_LEFT);
        else
            driver_type("d");
        assert_shows(end_screen);
    }
}

TEST(reduced_motion_shows_the_last_picture_at_once) {
    shell_output("mkdir -p .config/stepwell");
    shell_write_file(".config/stepwell/settings.ini", "[display]\nreduced_motion = on\n");
    win();
    await_the_finale();
    assert_shows("Press any key");
}

TEST(the_water_only_rises_and_never_covers_the_hero) {
    enum { WAIST = 8 };
    for (int ending = 0; ending < ENDINGS; ending++) {
        Script script = script_of(ending);
        assert_true(script_water(&script, 0) >= WELL_DEPTH);
        for (int time = 10; time <= FILM_MS; time += 10) {
            Point at = script_hero(&script, time).at;
            assert_true(script_water(&script, time) <= script_water(&script, time - 10));
            assert_true(at.y <= script_water(&script, time) + WAIST);
            assert_true(point_distance(at, script_hero(&script, time - 10).at) <= WAIST);
        }
        assert_int_equal(script_water(&script, FILM_MS), -script.overflow);
        assert_true(script_hero(&script, FILM_MS).at.y <= -TOP_STEP_HEIGHT);
    }
}

static uint32_t draw_on(Easel *easel, int ending, int time) {
    enum { STALE = 0x010203 };
    Film film;
    film_start(&film, painter_sheet(easel->painter), script_of(ending));
    SDL_FillRect(easel->picture, NULL, STALE);
    painter_begin(easel->painter);
    film_draw(&film, easel->painter, time);
    film_free(&film);
    assert_int_equal(easel_count(easel, easel_whole(easel), STALE), 0);
    return easel_digest(easel, easel_whole(easel));
}

TEST(each_ending_has_its_own_last_picture) {
    Easel easel = easel_open(640, 480);
    uint32_t digests[ENDINGS];
    for (int ending = 0; ending < ENDINGS; ending++) {
        digests[ending] = draw_on(&easel, ending, FILM_MS);
        for (int other = 0; other < ending; other++)
            assert_int_not_equal(digests[ending], digests[other]);
    }
    easel_close(&easel);
}

TEST(it_covers_a_window_of_any_shape_throughout) {
    static const Point windows[] = {{1, 1}, {90, 50}, {853, 481}, {700, 1900}, {3440, 500}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        Easel easel = easel_open(windows[i].x, windows[i].y);
        for (int time = 0; time <= FILM_MS; time += 450)
            draw_on(&easel, time / 450 % ENDINGS, time);
        easel_close(&easel);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_won_run_in_a_generated_well_has_one),
        DRIVER_TEST(it_plays_once_comes_to_rest_and_gives_way_to_the_end_screen),
        DRIVER_TEST(drummed_keys_do_not_skip_it_but_a_later_key_or_a_click_does),
        DRIVER_TEST(reduced_motion_shows_the_last_picture_at_once),
        cmocka_unit_test(the_water_only_rises_and_never_covers_the_hero),
        cmocka_unit_test(each_ending_has_its_own_last_picture),
        cmocka_unit_test(it_covers_a_window_of_any_shape_throughout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

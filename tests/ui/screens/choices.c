/* The Deep Well's choices stay the player's, and the window explains them. */
#include "engine/describe.h"
#include "engine/levels/parse.h"
#include "ui/driver.h"
#include "ui/screens/play/first_uses.h"

static void click_cell(Point cell) {
    driver_click(driver_cell_pixel(cell), SDL_BUTTON_LEFT);
    driver_wait(2000);
}

TEST(a_click_beyond_a_choice_stops_short_of_it_and_a_click_on_it_takes_it) {
    static const char *const levels[] = {
        "map expedition\n------\n|@..<|\n------\n",
        "gold = 999\n1 = potion, on shrine\nmap expedition\n------\n|@..1|\n|<----\n",
    };
    for (int i = 0; i < COUNT_OF(levels); i++) {
        driver_open_level(levels[i]);
        Point choice = point_ahead(driver_view()->hero.at, EAST, 3);
        click_cell(point_step(choice, EAST));
        assert_int_equal(driver_view()->hero.at.x, choice.x - 1);
        click_cell(choice);
        assert_int_equal(driver_view()->hero.at.x, choice.x);
    }
}

static bool is_beside_a_choice(const View *view) {
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        Terrain terrain = view_cell(view, point_step(view->hero.at, side)).terrain;
        if (terrain_makes_offer(terrain) || terrain_info(terrain)->ends_floor)
            return true;
    }
    return false;
}

/* The bot plays, but each time that it comes beside a choice the explore key has a turn first. */
TEST(exploring_never_takes_stairs_a_ware_or_a_blessing) {
    enum { TRIALS = 30 };
    int trials = 0;
    for (uint64_t seed = 1; trials < TRIALS; seed++) {
        Run *run = run_create((GameSetup){.well = WELL_DEEP, .seed = seed});
        const View *view = run_view(run);
        for (int explored_on = 0; view->state == STATE_PLAYING && trials < TRIALS;
             view = run_view(run)) {
            if (explored_on == view->depth || !is_beside_a_choice(view)) {
                run_command(run, run_hint(run));
                continue;
            }
            Hero before = view->hero;
            explored_on = view->depth;
            trials++;
            for (run_explore(run); run_is_walking(run);)
                run_walk_step(run);
            view = run_view(run);
            assert_int_equal(view->depth, explored_on);
            assert_int_equal(view->hero.blessing_count, before.blessing_count);
            assert_true(view->hero.gold >= before.gold);
        }
        run_destroy(run);
    }
}

TEST(the_menu_lists_the_vows_in_force) {
    driver_open_game((GameSetup){.well = WELL_DEEP, .vows = vows_first(2)});
    assert_shows("2 vows");
    driver_type(ESCAPE);
    driver_choose("Vows");
    assert_shows(describe_vow(1).text);
    assert_hides(vow_names[2]);
}

TEST(the_preview_names_what_a_step_would_work) {
    driver_open_level("1 = gong\n2 = left mirror\nmap expedition\n|1@2|\n|<..|\n");
    driver_key(SDL_SCANCODE_TAB);
    driver_type("a");
    assert_shows("Sound the gong");
    driver_type("d");
    assert_shows("Swivel the left mirror");
}

TEST(an_empty_tool_says_so_and_is_not_aimed) {
    static const char text[] = "bag = net 1\nmap expedition\n|@.....<|\n";
    Level level;
    Diagnostics diagnostics = {0};
    assert_true(level_parse(text, strlen(text), 1, &level, &diagnostics));
    ARRAY_FREE(diagnostics);
    Run *run = run_create_on((GameSetup){.well = WELL_DEEP}, &level);
    int slot = hero_slot_of(&run_view(run)->hero, ITEM_NET);
    run_command(run, (Command){COMMAND_USE, EAST, slot});
    driver_open((WindowOptions){.run = run});
    driver_type((char[]){(char)('1' + slot), '\0'});
    assert_shows("empty until the next stairs");
    assert_hides("which way");
    driver_type("i");
    assert_shows("empty until the stairs");
}

TEST(a_line_of_advice_stands_through_quick_turns_and_then_goes) {
    driver_open_game((GameSetup){.well = WELL_DEEP});
    for (int turn = 0; turn < 4; turn++) {
        assert_shows("Each altar cell");
        driver_wait(600);
        driver_type(".");
    }
    assert_hides("Each altar cell");
}

TEST(every_idea_is_met_and_has_a_line_of_its_own) {
    static const Terrain grounds[] = {
        TERRAIN_ALTAR, TERRAIN_DRAIN, TERRAIN_DEEP_WATER,   TERRAIN_SHRINE, TERRAIN_PRIEST,
        TERRAIN_DUST,  TERRAIN_GONG,  TERRAIN_RIGHT_MIRROR, TERRAIN_VENT,   TERRAIN_CRUST};
    ViewCell cells[COUNT_OF(grounds)];
    for (int i = 0; i < COUNT_OF(grounds); i++)
        cells[i] = (ViewCell){(uint8_t)grounds[i], .seen = SEEN_NOW};
    ViewMonster monsters[] = {{.intent.kind = INTENT_STUNNED, .trait = TRAIT_FIERY},
                              {.intent.kind = INTENT_FORETELL},
                              {.intent = {.kind = INTENT_STRIKE, .damage = 1}}};
    Way ways[2] = {0};
    View view = {.well = WELL_DEEP,
                 .width = COUNT_OF(cells) / 2,
                 .height = 2,
                 .cells = cells,
                 .hero = {.at = {2, 0}, .kind = HERO_MASON, .bag_count = 1, .bag = {{ITEM_NET, 0}}},
                 .tide = 1,
                 .ways = {.items = ways, .count = COUNT_OF(ways)},
                 .monsters = {.items = monsters, .count = COUNT_OF(monsters)},
                 .events = {.items = &(Event){.type = EVENT_BLESSING}, .count = 1}};
    driver_open_game((GameSetup){.mode = MODE_ROOMS});
    Shell *screens = &driver_app()->shell;
    Advising advising = {0};
    char lines[IDEA_COUNT][LINE_SIZE] = {""};
    for (Idea idea = 0; idea < IDEA_COUNT; idea++, view.turn++, screens->now += 2000) {
        first_use_advise(screens, &advising, &view, lines[idea]);
        assert_int_equal(advising.idea, idea);
        assert_string_not_equal(lines[idea], "");
        for (Idea other = 0; other < idea; other++)
            assert_string_not_equal(lines[idea], lines[other]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_click_beyond_a_choice_stops_short_of_it_and_a_click_on_it_takes_it),
        DRIVER_TEST(exploring_never_takes_stairs_a_ware_or_a_blessing),
        DRIVER_TEST(the_menu_lists_the_vows_in_force),
        DRIVER_TEST(the_preview_names_what_a_step_would_work),
        DRIVER_TEST(an_empty_tool_says_so_and_is_not_aimed),
        DRIVER_TEST(a_line_of_advice_stands_through_quick_turns_and_then_goes),
        DRIVER_TEST(every_idea_is_met_and_has_a_line_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Where the camera points, and how large the whole-level map is. */
#include "bot/bot.h"
#include "ui/scene/camera.h"
#include "ui/scene/sitting.h"

/* At 1280x720. */
static const Rect map = {0, 32, 1024, 628};

static Rect known_area(void) {
    Rect cells = camera_known_cells(&sitting.view);
    Rect first = scene_cell_area(sitting.scene, rect_corner(cells));
    return (Rect){first.x, first.y, cells.width * first.width, cells.height * first.height};
}

static void assert_centred(void) {
    Rect known = known_area();
    Rect wanted = rect_centred(map, known.width, known.height);
    assert_in_range(abs(known.x - wanted.x) + abs(known.y - wanted.y), 0, 10);
}

TEST(what_is_known_is_centred_and_the_camera_pans_as_it_grows) {
    sit_on("map expedition\n"
           "----------------\n"
           "|.@.+.........<|\n"
           "|...|..........|\n"
           "----------------\n");
    assert_centred();
    sitting_press("d");
    int before = scene_cell_area(sitting.scene, (Point){0, 0}).x;
    sitting_press("d");
    assert_int_equal(scene_cell_area(sitting.scene, (Point){0, 0}).x, before);
    sitting_wait(1000);
    assert_true(scene_cell_area(sitting.scene, (Point){0, 0}).x < before);
    assert_centred();
    assert_int_equal(scene_next_frame(sitting.scene, sitting.now), -1);
}

TEST(the_whole_level_map_fills_the_screen_with_what_is_known) {
    for (Well well = 0; well < WELL_COUNT; well++) {
        sit(game_create((GameSetup){.well = well, .seed = 1}));
        sitting.options.whole_level = true;
        Bot *bot = bot_create(BOT_CAREFUL);
        for (int turn = 0; turn < 300 && sitting.view.state == STATE_PLAYING; turn++) {
            sitting_step(bot_choose(bot, &sitting.view));
            if (turn % 10 != 0)
                continue;
            sitting_wait(2000);
            Rect known = known_area();
            bool at_usual_zoom = scene_cell_area(sitting.scene, (Point){0, 0}).width == 3 * TILE;
            assert_true(rect_encloses(map, known));
            assert_centred();
            assert_true(at_usual_zoom || known.width > map.width / 2 ||
                        known.height > map.height / 2);
        }
        bot_destroy(bot);
    }
}

TEST(a_map_is_stretched_where_a_whole_zoom_would_waste_the_screen) {
    Rect cells = {7, 9, 20, 23};
    Camera camera = camera_frame(cells, map, map, 3);
    assert_int_equal(camera.cell_size, 25);
    Rect last = camera_cell_area(&camera, (Point){26, 31});
    assert_true(rect_encloses(map, last));
    assert_true(point_equal(camera_cell_at(&camera, rect_corner(last)), (Point){26, 31}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SITTING_TEST(what_is_known_is_centred_and_the_camera_pans_as_it_grows),
        SITTING_TEST(the_whole_level_map_fills_the_screen_with_what_is_known),
        SITTING_TEST(a_map_is_stretched_where_a_whole_zoom_would_waste_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

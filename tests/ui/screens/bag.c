#include "ui/driver.h"

static const Hero *hero(void) {
    return &driver_view()->hero;
}

static void pick_up_a_bomb(void) {
    driver_open_level("map expedition\n"
                      "----------\n"
                      "|@q.....<|\n"
                      "|........|\n"
                      "----------\n");
    driver_type("d");
    assert_int_equal(hero()->bag[0].kind, ITEM_BOMB);
}

TEST(an_aimed_item_shows_its_harm_before_it_is_used) {
    pick_up_a_bomb();
    driver_type("1");
    assert_shows("Aim the bomb which way?");
    driver_type("s");
    assert_shows("You could lose");
    driver_type("d");
    assert_shows("You will not be hurt");
    assert_int_equal(driver_view()->turn, 1);
    driver_type("d");
    assert_int_equal(driver_view()->turn, 2);
    assert_int_equal(hero()->health, hero()->max_health);
}

TEST(the_only_possible_direction_is_chosen_already) {
    driver_open_level("map expedition\n.....\n.@7..\n..O..\n....<\n");
    driver_type("d1");
    assert_shows("Use the pickaxe south?");
}

TEST(aiming_can_be_cancelled) {
    pick_up_a_bomb();
    driver_type("1d" ESCAPE "d");
    assert_int_equal(hero()->at.x, 3);
    assert_int_equal(hero()->bag_count, 1);
}

TEST(the_mouse_alone_uses_an_item) {
    pick_up_a_bomb();
    driver_click_text("Bag");
    driver_click_text("bomb (");
    driver_click_text("Aim");
    driver_click(driver_cell_pixel(point_ahead(hero()->at, EAST, 3)), SDL_BUTTON_LEFT);
    assert_int_equal(driver_view()->turn, 2);
}

TEST(the_gamepad_alone_uses_an_item) {
    pick_up_a_bomb();
    driver_pad(SDL_CONTROLLER_BUTTON_Y);
    driver_choose_by_pad("bomb");
    driver_choose_by_pad("Aim");
    driver_pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    driver_pad(SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(driver_view()->turn, 2);
}

TEST(g_and_a_number_drop_that_slot) {
    pick_up_a_bomb();
    driver_type("g1");
    assert_int_equal(hero()->bag_count, 0);
    assert_int_equal(view_item(driver_view(), hero()->at).kind, ITEM_BOMB);
}

TEST(a_full_bag_compares_and_swaps) {
    driver_open_level("map expedition\n@qnyxzm.<\n");
    driver_type("dddddd");
    assert_shows("Underfoot: mail");
    driver_type("i2s");
    assert_shows("Defence 0 → 2");
    driver_choose("Swap");
    assert_true(hero_has(hero(), ITEM_MAIL));
    assert_int_equal(view_item(driver_view(), hero()->at).kind, ITEM_LURE);
}

TEST(an_empty_slot_says_why_and_costs_no_turn) {
    pick_up_a_bomb();
    driver_type("4");
    assert_int_equal(driver_view()->turn, 1);
    assert_int_equal(driver_view()->events.items[0].type, EVENT_REFUSED);
    assert_shows(driver_view()->notification);
}

TEST(loot_in_rooms_can_be_read_but_not_used) {
    driver_open_level("1X4 h0,0 w0,1 z0,3\n");
    driver_type("di\n");
    assert_shows("common weapon");
    assert_hides("Drop");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(an_aimed_item_shows_its_harm_before_it_is_used),
        DRIVER_TEST(the_only_possible_direction_is_chosen_already),
        DRIVER_TEST(aiming_can_be_cancelled),
        DRIVER_TEST(the_mouse_alone_uses_an_item),
        DRIVER_TEST(the_gamepad_alone_uses_an_item),
        DRIVER_TEST(g_and_a_number_drop_that_slot),
        DRIVER_TEST(a_full_bag_compares_and_swaps),
        DRIVER_TEST(an_empty_slot_says_why_and_costs_no_turn),
        DRIVER_TEST(loot_in_rooms_can_be_read_but_not_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

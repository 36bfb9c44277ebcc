#include "ui/driver.h"
#include "ui/screens/settings/font_files.h"

#define CORRIDOR "map cavern\nwwwwwwwwww\nwP.......X\nwwwwwwwwww\n"

static const Settings *settings(void) {
    return &driver_app()->shell.settings;
}

static const char *saved_file(void) {
    return shell_output("cat .config/stepwell/settings.ini");
}

static void open_key_list(void) {
    driver_open_level(CORRIDOR);
    driver_type(ESCAPE);
    driver_choose("Settings");
    driver_choose("Keys and buttons");
}

static void return_to_play(void) {
    while (shell_top(&driver_app()->shell).type->context != INPUT_PLAY)
        driver_type(ESCAPE);
}

TEST(each_device_alone_changes_a_setting_that_lasts) {
    driver_open_title();
    driver_choose("Settings");
    driver_key(SDL_SCANCODE_LEFT);
    driver_choose_by_pad("High contrast");
    driver_click_text("Reduced motion");
    assert_true(painter_is_high_contrast(driver_app()->shell.painter));
    assert_contains(saved_file(), "\nvolume = 60\n");

    driver_open_title();
    assert_true(settings()->high_contrast && settings()->reduced_motion);
}

TEST(text_size_and_map_zoom_are_separate) {
    driver_open((WindowOptions){.width = 1280, .height = 720});
    driver_choose("Settings");
    driver_choose("Text size");
    assert_int_equal(painter_scale(driver_app()->shell.painter), 1);
    assert_int_equal(settings()->map_zoom, SETTING_AUTO);
    driver_type("aa");
    assert_shows("room for 3× at most");
}

TEST(an_installed_font_can_be_chosen_and_a_broken_one_does_no_harm) {
    shell_output("mkdir -p .local/share/fonts && cd .local/share/fonts && echo no > broken.ttf && "
                 "cp \"$TOP\"/assets/*.ttf copy.ttf");
    setenv("HOME", driver_path("").text, 1);
    driver_open_title();
    driver_choose("Settings");
    driver_choose("Font");
    driver_choose("broken.ttf");
    assert_contains(driver_app()->shell.toast.message, "broken.ttf");
    driver_choose("copy.ttf");
    assert_string_equal(driver_app()->shell.toast.message, "");
    assert_contains(saved_file(), "fonts/copy.ttf\n");
}

TEST(fonts_are_found_once_in_each_xdg_folder) {
    shell_output("mkdir -p 'my [data]/fonts/a/b/c/d' one/fonts two/fonts .fonts && "
                 "touch 'my [data]/fonts/a/b/c/d/deep.ttf' one/fonts/OLD.TTF two/fonts/two.otf "
                 "two/fonts/notes.txt .fonts/dot.ttc && ln -s .. two/fonts/loop");
    Path home = driver_path("");
    setenv("HOME", home.text, 1);
    setenv("XDG_DATA_HOME", driver_path("my [data]").text, 1);
    setenv("XDG_DATA_DIRS",
           path_format(":%s/one:assets:%s/two/::%s/one", home.text, home.text, home.text).text, 1);
    FontFiles files = font_files_find();
    unsetenv("XDG_DATA_DIRS");
    char names[256] = "";
    for (int i = 0; i < files.count; i++)
        if (strstr(files.items[i], home.text))
            text_append(names, sizeof names, "%s", strrchr(files.items[i], '/'));
    font_files_free(&files);
    assert_string_equal(names, "/deep.ttf/dot.ttc/OLD.TTF/two.otf");
}

TEST(a_rebound_key_works_at_once_and_after_a_restart) {
    open_key_list();
    driver_choose("Move right");
    driver_type("k");
    assert_shows("K / → / Num 6");
    return_to_play();
    driver_type("kkd");
    assert_int_equal(driver_view()->turn, 2);

    driver_open_level(CORRIDOR);
    driver_type("k");
    assert_int_equal(driver_view()->hero.at.x, 2);
}

TEST(a_conflict_is_an_exchange_and_says_so) {
    open_key_list();
    driver_choose("Wait");
    driver_key(SDL_SCANCODE_F12);
    assert_shows("\"Screenshot\" had that one, and now has Space.");
    assert_contains(saved_file(), "\nwait = f12, period");
    assert_contains(saved_file(), "\nscreenshot = space");
}

TEST(the_gamepad_alone_rebinds_a_button_or_backs_out) {
    open_key_list();
    driver_choose_by_pad("Explore");
    driver_pad(SDL_CONTROLLER_BUTTON_B);
    assert_memory_equal(&settings()->bindings, &default_bindings, sizeof default_bindings);
    driver_choose_by_pad("Explore");
    driver_pad(SDL_CONTROLLER_BUTTON_Y);
    assert_contains(saved_file(), "\nexplore = e, pad-y\n");
    assert_contains(saved_file(), "\nbag = i, pad-rb\n");
}

TEST(menus_work_whatever_is_bound_so_the_keys_can_be_reset) {
    shell_output("mkdir -p .config/stepwell && printf '%%s\\n' 'up = none' 'down = none' "
                 "'quit = enter, down, up' > .config/stepwell/settings.ini");
    open_key_list();
    driver_choose("Reset all");
    driver_choose("Reset them");
    driver_open_title();
    assert_memory_equal(&settings()->bindings, &default_bindings, sizeof default_bindings);
}

TEST(a_bad_line_is_shown_at_the_start) {
    shell_output(
        "mkdir -p .config/stepwell && echo 'volume = 200' > .config/stepwell/settings.ini");
    driver_open_title();
    assert_contains(driver_app()->shell.toast.message, "settings.ini:1: volume must be");
}

TEST(a_clash_with_a_move_is_shown_at_the_start_and_the_move_wins) {
    shell_output(
        "mkdir -p .config/stepwell && printf '\\npotion = d' > .config/stepwell/settings.ini");
    driver_open_level(CORRIDOR);
    assert_contains(driver_app()->shell.toast.message, "settings.ini:2: d moves right");
    driver_type("d");
    assert_int_equal(driver_view()->hero.at.x, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(each_device_alone_changes_a_setting_that_lasts),
        DRIVER_TEST(text_size_and_map_zoom_are_separate),
        DRIVER_TEST(an_installed_font_can_be_chosen_and_a_broken_one_does_no_harm),
        DRIVER_TEST(fonts_are_found_once_in_each_xdg_folder),
        DRIVER_TEST(a_rebound_key_works_at_once_and_after_a_restart),
        DRIVER_TEST(a_conflict_is_an_exchange_and_says_so),
        DRIVER_TEST(the_gamepad_alone_rebinds_a_button_or_backs_out),
        DRIVER_TEST(menus_work_whatever_is_bound_so_the_keys_can_be_reset),
        DRIVER_TEST(a_bad_line_is_shown_at_the_start),
        DRIVER_TEST(a_clash_with_a_move_is_shown_at_the_start_and_the_move_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

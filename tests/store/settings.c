#include "store/settings/settings.h"

#include "store/files/paths.h"
#include "support/check.h"
#include "support/host.h"

#include <string.h>

static Settings settings;
static char warned[8192]; /* each warning from its line number on, and a line end */

static Path path_of(const char *name) {
    return path_format("%s/%s", shell_output("printf %%s \"$HOME\""), name);
}

static void load_file(const char *name) {
    SettingsWarnings warnings = {0};
    Path path = path_of(name);
    settings_load(path.text, &settings, &warnings);
    warned[0] = '\0';
    for (int i = 0; i < warnings.count; i++) {
        assert_contains(warnings.items[i].message, path.text);
        text_append(warned, sizeof warned, "%s\n",
                    warnings.items[i].message + strlen(path.text) + 1);
    }
    ARRAY_FREE(warnings);
}

static void load(const char *text) {
    shell_write_file("settings.ini", text);
    load_file("settings.ini");
}

static void save(const char *name, const Settings *now) {
    Path path = path_of(name);
    Error error;
    if (!settings_save(path.text, &settings, now, &error))
        fail_msg("%s", error.message);
}

static bool has(Action action, Key key) {
    return bindings_has(&settings.bindings, action, key);
}

TEST(a_missing_file_gives_the_defaults) {
    load_file("none/settings.ini");
    assert_string_equal(warned, "");
    assert_int_equal(settings.volume, settings_default().volume);
    assert_memory_equal(&settings.bindings, &default_bindings, sizeof default_bindings);
}

TEST(every_setting_survives_a_new_file) {
    load_file("new/folder/settings.ini");
    Settings now = {3,
                    12,
                    true,
                    true,
                    true,
                    "/fonts/a ;b #c.ttf",
                    RENDERER_GPU,
                    15,
                    0,
                    true,
                    true,
                    {[IDEA_ALTAR] = true},
                    default_bindings,
                    {0}};
    bindings_replace(&now.bindings, ACTION_LOOK, 'f', ';');
    bindings_replace(&now.bindings, ACTION_BAG, 'i', 0xF9);
    memset(now.bindings.keys[ACTION_GIVE_UP], 0, sizeof now.bindings.keys[0]);
    save("new/folder/settings.ini", &now);
    assert_contains(shell_output("cat new/folder/settings.ini"), "\nlook = semicolon, pad-lb\n");

    load_file("new/folder/settings.ini");
    assert_string_equal(warned, "");
    assert_true(settings.ui_scale == 3 && settings.map_zoom == 12 && settings.volume == 15);
    assert_int_equal(settings.music_volume, 0);
    assert_true(settings.high_contrast && settings.reduced_motion && settings.fullscreen);
    assert_true(settings.mute && settings.tutorial_offered && settings.renderer == RENDERER_GPU);
    assert_string_equal(settings.font, now.font);
    assert_memory_equal(&settings.bindings, &now.bindings, sizeof now.bindings);
}

TEST(every_key_has_a_name_that_reads_back) {
    for (Key key = '!'; key < PAD_END + PAD_WITH_LT; key = key == '~' ? KEY_UP : key + 1) {
        char name[KEY_TEXT_SIZE];
        key_write_name(key, name);
        assert_int_equal(key_from_name(name), key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key);
        assert_null(strpbrk(name, ";#,"));
        key_write_label(key, name);
        if (key >= KEY_UP && !key_is_pad(key))
            assert_int_equal(key_from_name(name), key);
    }
}

TEST(untidy_files_read_like_tidy_ones) {
    static const char *const files[] = {
        "[sound]\nvolume = 30\nmute = on\n",
        "\xEF\xBB\xBFvolume = 30\r\nmute = on\r\n",
        "volume = 30\rmute = on",
        "[Sound]\n  volume=30  \n\tmute\t=\ton\n",
        "Volume: 30 ; quiet\n\n# for now\nMUTE = Yes # and silent\n",
        "volume = \"30\"\nmute = 'true'\n",
        "volume = 30%\nmute = enabled\n",
        "volume = +30.0\nmute = Y\n",
        "volume = 30\u202F%\nmute = on\n",
        "volume\u00A0=\u00A030\u00A0; quiet\n\u00A0mute = on\u00A0\n",
        "\u00A0[sound]\n\u00A0\nvolume=\u00A0\"30\"\nmute=on\u3000\n\u00A0; volume = 1\n",
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        load(files[i]);
        assert_string_equal(warned, "");
        assert_true(settings.volume == 30 && settings.mute);
    }
}

TEST(names_and_numbers_may_be_written_as_the_menus_show_them) {
    load("UI scale = 3×\nmap-zoom = 4 x\nFull screen = On\nslot1 = z\nfont = /a\u00A0b.ttf\n");
    assert_string_equal(warned, "");
    assert_true(settings.ui_scale == 3 && settings.map_zoom == 4 && settings.fullscreen);
    assert_true(has(ACTION_SLOT_1, 'z'));
    assert_string_equal(settings.font, "/a\u00A0b.ttf");
}

TEST(a_number_that_could_mean_something_else_is_refused) {
    static const char *const lines[] = {"volume = 0.5", "volume = 1,000", "volume = 2x",
                                        "volume = %",   "volume = 5 0",   "ui_scale = 2%"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        load(lines[i]);
        assert_contains(warned, "whole number");
    }
}

TEST(keys_are_known_by_the_names_that_people_give_them) {
    static const struct {
        const char *written;
        Key keys[KEYS_PER_ACTION];
    } lists[] = {
        {"pageup, PgDn, Return", {KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_ENTER}},
        {"Page Up, page_down space bar", {KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_SPACE}},
        {"Num 1, KP_3, keypad plus, Num -",
         {KEY_NUMPAD(1), KEY_NUMPAD(3), KEY_NUMPAD_PLUS, KEY_NUMPAD_MINUS}},
        {"up arrow, ↓, left bracket", {KEY_UP, KEY_DOWN, '['}},
        {"LT+X, gamepad y, D-pad up, RB", {PAD_X + PAD_WITH_LT, PAD_Y, PAD_UP, PAD_RB}},
        {"pad lt + a", {PAD_A + PAD_WITH_LT}},
        {"É,\u00A0r\u00A0t", {0xE9, 'r', 't'}},
        {"z, \"r\", 't', \", '", {'z', 'r', 't', '"', '\''}},
        /* Words that are each a key stay apart. */
        {"f 1 r b back slash", {'f', '1', 'r', 'b', '\\'}},
        {"_ -", {'_', '-'}},
    };
    for (int i = 0; i < COUNT_OF(lists); i++) {
        load(path_format("potion = %s\n", lists[i].written).text);
        if (memcmp(settings.bindings.keys[ACTION_POTION], lists[i].keys, sizeof lists[i].keys) != 0)
            fail_msg("%s is misread: %s", lists[i].written, warned);
    }
    load("potion = Ctrl+P\nlook = esc\n");
    assert_contains(warned, "1: potion cannot have Ctrl, Alt or Shift;");
    assert_contains(warned, "2: look cannot have escape,");
}

TEST(a_comment_after_a_no_break_space_outlives_a_change) {
    load("volume\u00A0=\u00A030%\u00A0; quiet\n");
    Settings now = settings;
    now.volume = 40;
    save("settings.ini", &now);
    assert_string_equal(shell_output("cat settings.ini"), "volume\u00A0=\u00A040\u00A0; quiet\n");
}

TEST(long_lines_are_read_whole) {
    char text[8192];
    text_format(text, sizeof text, "; %0900d\nfont = /%03000d.ttf ; mine\nvolume = 5\n", 0, 0);
    load(text);
    assert_string_equal(warned, "");
    assert_int_equal(strlen(settings.font), 3005);
    assert_int_equal(settings.volume, 5);

    text_format(text, sizeof text, "font = /%05000d.ttf\n", 0);
    load(text);
    assert_contains(warned, "1: font is longer than a path can be");
    assert_string_equal(settings.font, "");
}

TEST(each_bad_line_gets_a_warning_and_its_default) {
    load("volume = 101\n"
         "nonsense\n"
         "mute = perhaps\n"
         "[display\n"
         "ui_scale = -1\n"
         "colour = %s\n"
         "look = ;\n"
         "bag = b, hyperspace\n"
         "help = escape\n"
         "map_zoom = 4\n");
    assert_string_equal(
        warned,
        "1: volume must be a whole number from 0 to 100; the line is ignored\n"
        "2: expected \"name = value\", a [section] or a ; comment\n"
        "3: mute must be on or off; the line is ignored\n"
        "4: expected \"name = value\", a [section] or a ; comment\n"
        "5: ui_scale must be auto or a whole number from 1 to 6; the line is ignored\n"
        "6: there is no setting called \"colour\"\n"
        "7: look needs a key, or none; write semicolon, hash or comma in words; the line is "
        "ignored\n"
        "8: bag has no key called \"hyperspace\"; the line is ignored\n"
        "9: help cannot have escape, which the menus need; the line is ignored\n");
    assert_true(settings.volume == settings_default().volume && settings.map_zoom == 4);
    assert_memory_equal(&settings.bindings, &default_bindings, sizeof default_bindings);
}

TEST(a_fault_that_cannot_be_seen_is_named) {
    load("look = e\xCC\x81\n");
    assert_contains(warned, "(an accent is saved apart from its letter)");
}

TEST(a_chosen_key_wins_over_a_default) {
    load("potion = e, f1\nexplore = e\n");
    assert_true(has(ACTION_POTION, 'e') && !has(ACTION_EXPLORE, 'e'));
    assert_true(has(ACTION_HELP, '?') && !has(ACTION_HELP, KEY_F(1)));
    assert_string_equal(warned, "1: potion takes e from explore, which now has no key\n"
                                "1: potion takes f1 from help\n");
}

TEST(saving_changes_only_what_changed) {
    load("; mine\r\n  Volume=30 ; at night\r\nnonsense\r\nfont = ; later\r\nmute = YES");
    Settings now = settings;
    now.volume = 40;
    now.map_zoom = 2;
    text_copy(now.font, sizeof now.font, "/a.ttf");
    save("settings.ini", &now);
    assert_string_equal(shell_output("cat settings.ini"),
                        "; mine\r\n  Volume=40 ; at night\r\nnonsense\r\nfont = /a.ttf ; later\r\n"
                        "mute = YES\r\nmap_zoom = 2\r\n");
}

TEST(an_edit_made_while_the_game_runs_is_kept) {
    if (!host_shows_links())
        skip();
    load("volume = 30\nmute = off\n");
    shell_output("echo 'volume = 90\nmute = off' > dotfile && ln -sf dotfile settings.ini");
    Settings now = settings;
    now.mute = true;
    save("settings.ini", &now);
    assert_string_equal(shell_output("test -L settings.ini && cat dotfile"),
                        "volume = 90\nmute = on\n");
}

TEST(a_file_that_cannot_be_read_is_named_and_left_alone) {
    shell_output("printf '\\377\\376v\\0o\\0' > wide.ini; yes ';' | head -c 70000 > big.ini");
    load_file("big.ini");
    assert_contains(warned, "larger than 64 KiB");
    load_file("wide.ini");
    assert_contains(warned, "UTF-16");
    Path path = path_of("wide.ini");
    Error error;
    assert_false(settings_save(path.text, &settings, &settings, &error));
    assert_contains(shell_output("wc -c wide.ini"), "6 wide.ini");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_missing_file_gives_the_defaults),
        SHELL_TEST(every_setting_survives_a_new_file),
        cmocka_unit_test(every_key_has_a_name_that_reads_back),
        SHELL_TEST(untidy_files_read_like_tidy_ones),
        SHELL_TEST(names_and_numbers_may_be_written_as_the_menus_show_them),
        SHELL_TEST(a_number_that_could_mean_something_else_is_refused),
        SHELL_TEST(keys_are_known_by_the_names_that_people_give_them),
        SHELL_TEST(a_comment_after_a_no_break_space_outlives_a_change),
        SHELL_TEST(long_lines_are_read_whole),
        SHELL_TEST(each_bad_line_gets_a_warning_and_its_default),
        SHELL_TEST(a_fault_that_cannot_be_seen_is_named),
        SHELL_TEST(a_chosen_key_wins_over_a_default),
        SHELL_TEST(saving_changes_only_what_changed),
        SHELL_TEST(an_edit_made_while_the_game_runs_is_kept),
        SHELL_TEST(a_file_that_cannot_be_read_is_named_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

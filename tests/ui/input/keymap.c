#include "ui/input/keymap.h"

#include "base/array.h"
#include "base/text.h"
#include "engine/grid/rng.h"
#include "support/check.h"
#include "ui/input/clashes.h"

#include <string.h>

static const char qwerty[] = "qwertyuiop[]asdfghjkl;'zxcvbnm,./`-=123456";
static const char azerty[] = "azertyuiop^$qsdfghjklmùwxcvbn,;:!²)=&é\"'(-";
static const char dvorak[] = "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz`[]123456";
static const char russian[] = "йцукенгшщзхъфывапролджэячсмитьбю.ё-=123456";
static const char *const layouts[] = {qwerty, azerty, dvorak, russian};

static Layout layout;
static Bindings bindings;

static void use(const char *characters) {
    layout = (Layout){0};
    bindings = default_bindings;
    for (const char *place = qwerty; *place; place++)
        characters += text_decode(characters, strlen(characters), &layout.typed[(int)*place]);
    layout = layout_simplify(layout);
}

static Action action_at(Key place) {
    Bindings fitted = keymap_fit(&bindings, &layout);
    return keymap_action(&fitted, layout_stroke(&layout, place));
}

static Rebinding rebind(Action action, Key place) {
    return keymap_rebind(&bindings, &layout, action, layout_stroke(&layout, place));
}

static bool has_fixed_pad_form(Action action) {
    return action == ACTION_HERO_MOVE || action == ACTION_PREVIEW || action == ACTION_UNDO ||
           action == ACTION_RESTART;
}

static void assert_each_action_has_its_own_keys(void) {
    Bindings fitted = keymap_fit(&bindings, &layout);
    for (Action action = ACTION_NORTH; action < ACTION_BINDABLE_END; action++) {
        assert_int_not_equal(bindings_first(&fitted, action, false), KEY_NONE);
        assert_true(has_fixed_pad_form(action) ||
                    bindings_first(&fitted, action, true) != KEY_NONE);
        for (int i = 0; i < bindings_count(&fitted, action); i++) {
            Stroke stroke = keymap_stroke(&layout, action, fitted.keys[action][i]);
            assert_int_equal(keymap_action(&fitted, stroke), action);
        }
    }
}

TEST(moves_and_slots_keep_their_places_on_every_layout) {
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        use(layouts[i]);
        assert_true(action_at('w') == ACTION_NORTH && action_at('a') == ACTION_WEST);
        assert_true(action_at('s') == ACTION_SOUTH && action_at('d') == ACTION_EAST);
        assert_int_equal(action_at('2'), ACTION_SLOT_2);
        assert_each_action_has_its_own_keys();
    }
}

TEST(other_letters_follow_the_layout) {
    use(azerty);
    assert_int_equal(action_at(';'), ACTION_MAP);
    assert_int_equal(action_at('m'), ACTION_NONE);
    use(dvorak);
    assert_int_equal(action_at('r'), ACTION_POTION);
}

TEST(a_letter_under_a_move_gets_a_free_key) {
    use(azerty);
    assert_int_equal(action_at('q'), ACTION_QUIT);
    use(dvorak);
    assert_int_equal(action_at('n'), ACTION_EXPLORE);
}

TEST(another_alphabet_falls_back_on_the_us_places) {
    use(russian);
    assert_int_equal(action_at('p'), ACTION_POTION);
    assert_int_equal(action_at('`'), ACTION_REVEAL);
    assert_int_equal(action_at('.'), ACTION_WAIT);
}

TEST(a_taken_key_is_exchanged) {
    use(azerty);
    assert_int_equal(rebind(ACTION_POTION, 'w').taken_from, ACTION_NORTH);
    assert_int_equal(action_at('w'), ACTION_POTION);
    assert_int_equal(action_at('p'), ACTION_NORTH);
    assert_int_equal(action_at(KEY_UP), ACTION_NORTH);
    assert_int_equal(action_at(PAD_X), ACTION_POTION);
}

TEST(the_menu_keys_cannot_be_taken) {
    use(qwerty);
    assert_false(rebind(ACTION_WAIT, KEY_ESCAPE).done);
    assert_false(rebind(ACTION_WAIT, PAD_START).done);
    assert_memory_equal(&bindings, &default_bindings, sizeof bindings);
}

TEST(no_run_of_rebindings_leaves_an_action_without_a_key) {
    Rng rng = {1};
    for (int round = 0; round < 4000; round++) {
        if (round % 100 == 0)
            use(layouts[round / 100 % COUNT_OF(layouts)]);
        Action action = (Action)rng_range(&rng, ACTION_NORTH, ACTION_BINDABLE_END - 1);
        Key place = round % 2 ? (Key)qwerty[rng_range(&rng, 0, COUNT_OF(qwerty) - 2)]
                              : (Key)rng_range(&rng, KEY_UP, PAD_END + PAD_WITH_LT - 1);
        if (key_is_pad(place) && has_fixed_pad_form(action)) /* it has no button to exchange */
            continue;
        if (rebind(action, place).done)
            assert_int_equal(action_at(place), action);
        assert_each_action_has_its_own_keys();
    }
}

TEST(the_heros_move_takes_a_free_key_if_it_has_yielded_its_own) {
    use(qwerty);
    bindings_remove(&bindings, ACTION_HERO_MOVE, 'v');
    assert_int_equal(action_at('b'), ACTION_NONE);
    bindings_add(&bindings, ACTION_POTION, 'v');
    assert_int_equal(action_at('v'), ACTION_POTION);
    assert_int_equal(action_at('b'), ACTION_HERO_MOVE);
}

static void assert_clashes(const char *expected) {
    Settings settings = {.bindings = bindings};
    for (Action action = ACTION_NORTH; action < ACTION_BINDABLE_END; action++)
        if (memcmp(bindings.keys[action], default_bindings.keys[action], sizeof bindings.keys[0]) !=
            0)
            settings.key_lines[action] = 7;
    SettingsWarnings warnings = {0};
    clashes_list(&settings, "file", &layout, &warnings);
    char told[512] = "";
    for (int i = 0; i < warnings.count; i++)
        text_append(told, sizeof told, "%s", warnings.items[i].message);
    ARRAY_FREE(warnings);
    assert_string_equal(told, expected);
}

TEST(a_clash_with_a_move_is_told_on_the_layouts_that_have_it) {
    use(qwerty);
    bindings_replace(&bindings, ACTION_POTION, 'p', 'w');
    assert_clashes("file:7: w moves up on this keyboard, so potion is on b instead");
    use(azerty);
    bindings_replace(&bindings, ACTION_POTION, 'p', 'w');
    assert_clashes("");
    bindings_replace(&bindings, ACTION_POTION, 'w', 'z');
    assert_clashes("file:7: z moves up on this keyboard, so potion is on w instead");
    use(qwerty);
    bindings_replace(&bindings, ACTION_NORTH, 'w', 'i');
    assert_clashes("file:7: i moves up on this keyboard, so bag is on b instead");
}

TEST(a_key_that_can_never_be_pressed_is_told) {
    use(qwerty);
    bindings_add(&bindings, ACTION_NORTH, '!');
    assert_clashes("file:7: up goes by place, and ! is no place: name the key without Shift");
    use(russian);
    bindings_add(&bindings, ACTION_POTION, 0x437);
    assert_clashes("file:7: potion cannot use з: name that key as on a US keyboard");
}

TEST(what_the_game_itself_binds_never_clashes) {
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        use(layouts[i]);
        assert_clashes("");
        for (const char *place = qwerty; *place; place++) {
            rebind(ACTION_NORTH + (Action)(place - qwerty) % ACTION_DROP, (Key)*place);
            assert_clashes("");
        }
    }
}

TEST(a_browser_keeps_its_function_keys) {
    use(qwerty);
    layout.in_browser = true;
    assert_int_equal(action_at(KEY_F(5)), ACTION_NONE);
    assert_int_equal(action_at(KEY_F(11)), ACTION_NONE);
    assert_int_equal(action_at(KEY_F(8)), ACTION_RELOAD);
    assert_int_equal(action_at(KEY_F(9)), ACTION_SCREENSHOT);
    bindings_add(&bindings, ACTION_POTION, KEY_F(8));
    assert_int_equal(action_at(KEY_F(8)), ACTION_POTION);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_and_slots_keep_their_places_on_every_layout),
        cmocka_unit_test(other_letters_follow_the_layout),
        cmocka_unit_test(a_letter_under_a_move_gets_a_free_key),
        cmocka_unit_test(another_alphabet_falls_back_on_the_us_places),
        cmocka_unit_test(a_taken_key_is_exchanged),
        cmocka_unit_test(the_menu_keys_cannot_be_taken),
        cmocka_unit_test(the_heros_move_takes_a_free_key_if_it_has_yielded_its_own),
        cmocka_unit_test(no_run_of_rebindings_leaves_an_action_without_a_key),
        cmocka_unit_test(a_clash_with_a_move_is_told_on_the_layouts_that_have_it),
        cmocka_unit_test(a_key_that_can_never_be_pressed_is_told),
        cmocka_unit_test(a_browser_keeps_its_function_keys),
        cmocka_unit_test(what_the_game_itself_binds_never_clashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

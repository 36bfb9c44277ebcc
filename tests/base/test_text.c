#include "base/error.h"
#include "base/text.h"
#include "support/check.h"

#include <string.h>

TEST(a_copy_is_cut_at_a_whole_character) {
    char buffer[5];
    text_copy(buffer, sizeof buffer, "abcd");
    assert_string_equal(buffer, "abcd");
    text_copy(buffer, sizeof buffer, "abcde");
    assert_string_equal(buffer, "abcd");
    text_copy(buffer, sizeof buffer, "abcé");
    assert_string_equal(buffer, "abc");
    text_copy(buffer, sizeof buffer, "abéé");
    assert_string_equal(buffer, "abé");
    text_copy(buffer, sizeof buffer, "a🪔");
    assert_string_equal(buffer, "a");
}

TEST(appending_stops_when_the_buffer_is_full) {
    char buffer[8];
    text_format(buffer, sizeof buffer, "%d", 12);
    text_append(buffer, sizeof buffer, " %s", "x");
    assert_string_equal(buffer, "12 x");
    text_append(buffer, sizeof buffer, "%s", "éé");
    assert_string_equal(buffer, "12 xé");
    text_append(buffer, sizeof buffer, "%s", "yz");
    text_append(buffer, sizeof buffer, "%s", "more");
    assert_string_equal(buffer, "12 xéy");
}

static uint32_t decoded(const char *text) {
    uint32_t character = 0;
    assert_int_equal(text_decode(text, strlen(text), &character), strlen(text));
    return character;
}

TEST(characters_of_every_length_decode) {
    assert_int_equal(decoded("a"), 'a');
    assert_int_equal(decoded("×"), 0xD7);
    assert_int_equal(decoded("→"), 0x2192);
    assert_int_equal(decoded("\xF4\x8F\xBF\xBF"), 0x10FFFF);
}

TEST(what_is_not_utf8_does_not_decode) {
    static const char *const broken[] = {"",
                                         "\x80",
                                         "\xC3",
                                         "\xC3(",
                                         "\xC0\xAF",
                                         "\xE0\x80\xAF",
                                         "\xED\xA0\x80",
                                         "\xF4\x90\x80\x80",
                                         "\xFF\xBF\xBF\xBF",
                                         NULL};
    uint32_t character = 0;
    for (const char *const *text = broken; *text; text++)
        assert_int_equal(text_decode(*text, strlen(*text), &character), 0);
}

TEST(plain_text_has_no_control_codes_or_stray_bytes) {
    static const char odd[] = "%s\x1B[0m\0\xE9 é\xC2\x9B\n";
    char buffer[32];
    text_copy_plain(buffer, sizeof buffer, odd, sizeof odd - 1);
    assert_string_equal(buffer, "%s?[0m?? é??");
    text_copy_plain(buffer, 4, "éé", 4);
    assert_string_equal(buffer, "é");
}

TEST(a_number_is_digits_only) {
    static const char *const wrong[] = {
        "", "-1", "+1", " 1", "1 ", "0x10", "1e3", "18446744073709551616", NULL};
    uint64_t number = 0;
    assert_true(text_to_number("010", &number));
    assert_int_equal(number, 10);
    assert_true(text_to_number("18446744073709551615", &number));
    assert_int_equal(number, UINT64_MAX);
    for (const char *const *text = wrong; *text; text++)
        assert_false(text_to_number(*text, &number));
}

TEST(an_error_replaces_the_one_before_and_is_false) {
    Error error;
    assert_false(error_set(&error, "first"));
    assert_false(error_set(&error, "cannot read %s", "%n"));
    assert_string_equal(error.message, "cannot read %n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_is_cut_at_a_whole_character),
        cmocka_unit_test(appending_stops_when_the_buffer_is_full),
        cmocka_unit_test(characters_of_every_length_decode),
        cmocka_unit_test(what_is_not_utf8_does_not_decode),
        cmocka_unit_test(plain_text_has_no_control_codes_or_stray_bytes),
        cmocka_unit_test(a_number_is_digits_only),
        cmocka_unit_test(an_error_replaces_the_one_before_and_is_false),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What setting a property does to the file's text. */
#include "editor/scribe.h"

#include "support/shell.h"

#define MAP "map puzzle\n@.<\n"

TEST(a_property_goes_below_the_comments_and_above_the_legend) {
    Manuscript *m = scribe_open("# Mine\n[legend]\n1 = rat\n" MAP);
    scribe_set(m, FIELD_FOOD, " 9 ");
    scribe_set(m, FIELD_HERO, "mason");
    assert_ends_as(m, "# Mine\nfood = 9\nhero = mason\n\n[legend]\n1 = rat\n" MAP);
}

TEST(a_line_keeps_its_spelling_and_its_comment) {
    Manuscript *m = scribe_open("  FOOD:9   ; tight\r\nhealth=2\r\n" MAP);
    assert_string_equal(manuscript_field(m, FIELD_FOOD).text, "9");
    scribe_set(m, FIELD_FOOD, "12");
    assert_text(m, "  FOOD:12   ; tight\r\nhealth=2\r\n" MAP);
    scribe_set(m, FIELD_FOOD, "");
    scribe_set(m, FIELD_HEALTH, "");
    assert_ends_as(m, "  ; tight\r\n" MAP);
}

TEST(the_title_is_written_where_the_file_has_it) {
    Manuscript *m = scribe_open(MAP);
    scribe_set(m, FIELD_TITLE, "Room #2: 100%s");
    assert_text(m, "map puzzle: Room #2: 100%s\n@.<\n");
    scribe_set(m, FIELD_TITLE, "");
    assert_ends_as(m, MAP);

    m = scribe_open("title = Old\n" MAP);
    scribe_set(m, FIELD_TITLE, "New");
    assert_ends_as(m, "title = New\n" MAP);

    m = scribe_open("map puzzle # mine\n@.<\n");
    scribe_set(m, FIELD_TITLE, "New");
    assert_ends_as(m, "title = New\n\nmap puzzle # mine\n@.<\n");
}

TEST(any_prose_reads_back_as_it_was_typed) {
    static const char *const awkward[] = {"\"Quoted\"", "'tis",         "# one", "a ; b",
                                          "so,",        "map cavern",   "= x",   "[legend]",
                                          "naïve ☃",    "\"a\" and 'b'"};
    Manuscript *m = scribe_open(MAP);
    for (int i = 0; i < COUNT_OF(awkward); i++) {
        for (Field field = 0; field_is_prose(field); field++) {
            scribe_set(m, field, awkward[i]);
            assert_string_equal(manuscript_field(m, field).text, awkward[i]);
        }
    }
    manuscript_destroy(m);
}

TEST(a_wrong_value_is_refused_in_the_readers_words) {
    Manuscript *m = scribe_open(MAP);
    Error error;
    assert_false(manuscript_set(m, FIELD_FOOD, "0", &error));
    assert_contains(error.message, "from 1 to 9999");
    assert_false(manuscript_set(m, FIELD_FOOD, "9\nmap cavern", &error));
    assert_false(manuscript_can_undo(m));
    assert_ends_as(m, MAP);
}

TEST(lists_are_written_as_the_reader_reads_them) {
    Manuscript *m =
        scribe_open("bag = bomb x3; spear\nblessings = when dodge then guard 3, kill > feed\n"
                    "goal = survive 4 turns\n" MAP);
    const Level *level = manuscript_properties(m);
    const Outset *outset = &level->outset;
    assert_string_equal(field_of_bag(outset->bag, outset->bag_count).text, "bomb 3, spear");
    assert_string_equal(field_of_blessings(outset->blessings, outset->blessing_count.value).text,
                        "dodge -> guard 3, kill -> feed");
    assert_string_equal(field_of_goal(level->goal).text, "survive 4");
    manuscript_destroy(m);
}

TEST(a_puzzle_becomes_an_expedition_map_without_its_par) {
    Manuscript *m = scribe_open("par = 2\nMap  PUZZLE: It\n@.<\n");
    Error error;
    assert_true(manuscript_set_puzzle(m, false, &error));
    assert_text(m, "Map  expedition: It\n@.<\n");
    assert_true(manuscript_undo(m));
    assert_ends_as(m, "par = 2\nMap  PUZZLE: It\n@.<\n");
}

TEST(each_kind_has_the_properties_that_the_reader_takes) {
    static const int counts[NEW_KIND_COUNT] = {FIELD_COUNT, FIELD_COUNT - 1, 5};
    for (NewKind kind = 0; kind < NEW_KIND_COUNT; kind++) {
        Manuscript *m = manuscript_create(kind);
        int count = 0;
        for (Field field = 0; field < FIELD_COUNT; field++)
            count += field_applies(field, manuscript_properties(m));
        assert_int_equal(count, counts[kind]);
        manuscript_destroy(m);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_property_goes_below_the_comments_and_above_the_legend),
        cmocka_unit_test(a_line_keeps_its_spelling_and_its_comment),
        cmocka_unit_test(the_title_is_written_where_the_file_has_it),
        cmocka_unit_test(any_prose_reads_back_as_it_was_typed),
        cmocka_unit_test(a_wrong_value_is_refused_in_the_readers_words),
        cmocka_unit_test(lists_are_written_as_the_reader_reads_them),
        cmocka_unit_test(a_puzzle_becomes_an_expedition_map_without_its_par),
        cmocka_unit_test(each_kind_has_the_properties_that_the_reader_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Drawn maps that were saved from a spreadsheet. */
#include "engine/levels/expect_map.h"

TEST(a_cavern_reads_like_the_tidy_one) {
    static const char *const forms[] = {
        "map cavern\nw\tw\tw\nP\t.\tX\n\tw\n",
        "map cavern\t\t\r\nw\tw\tw\r\nP\t.\tX\r\n\tw\t\r\n\t\t\r\n",
        "map cavern\nw,w,w\nP,.,X\n,w\n",
        "map cavern\nw, w, w\nP, ., X\n , w,\n",
        "map cavern;;\n;;\nw;w;w\nP;.;X\n;w;\n;;\n",
        "map,cavern,\nw,w,w\nP,.,X\n,w,\n",
        ",,,\n,map cavern,,\n,w,w,w\n,P,.,X\n,,w,\n",
        "\"map cavern\",\"\",\"\"\n\"w\",\"w\",\"w\"\n\"P\",\".\",\"X\"\n\"\",\"w\",\"\"\n",
        "\"# one, two\",,\nmap cavern,,\nw,w,w,# the top\nP,.,X\n,w,\n\"# by me, too\",,\n",
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        expect_same_level(forms[i], "", "map cavern\nwww\nP.X\n w\n");
}

TEST(oil_web_and_reeds_survive_their_quotes) {
    static const char *const forms[] = {
        "\"map expedition: Oil, Reeds\",,,,\n-,-,-,-,-\n@,\",\",\"\"\"\",;,<\n",
        "map expedition: Oil, Reeds\n-,-,-,-,-\n@,\",\",\",;,<\n",
        "map expedition: Oil, Reeds;;;;\n-;-;-;-;-\n@;,;\"\"\"\";\";\";<\n",
        "map expedition: Oil, Reeds\n-\t-\t-\t-\t-\n@\t,\t\"\t;\t<\n",
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        expect_same_level(forms[i], "", "map expedition: Oil, Reeds\n-----\n@,\";<\n");
}

TEST(commas_stay_oil_unless_they_plainly_separate) {
    expect_map("map expedition\n@,,,<\n,,,,,", "", "@,,,<\n,,,,,\n");
    expect_map("map expedition\n-------\n|@,.,<|", "", "-------\n|@,.,<|\n");
    expect_map("map expedition\n|,@,.,<,|", "", "|@.<|\n");
    expect_map("map expedition,\n@,.,<", "", "@.<\n");
    expect_map("map expedition\n@,.,<",
               "2:1: warning: each \",\" is read as a cell of the map; if it only stands between "
               "cells, end the map line with one too\n",
               "@,.,<\n");
}

TEST(messages_give_the_column_in_the_file) {
    expect_map("map cavern\nw,w,w,w\nP,J,ww,X",
               "3:3: error: unknown glyph \"J\" in this cavern map\n"
               "3:5: error: a cell holds one glyph, but this holds \"ww\"\n",
               NULL);
    expect_map("map cavern\nP\tw\tX",
               "2:5: warning: the exit cannot be reached, so the map cannot be won\n", "PwX\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cavern_reads_like_the_tidy_one),
        cmocka_unit_test(oil_web_and_reeds_survive_their_quotes),
        cmocka_unit_test(commas_stay_oil_unless_they_plainly_separate),
        cmocka_unit_test(messages_give_the_column_in_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

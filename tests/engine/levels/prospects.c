/* "The map cannot be won" is said only when it is so. */
#include "engine/game.h"
#include "engine/levels/expect_map.h"

#include <string.h>

/* One row, between two walls. */
static bool is_called_hopeless(const char *row) {
    static const char wall[] = "----------------";
    int width = (int)strlen(row);
    char text[128];
    text_format(text, sizeof text, "map expedition\n%.*s\n%s\n%.*s\n", width, wall, row, width,
                wall);
    Parsed parsed = parsed_from_text(text);
    assert_true(parsed.ok);
    bool hopeless = strstr(parsed.messages, "cannot be won") != NULL;
    parsed_free(&parsed);
    return hopeless;
}

TEST(what_the_hero_can_find_may_open_the_way) {
    static const char *const rows[] = {"|@k=<|", "|@7.|.<|", "|@g._.<O|",  "|@y_R<|",
                                       "|@7=<|", "|@k=g_<|", "|@g_7|k=<|", "|@88$|<|"};
    for (int i = 0; i < COUNT_OF(rows); i++)
        if (is_called_hopeless(rows[i]))
            fail_msg("%s can be won", rows[i]);
}

TEST(what_is_out_of_reach_or_of_no_use_does_not) {
    static const char *const rows[] = {"|@.=<|", "|@=k<|", "|@|7<|", "|@_g<|",
                                       "|@g|<|", "|@k_<|", "|@q|<|", "|X@|<|"};
    for (int i = 0; i < COUNT_OF(rows); i++)
        if (!is_called_hopeless(rows[i]))
            fail_msg("%s cannot be won", rows[i]);
}

TEST(so_may_what_the_hero_or_a_monster_starts_with) {
    expect_map("keys = 1\nmap expedition\n@=<", "", "@=<\n");
    expect_map("bag = grapple\nmap expedition\n@_<", "", "@_<\n");
    expect_map("R = rat, carrying key\nmap expedition\n@R=<", "", "@R=<\n");
    expect_map("m = monkey\nmap expedition\n@_m<", "", "@_J<\n");
    expect_map("keys = 0\nbag = bomb\nmap expedition\n@=<",
               "4:3: warning: the stairs cannot be reached, so the map cannot be won\n", "@=<\n");
}

static bool random_play_wins(Level *level, Rng *rng) {
    Game *start = game_create_on((GameSetup){.seed = 1}, level);
    bool won = false;
    for (int attempt = 0; attempt < 4 && !won; attempt++) {
        Game *game = game_copy(start);
        for (int i = 0; i < 150; i++) {
            Command command = command_move((Direction)rng_range(rng, NORTH, WEST));
            command.kind = rng_percent(rng, 25) ? COMMAND_USE : COMMAND_MOVE;
            command.slot = rng_range(rng, 0, 1);
            game_step(game, command);
        }
        won = game_view(game)->state == STATE_WON;
        game_destroy(game);
    }
    game_destroy(start);
    return won;
}

TEST(no_map_that_is_called_hopeless_is_won_by_the_real_rules) {
    static const char glyphs[] = "....||||____====:k7gyq9j$8BFRUGX";
    Rng rng = {1};
    int hopeless = 0;
    for (int map = 0; map < 1500; map++) {
        char text[] = "map expedition as drawn\n------\n|@000|\n|0000|\n|000<|\n------\n";
        for (char *cell = strchr(text, '0'); cell; cell = strchr(cell, '0'))
            *cell = glyphs[rng_range(&rng, 0, (int)strlen(glyphs) - 1)];
        Parsed parsed = parsed_from_text(text);
        if (parsed.diagnostics.count > 0) {
            hopeless++;
            if (random_play_wins(&parsed.level, &rng))
                fail_msg("this was won:\n%s", text);
        }
        parsed_free(&parsed);
    }
    assert_between(hopeless, 300, 1200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_hero_can_find_may_open_the_way),
        cmocka_unit_test(what_is_out_of_reach_or_of_no_use_does_not),
        cmocka_unit_test(so_may_what_the_hero_or_a_monster_starts_with),
        cmocka_unit_test(no_map_that_is_called_hopeless_is_won_by_the_real_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

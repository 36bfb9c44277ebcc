#include "solver/daily.h"

#include "proof.h"
#include "support/check.h"

#include <inttypes.h>
#include <string.h>

static void prove_daily(const char *text) {
    Level level = puzzle_read(text);
    assert_between(level.par, 6, 16);
    assert_true(level.spawns.count >= 2);
    level_free(&level);
    puzzle_prove(text);
}

TEST(a_month_is_proved_and_varied) {
    bool heroes[HERO_COUNT] = {0}, goals[GOAL_COUNT] = {0}, kinds[MONSTER_COUNT] = {0};
    int kind_count = 0;
    for (uint64_t date = 20300101; date <= 20300131; date++) {
        char text[DAILY_TEXT_SIZE];
        assert_true(daily_puzzle_mine(date, text));
        prove_daily(text);
        Level level = puzzle_read(text);
        heroes[level.outset.hero] = goals[level.goal.kind] = true;
        for (int i = 0; i < level.spawns.count; i++) {
            kind_count += !kinds[level.spawns.items[i].kind];
            kinds[level.spawns.items[i].kind] = true;
        }
        level_free(&level);
    }
    for (HeroKind hero = 0; hero < HERO_COUNT; hero++)
        assert_true(heroes[hero]);
    assert_true(goals[GOAL_STAIRS] && goals[GOAL_PRIZE] && goals[GOAL_MONSTERS]);
    assert_between(kind_count, 14, MONSTER_COUNT);
}

TEST(any_number_is_a_date_and_stands_in_the_title) {
    static const struct {
        uint64_t date;
        const char *title;
    } days[] = {
        {10000101, "Daily, 1000-01-01"}, {99991231, "Daily, 9999-12-31"},
        {20300231, "Daily, 2030-02-31"}, {20309999, "Daily, 2030-99-99"},
        {0, "Daily, 0000-00-00"},        {UINT64_MAX, "Daily, 1844674407370955-16-15"},
    };
    for (int i = 0; i < COUNT_OF(days); i++) {
        char text[DAILY_TEXT_SIZE];
        daily_puzzle_write(days[i].date, text);
        prove_daily(text);
        Level level = puzzle_read(text);
        assert_string_equal(level.title, days[i].title);
        level_free(&level);
    }
}

/* A week's dates draw on every seed of the reserve, so no date at all can be left without. */
TEST(the_reserve_is_proved_and_comes_round_in_a_week) {
    char first[DAILY_TEXT_SIZE], text[DAILY_TEXT_SIZE];
    daily_puzzle_reserve(20300101, first);
    for (uint64_t date = 20300102; date <= 20300108; date++) {
        daily_puzzle_reserve(date, text);
        prove_daily(text);
    }
    assert_string_equal(strstr(first, "\n---"), strstr(text, "\n---"));
}

/* FNV-1a */
static uint64_t digest_of(const char *text) {
    uint64_t digest = 0xCBF29CE484222325U;
    for (; *text != '\0'; text++)
        digest = (digest ^ (unsigned char)*text) * 0x100000001B3U;
    return digest;
}

/* Players compare their turns, and results are kept by date. A change to the rules, the miner or
 * the recipes that gives a day another puzzle must be meant. */
TEST(a_date_keeps_its_puzzle) {
    static const struct {
        uint64_t date, digest;
    } pins[] = {
        {20270101, 0xDB8760EA6A2782E6U}, {20270102, 0x7979F748D1EAAE98U},
        {20270103, 0x5814DE99FE6D3546U}, {20280229, 0xCE550FB4B2D53D4AU},
        {20300131, 0x0AD9A1068B6AC35AU}, {20991231, 0xF37EB78FC758406FU},
    };
    int changed = 0;
    for (int i = 0; i < COUNT_OF(pins); i++) {
        char text[DAILY_TEXT_SIZE];
        daily_puzzle_write(pins[i].date, text);
        if (digest_of(text) == pins[i].digest)
            continue;
        print_error("now {%" PRIu64 ", 0x%016" PRIX64 "U}\n", pins[i].date, digest_of(text));
        changed++;
    }
    assert_int_equal(changed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_month_is_proved_and_varied),
        cmocka_unit_test(any_number_is_a_date_and_stands_in_the_title),
        cmocka_unit_test(the_reserve_is_proved_and_comes_round_in_a_week),
        cmocka_unit_test(a_date_keeps_its_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

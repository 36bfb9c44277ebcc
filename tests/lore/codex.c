/* What the player's folder keeps of all runs: the codex, the feats and the statistics. */
#include "store/runs/codex.h"
#include "store/runs/statistics.h"
#include "support/check.h"
#include "support/player.h"

static const Storage in_folder = {.player_folder = true};
static const GameSetup mason = {.seed = 5, .well = WELL_DEEP, .hero = HERO_MASON};

/* The bot's choices, but as the player's own keys, so that the run has no mark. */
static void play_well(Run *run, int turns) {
    Bot *bot = bot_create(BOT_CAREFUL);
    for (int i = 0; i < turns && run_view(run)->state == STATE_PLAYING; i++)
        run_command(run, bot_choose(bot, run_hero_view(run)));
    bot_destroy(bot);
}

static Learning known(void) {
    Codex codex = codex_open(NULL);
    assert_string_equal(codex.warning.message, "");
    codex_close(&codex);
    return codex.learning;
}

static int count_of(const bool *flags, int count) {
    int set = 0;
    for (int i = 0; i < count; i++)
        set += flags[i];
    return set;
}

static int slain_in(const Learning *learning) {
    int slain = 0;
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++)
        slain += learning->slain[kind];
    return slain;
}

static void assert_known(const Learning *expected) {
    Learning actual = known();
    assert_memory_equal(actual.met, expected->met, sizeof actual.met);
    assert_memory_equal(actual.slain, expected->slain, sizeof actual.slain);
    assert_memory_equal(actual.feats, expected->feats, sizeof actual.feats);
}

TEST(a_run_is_in_the_codex_while_it_lasts_when_it_is_resumed_and_once_it_ends) {
    Run *run = kept_run(mason, in_folder);
    play_well(run, 300);
    Learning so_far = *run_learning(run);
    run_destroy(run);
    assert_between(count_of(so_far.met[ENTRY_MONSTER], MONSTER_COUNT), 3, 15);
    assert_between(slain_in(&so_far), 5, 60);
    assert_true(so_far.met[ENTRY_REGION][THEME_SHAFT] && so_far.met[ENTRY_ITEM][ITEM_PICKAXE]);
    assert_known(&so_far);

    run = continued_run(in_folder);
    play_well(run, 100);
    run_key(run, 'x');
    Learning in_all = *run_learning(run);
    run_destroy(run);
    assert_true(slain_in(&in_all) > slain_in(&so_far));
    assert_known(&in_all);
    assert_string_equal(shell_output("ls " PLAYER_FOLDER "/codex | sed 's/.*[.]//'"),
                        "chronicle\n");
}

TEST(a_save_that_is_discarded_takes_nothing_with_it) {
    Run *run = kept_run(mason, in_folder);
    play_well(run, 200);
    Learning learnt = *run_learning(run);
    run_destroy(run);
    shell_output("rm -r " PLAYER_FOLDER "/saves " PLAYER_FOLDER "/recordings");
    assert_known(&learnt);
}

TEST(the_bot_shows_monsters_but_does_no_deeds) {
    Run *run = kept_run(mason, in_folder);
    play_bot(run, 600);
    assert_true(count_of(run_learning(run)->feats, FEAT_COUNT) > 0);
    run_destroy(run);
    Learning learning = known();
    assert_true(count_of(learning.met[ENTRY_MONSTER], MONSTER_COUNT) > 0);
    assert_int_equal(slain_in(&learning) + count_of(learning.feats, FEAT_COUNT), 0);
}

TEST(a_feat_stays_done_when_the_run_is_handed_to_the_bot) {
    Run *run = kept_run(mason, in_folder);
    play_well(run, 600);
    int done = count_of(run_learning(run)->feats, FEAT_COUNT);
    run_flush(run);
    play_bot(run, 200);
    run_destroy(run);
    assert_true(done > 0);
    assert_int_equal(count_of(known().feats, FEAT_COUNT), done);
}

static int catch_up(void) {
    Codex codex = codex_open(NULL);
    History history = history_open();
    int lacked = 0;
    for (int i = 0; i < history.runs.count; i++) {
        if (!codex_lacks(&codex, &history.runs.items[i]))
            continue;
        codex_catch_up(&codex, &history.runs.items[i]);
        lacked++;
    }
    history_close(&history);
    codex_close(&codex);
    return lacked;
}

TEST(a_recording_gives_what_its_run_did) {
    Run *run = kept_run(mason, in_folder);
    play_well(run, 600);
    run_key(run, 'q');
    Learning live = *run_learning(run);
    run_destroy(run);
    assert_int_equal(catch_up(), 0);
    shell_output("rm -r " PLAYER_FOLDER "/codex");
    assert_int_equal(catch_up(), 1);
    assert_known(&live);
}

TEST(runs_from_the_first_release_count_once) {
    shell_output("mkdir -p .local/share && cp -r \"$TOP\"/tests/fixtures/folder-1.0/data/stepwell "
                 ".local/share");
    assert_true(catch_up() > 0);
    Learning first = known();
    assert_true(slain_in(&first) > 0 && first.met[ENTRY_REGION][THEME_GALLERIES]);
    assert_int_equal(catch_up(), 0);
    assert_known(&first);
}

TEST(a_damaged_file_loses_only_its_own_run_and_is_named) {
    Run *run = kept_run(mason, in_folder);
    play_well(run, 50);
    Learning learnt = *run_learning(run);
    run_destroy(run);
    shell_write_file(PLAYER_FOLDER "/codex/1.chronicle", "spoilt");
    Codex codex = codex_open(NULL);
    assert_contains(codex.warning.message, "1.chronicle");
    assert_memory_equal(codex.learning.met, learnt.met, sizeof learnt.met);
    codex_close(&codex);
}

TEST(a_folder_that_cannot_be_written_gets_a_warning_and_another_try) {
    shell_output("mkdir -p " PLAYER_FOLDER " && touch " PLAYER_FOLDER "/codex");
    Run *run = kept_run(mason, in_folder);
    assert_contains(next_warning(run), "The codex is not being kept");
    assert_true(run_is_saved(run));
    shell_output("rm " PLAYER_FOLDER "/codex");
    Learning learnt = *run_learning(run);
    run_destroy(run);
    assert_known(&learnt);
}

static void add_run(HeroKind hero, int vows, State state, const char *cause, Mark mark) {
    static uint64_t time;
    Run *run = run_create(
        (GameSetup){.seed = ++time, .well = WELL_DEEP, .hero = hero, .vows = vows_first(vows)});
    Summary summary = run_summary(run);
    Error error;
    summary.played_at = time;
    summary.state = state;
    summary.marks.has[mark] = true;
    text_copy(summary.cause, sizeof summary.cause, cause);
    assert_true(history_add(&summary, &error));
    run_destroy(run);
}

TEST(streaks_and_deaths_are_counted_by_hero_and_vow) {
    add_run(HERO_MASON, 0, STATE_WON, "", MARK_HINT);
    add_run(HERO_CHARMER, 0, STATE_DEAD, "rat", MARK_HINT);
    add_run(HERO_MASON, 1, STATE_WON, "", MARK_HINT);
    add_run(HERO_MASON, 2, STATE_DEAD, "troll", MARK_HINT);
    add_run(HERO_MASON, 2, STATE_DEAD, "troll", MARK_RETRY);
    add_run(HERO_MASON, 2, STATE_WON, "", MARK_HINT);
    add_run(HERO_MASON, 2, STATE_DEAD, "rat", MARK_BOT);
    History history = history_open();
    Statistics statistics = statistics_of(&history);
    WinRecord record = statistics.heroes[HERO_MASON];
    assert_true(record.played == 5 && record.won == 3);
    assert_true(record.streak == 1 && record.best_streak == 2);
    assert_int_equal(statistics.wells[WELL_DEEP].best_streak, 1);
    assert_int_equal(statistics.vows[HERO_MASON][2].played, 3);
    assert_string_equal(statistics.tolls.items[0].cause, "troll");
    assert_int_equal(statistics_deaths_by(&statistics, "rat"), 1);
    statistics_free(&statistics);
    history_close(&history);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_run_is_in_the_codex_while_it_lasts_when_it_is_resumed_and_once_it_ends),
        PLAYER_TEST(a_save_that_is_discarded_takes_nothing_with_it),
        PLAYER_TEST(the_bot_shows_monsters_but_does_no_deeds),
        PLAYER_TEST(a_feat_stays_done_when_the_run_is_handed_to_the_bot),
        PLAYER_TEST(a_recording_gives_what_its_run_did),
        PLAYER_TEST(runs_from_the_first_release_count_once),
        PLAYER_TEST(a_damaged_file_loses_only_its_own_run_and_is_named),
        PLAYER_TEST(a_folder_that_cannot_be_written_gets_a_warning_and_another_try),
        PLAYER_TEST(streaks_and_deaths_are_counted_by_hero_and_vow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

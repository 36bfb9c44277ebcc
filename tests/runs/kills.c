#include "store/codecs/save.h"
#include "support/check.h"
#include "support/player.h"

#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define RESUME "exec stepwell --headless --json --continue --save run.save --record film"

static const GameSetup rooms = {.mode = MODE_ROOMS, .seed = 7};

static void begin_run(void) {
    run_destroy(
        kept_run(rooms, (Storage){.save_path = home("run.save"), .record_path = home("film")}));
}

static void sleep_microseconds(int microseconds) {
    nanosleep(&(struct timespec){.tv_nsec = microseconds * 1000L}, NULL);
}

/* Every key is a wait, so the turn tells exactly what the game must look like. */
static int check_save(Run *unbroken) {
    Save save;
    Error error;
    if (save_read(home("run.save"), &save, &error) != READ_OK)
        fail_msg("%s", error.message);
    while (run_view(unbroken)->turn < save.summary.turn)
        run_key(unbroken, '.');
    assert_same_scene(game_view(save.game), run_view(unbroken));
    save_free(&save);
    return save.summary.turn;
}

/* The process writes as it starts and as it ends, and with one key it does little else. The kills
 * close in on that time: later after one that came too soon to matter, sooner after a miss. */
TEST(two_hundred_kills_at_random_moments_each_leave_a_good_save) {
    begin_run();
    Run *unbroken = run_create(rooms);
    Rng moments = {1};
    int span = 4000;
    int turn = 0;
    for (int kills = 0; kills < 200;) {
        Child child = child_start(LINK_PIPES, RESUME " --keys .");
        child_read_until(&child, "\n");
        sleep_microseconds(rng_range(&moments, 0, span));
        kill(child.id, SIGKILL);
        int status = child_wait(&child);
        assert_true(status == 0 || status == 128 + SIGKILL);
        kills += status != 0;
        int before = turn;
        turn = check_save(unbroken);
        assert_between(turn, before + (status == 0), before + 1);
        span = turn > before ? span * 7 / 8 : span + span / 16 + 10;
        span = span < 900000 ? span : 900000;
    }
    assert_true(turn > 0);
    assert_null(strstr(shell_output("ls"), "damaged"));
    shell_output(RESUME " --keys q");
    Replay *replay = opened_replay(home("film"));
    for (int shown = 0; replay_step(replay, 1); shown = replay_view(replay)->turn)
        assert_between(replay_view(replay)->turn, shown, shown + 1);
    assert_int_equal(replay_last_turn(replay), turn);
    replay_close(replay);
    run_destroy(unbroken);
}

static Child play_three_turns(void) {
    Child child = child_start(LINK_PIPES, RESUME);
    child_read_until(&child, "\n");
    for (int i = 0; i < 3; i++) {
        child_type(&child, ".");
        child_read_until(&child, "\n");
    }
    return child;
}

TEST(turns_reach_the_disk_while_the_player_sits_still) {
    begin_run();
    Run *unbroken = run_create(rooms);
    Child child = play_three_turns();
    for (int tries = 0; tries < 3000 && check_save(unbroken) < 3; tries++)
        sleep_microseconds(20000);
    kill(child.id, SIGKILL);
    child_wait(&child);
    assert_int_equal(check_save(unbroken), 3);
    Replay *replay = opened_replay(home("film"));
    assert_contains(replay_warning(replay), "plays to turn 3");
    replay_close(replay);
    run_destroy(unbroken);
}

TEST(the_signals_that_can_be_caught_lose_nothing) {
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP};
    begin_run();
    Run *unbroken = run_create(rooms);
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Child child = play_three_turns();
        kill(child.id, signals[i]);
        assert_int_equal(child_wait(&child), 0);
        assert_int_equal(check_save(unbroken), 3 * (i + 1));
        shell_output("gzip -t <film");
    }
    run_destroy(unbroken);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(two_hundred_kills_at_random_moments_each_leave_a_good_save),
        PLAYER_TEST(turns_reach_the_disk_while_the_player_sits_still),
        PLAYER_TEST(the_signals_that_can_be_caught_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The size of whole recordings and saves, and the time of keys, saves and seeks. It writes in the
 * folder that it is given, and fails if a recording or a seek passes its budget. */
#include "run/run.h"
#include "store/files/file.h"

#include <stdio.h>
#include <sys/stat.h>
#include <time.h>

enum { BUDGET_BYTES = 400000, BUDGET_MILLISECONDS = 50, GAMES = 2, SEEKS = 200, RESUMES = 25 };

static Path save_path, record_path;

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Counts the time since `start` toward a maximum. */
static void keep_longest(double *longest, double start) {
    double time = milliseconds() - start;
    *longest = time > *longest ? time : *longest;
}

static void require(bool succeeded, const Error *error) {
    if (succeeded)
        return;
    (void)fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

static long size_of(const Path *path) {
    struct stat status;
    return stat(path->text, &status) == 0 ? (long)status.st_size : 0;
}

/* The bot's game up to `limit` moves. Returns how it stands then. */
static State plan(GameSetup setup, int limit, Commands *commands) {
    Run *run = run_create(setup);
    commands->count = 0;
    while (run_view(run)->state == STATE_PLAYING && commands->count < limit) {
        Command command = run_hint(run);
        ARRAY_PUSH(*commands, command);
        run_command(run, command);
    }
    State state = run_view(run)->state;
    run_destroy(run);
    return state;
}

typedef struct {
    double keys, worst_key, worst_save, worst_resume;
    long save_bytes;
} Costs;

/* The worst case for size: written out after every single turn, and resumed many times. */
static Costs play(GameSetup setup, const Commands *commands, int flush_every) {
    Storage storage = {.save_path = save_path.text, .record_path = record_path.text};
    Costs costs = {0};
    Error error;
    Run *run = run_create(setup);
    require(run_keep(run, storage, &error), &error);
    for (int i = 0; i < commands->count; i++) {
        double start = milliseconds();
        run_command(run, commands->items[i]);
        costs.keys += milliseconds() - start;
        keep_longest(&costs.worst_key, start);
        if (i % flush_every == 0) {
            start = milliseconds();
            run_flush(run);
            keep_longest(&costs.worst_save, start);
            costs.save_bytes =
                size_of(&save_path) > costs.save_bytes ? size_of(&save_path) : costs.save_bytes;
        }
        if (i % (commands->count / RESUMES + 1) == 0 && run_view(run)->state == STATE_PLAYING) {
            require(!run_take_warning(run, &error), &error);
            run_destroy(run);
            start = milliseconds();
            run = run_continue(storage, &error);
            keep_longest(&costs.worst_resume, start);
            require(run, &error);
        }
    }
    run_key(run, 'q');
    run_destroy(run);
    return costs;
}

static double worst_seek(Replay *replay) {
    Rng turns = {1};
    double longest = 0;
    for (int i = 0; i < SEEKS; i++) {
        int turn = rng_range(&turns, 0, replay_last_turn(replay));
        double start = milliseconds();
        replay_seek_turn(replay, turn);
        keep_longest(&longest, start);
    }
    return longest;
}

static bool measure(const char *name, GameSetup setup, const Commands *commands, int flush_every) {
    Costs costs = play(setup, commands, flush_every);
    Error error;
    double start = milliseconds();
    Replay *replay = replay_open(record_path.text, &error);
    double opening = milliseconds() - start;
    require(replay, &error);
    double seek = worst_seek(replay);
    long bytes = size_of(&record_path);
    printf("%-11s %5d %9.1f %7.1f %8.3f %8.1f %8.1f %8.1f %6.0f %8.1f\n", name,
           replay_last_turn(replay), (double)bytes / 1000, (double)costs.save_bytes / 1000,
           costs.keys / commands->count, costs.worst_key, costs.worst_save, costs.worst_resume,
           opening, seek);
    replay_close(replay);
    require(file_remove(record_path.text, &error), &error);
    return bytes < BUDGET_BYTES && seek < BUDGET_MILLISECONDS;
}

int main(int count, char **arguments) {
    const char *folder = count > 1 ? arguments[1] : ".";
    save_path = path_format("%s/benchmark-%ld.save", folder, (long)time(NULL));
    record_path = path_format("%s/benchmark.recording", folder);
    puts(
        "                  recording    save      key (ms)      slowest (ms)   open  slowest\n"
        "game        turns      (KB)    (KB)     mean  slowest     save   resume   (ms) seek (ms)");
    Commands commands = {0};
    bool within_budget = true;
    int won = 0;
    for (GameSetup setup = {.seed = 1}; won < GAMES && setup.seed < 200; setup.seed++) {
        if (plan(setup, 10000, &commands) != STATE_WON)
            continue;
        within_budget = measure("Expedition", setup, &commands, 1) && within_budget;
        won++;
    }
    GameSetup cavern = {.mode = MODE_CAVERN, .seed = 1, .width = 1000, .height = 1000};
    plan(cavern, 3000, &commands);
    within_budget = measure("1000x1000", cavern, &commands, 200) && within_budget;
    ARRAY_FREE(commands);
    return within_budget && won == GAMES ? EXIT_SUCCESS : EXIT_FAILURE;
}

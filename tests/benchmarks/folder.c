/* What a full player's folder costs beside an empty one: from starting a process to a screen's
 * first picture. The window is SDL's dummy, so the times lack all that a real display adds to both.
 */
#include "store/runs/codex.h"
#include "store/runs/history.h"
#include "store/runs/seeds.h"
#include "ui/app.h"
#include "ui/screens/codex/codex.h"
#include "ui/screens/menus/past_runs.h"

#include <ftw.h>
#include <stdio.h>
#include <time.h>

enum { RUNS = 10000, SAVES = 30, SIDE = 1000, TIMES = 21, MOST_RATIO = 2 };

static void require(bool succeeded, const Error *error) {
    if (succeeded)
        return;
    (void)fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

static void add_runs(void) {
    Run *run = run_create((GameSetup){.well = WELL_DEEP});
    run_key(run, 'q');
    for (int i = 0; i < RUNS; i++) {
        Summary summary = summary_begin(run_view(run));
        Error error;
        summary.seed = (uint64_t)i;
        summary.score = i * 7919 % 3000;
        require(history_add(&summary, &error) && codex_keep(&summary, run_learning(run), &error),
                &error);
    }
    run_destroy(run);
}

static void add_saves(void) {
    for (int i = 0; i < SAVES; i++) {
        Run *run = run_create((GameSetup){MODE_CAVERN, .seed = (uint64_t)i, SIDE, SIDE});
        Error error;
        require(run_keep(run, (Storage){.player_folder = true}, &error), &error);
        run_destroy(run);
    }
}

/* Each is a letter on the command line of the process that is timed. */
typedef enum {
    TITLE = 't',
    HISTORY = 'h',
    CODEX = 'c',
    NEW_GAME = 'n',
    END_SCREEN = 'e'
} Destination;

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Prints the time at which the picture was drawn. */
static int reach(Destination destination) {
    WindowOptions options = {.keys = destination == END_SCREEN ? "q" : NULL};
    FILE *endings = fopen("/dev/null", "we");
    Error error = {"cannot open /dev/null"};
    require(endings, &error);
    if (destination == NEW_GAME || destination == END_SCREEN)
        options.run = run_create((GameSetup){.mode = MODE_ROOMS, .seed = fresh_seed()});
    App *app = app_create(&options, endings, &error);
    require(app, &error);
    app_update(app, 0);
    if (destination == HISTORY || destination == CODEX) {
        (destination == HISTORY ? past_runs_open : codex_screen_open)(&app->shell);
        app_update(app, 0);
    }
    printf("%f\n", milliseconds());
    if (destination == NEW_GAME)
        run_key(options.run, 'q'); /* so that no save is left */
    app_destroy(app);
    return fclose(endings);
}

static double time_to(Destination destination) {
    char line[64] = "";
    double start = milliseconds();
    /* NOLINTNEXTLINE(cert-env33-c): it runs only this program */
    FILE *child = popen(path_format("exec \"$BENCHMARK\" --reach %c", (char)destination).text, "r");
    require(child && fgets(line, sizeof line, child) && pclose(child) == 0,
            &(Error){"the timed process failed"});
    return strtod(line, NULL) - start;
}

static int rising(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void use_folder(const char *root, const char *name) {
    setenv("XDG_DATA_HOME", path_format("%s/%s", root, name).text, 1);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_tree(const char *path) {
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

/* The two folders take turns, so that a busy machine slows both alike. */
static bool compare(const char *root, const char *full, Destination destination, const char *name) {
    double times[2][TIMES];
    use_folder(root, full);
    remove_tree(path_format("%s/%s/stepwell/index", root, full).text);
    double unindexed = time_to(destination);
    for (int i = 0; i < TIMES; i++) {
        remove_tree(path_format("%s/empty", root).text);
        use_folder(root, "empty");
        times[0][i] = time_to(destination);
        use_folder(root, full);
        times[1][i] = time_to(destination);
    }
    for (int i = 0; i < 2; i++)
        qsort(times[i], TIMES, sizeof(double), rising);
    double ratio = times[1][TIMES / 2] / times[0][TIMES / 2];
    printf("%-30s %7.1f ms %7.1f ms %6.2f %9.0f ms\n", name, times[0][TIMES / 2],
           times[1][TIMES / 2], ratio, unindexed);
    return ratio <= MOST_RATIO;
}

int main(int argc, char **argv) {
    if (argc == 3)
        return reach((Destination)argv[2][0]);
    setenv("BENCHMARK", argv[0], 1);
    Path root = path_format("%s/folder-XXXXXX", argc > 1 ? argv[1] : "/tmp");
    /* A relative XDG path is ignored, and the player's own folder would be filled instead. */
    require(root.text[0] == '/', &(Error){"the folder to work in must be an absolute path"});
    require(mkdtemp(root.text), &(Error){"cannot make a folder to work in"});
    setenv("XDG_CONFIG_HOME", root.text, 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    use_folder(root.text, "runs");
    add_runs();
    use_folder(root.text, "saves");
    add_saves();

    printf("%-30s %10s %10s %6s %12s\n", "", "empty", "full", "ratio", "no index");
    bool met = compare(root.text, "runs", HISTORY, "History, 10,000 runs");
    met &= compare(root.text, "saves", TITLE, "The title, 30 large saves");
    compare(root.text, "runs", CODEX, "The codex, 10,000 runs");
    compare(root.text, "runs", NEW_GAME, "A new game, 10,000 runs");
    compare(root.text, "runs", END_SCREEN, "A game and its end, the same");
    printf("The first two's target, a ratio of at most %d, is %s\n", MOST_RATIO,
           met ? "met" : "missed");
    remove_tree(root.text);
    return EXIT_SUCCESS;
}

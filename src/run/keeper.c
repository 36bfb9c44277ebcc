#include "run/keeper.h"

#include "base/memory.h"
#include "store/history.h"
#include "store/journal.h"
#include "store/progress.h"

#include <pthread.h>
#include <signal.h>
#include <string.h>

/* A crash loses at most the pause and the time of two writes. */
enum { PAUSE_MILLISECONDS = 500, RETRY_MILLISECONDS = 5000, MAX_WARNINGS = 8 };

typedef enum {
    JOB_SAVE,
    JOB_HISTORY,
    JOB_RECORDING,
    JOB_COUNT = JOB_RECORDING + MAX_RECORDERS
} Job;

struct Keeper {
    const Save *live;
    bool started;
    pthread_t thread;

    pthread_mutex_t mutex; /* guards `live` and this group */
    pthread_cond_t wake, written;
    bool changed; /* since the last copy was taken */
    bool urgent;  /* no pause before the next write */
    bool writing;
    bool stopping;
    bool saved; /* by the last write */
    Error save_problem;
    int warning_count;
    Error warnings[MAX_WARNINGS];

    RunFiles files; /* the thread's, but for what recorder.h allows */
    bool failing[JOB_COUNT];
    bool in_history;
};

void run_files_close(RunFiles *files) {
    for (int i = 0; i < files->recorder_count; i++)
        recorder_destroy(files->recorders[i]);
    save_slot_close(&files->slot);
    *files = (RunFiles){0};
}

static void add_warning(Keeper *keeper, const char *lead, const Error *cause) {
    if (keeper->warning_count == MAX_WARNINGS)
        return;
    Error warning;
    error_set(&warning, "%s%s", lead, cause->message);
    text_copy_plain(keeper->warnings[keeper->warning_count++].message, sizeof warning.message,
                    warning.message, strlen(warning.message));
}

/* A fault is told once, not at every try. */
static void report(Keeper *keeper, int job, bool done, const char *lead, const Error *cause) {
    pthread_mutex_lock(&keeper->mutex);
    if (!done && !keeper->failing[job])
        add_warning(keeper, lead, cause);
    if (!done && job < JOB_RECORDING)
        keeper->save_problem = *cause;
    pthread_mutex_unlock(&keeper->mutex);
    keeper->failing[job] = !done;
}

static bool write_history(Keeper *keeper, const Summary *summary, Error *error) {
    if (summary->state != STATE_PLAYING && !keeper->in_history) {
        keeper->in_history = history_add(summary, error);
        if (!keeper->in_history)
            return false;
        if (keeper->files.progress)
            progress_forget(summary->id);
    }
    return summary->source != SOURCE_GENERATED ||
           journal_add(
               campaign_for(summary->mode, summary->source, summary->well, summary->extras)->story,
               summary->hero.notes, error);
}

/* A finished run leaves the saves only once the history has it. Until then it is saved as it ended,
 * and enters the history when it is next continued. */
static void write_save(Keeper *keeper, const Save *save) {
    SaveSlot *slot = &keeper->files.slot;
    Error error;
    if (save->summary.state == STATE_PLAYING)
        report(keeper, JOB_SAVE, save_slot_store(slot, save, &error),
               "The run is not being saved: ", &error);
    else if (keeper->failing[JOB_HISTORY])
        report(keeper, JOB_SAVE, save_slot_store(slot, save, &error),
               "The run's ending is not saved: ", &error);
    else
        report(keeper, JOB_SAVE, save_slot_clear(slot, &error),
               "The finished run's save is still there: ", &error);
}

/* A recording can be cut back to the save, so it comes before it. Progress comes after it, so that
 * a crash never makes a save look as if it had been restored. */
static void write_files(Keeper *keeper, const Save *save, bool last) {
    RunFiles *files = &keeper->files;
    Error error;
    for (int i = 0; i < files->recorder_count; i++)
        report(keeper, JOB_RECORDING + i, recorder_write(files->recorders[i], last, &error),
               "The run is not being recorded: ", &error);
    if (!save)
        return;
    if (files->history)
        report(keeper, JOB_HISTORY, write_history(keeper, &save->summary, &error),
               "The history is not being kept: ", &error);
    if (files->saves)
        write_save(keeper, save);
    bool over = save->summary.state != STATE_PLAYING;
    if (files->progress && !keeper->in_history && (over || !keeper->failing[JOB_SAVE]))
        progress_note_turn(&save->summary);
}

static bool is_failing(const Keeper *keeper) {
    for (int job = 0; job < JOB_COUNT; job++)
        if (keeper->failing[job])
            return true;
    return false;
}

/* Called with the mutex held, which it gives up while it writes. */
static void write_round(Keeper *keeper, bool last) {
    bool save_due = keeper->changed || keeper->failing[JOB_SAVE] || keeper->failing[JOB_HISTORY];
    Save copy = *keeper->live;
    copy.game = save_due && keeper->files.saves ? game_copy(copy.game) : NULL;
    for (int i = 0; i < keeper->files.recorder_count; i++)
        recorder_collect(keeper->files.recorders[i]);
    keeper->changed = keeper->urgent = false;
    keeper->writing = true;
    pthread_mutex_unlock(&keeper->mutex);

    write_files(keeper, save_due ? &copy : NULL, last);
    if (copy.game)
        game_destroy(copy.game);

    pthread_mutex_lock(&keeper->mutex);
    keeper->writing = false;
    keeper->saved = keeper->in_history || (keeper->files.saves && !keeper->failing[JOB_SAVE]);
    pthread_cond_broadcast(&keeper->written);
}

static struct timespec time_after(long milliseconds) {
    struct timespec when;
    clock_gettime(CLOCK_REALTIME, &when);
    milliseconds += when.tv_nsec / 1000000;
    return (struct timespec){when.tv_sec + milliseconds / 1000, milliseconds % 1000 * 1000000};
}

static void pause_between_writes(Keeper *keeper) {
    struct timespec until = time_after(PAUSE_MILLISECONDS);
    while (!keeper->urgent && !keeper->stopping)
        if (pthread_cond_timedwait(&keeper->wake, &keeper->mutex, &until) != 0)
            return;
}

static void wait_for_work(Keeper *keeper) {
    struct timespec retry = time_after(RETRY_MILLISECONDS);
    while (!keeper->changed && !keeper->urgent && !keeper->stopping) {
        if (!is_failing(keeper))
            pthread_cond_wait(&keeper->wake, &keeper->mutex);
        else if (pthread_cond_timedwait(&keeper->wake, &keeper->mutex, &retry) != 0)
            return;
    }
}

static void *keep(void *argument) {
    Keeper *keeper = argument;
    pthread_mutex_lock(&keeper->mutex);
    for (wait_for_work(keeper); !keeper->stopping; wait_for_work(keeper)) {
        write_round(keeper, false);
        pause_between_writes(keeper);
    }
    write_round(keeper, true);
    pthread_mutex_unlock(&keeper->mutex);
    return NULL;
}

Keeper *keeper_create(const Save *live) {
    Keeper *keeper = memory_zeroed(1, sizeof *keeper);
    keeper->live = live;
    if (pthread_mutex_init(&keeper->mutex, NULL) != 0 ||
        pthread_cond_init(&keeper->wake, NULL) != 0 ||
        pthread_cond_init(&keeper->written, NULL) != 0)
        abort(); /* out of memory */
    return keeper;
}

/* The thread takes no signals: they are for the event loop, and a write past a size limit must fail
 * rather than end the game. */
bool keeper_start(Keeper *keeper, RunFiles *files, Error *error) {
    keeper->files = *files;
    keeper->save_problem = files->save_problem;
    *files = (RunFiles){0};
    if (!keeper->files.saves && keeper->files.recorder_count == 0)
        return true;
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int failure = pthread_create(&keeper->thread, NULL, keep, keeper);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    keeper->started = failure == 0;
    return keeper->started || error_set(error, "cannot start saving: %s", strerror(failure));
}

static void stop(Keeper *keeper) {
    if (!keeper->started)
        return;
    pthread_mutex_lock(&keeper->mutex);
    keeper->stopping = true;
    pthread_cond_signal(&keeper->wake);
    pthread_mutex_unlock(&keeper->mutex);
    pthread_join(keeper->thread, NULL);
    keeper->started = false;
}

bool keeper_give_up_slot(Keeper *keeper, SaveSlot *slot) {
    stop(keeper);
    bool had_one = keeper->files.saves;
    *slot = keeper->files.slot;
    keeper->files.slot = (SaveSlot){0};
    run_files_close(&keeper->files);
    return had_one;
}

void keeper_destroy(Keeper *keeper) {
    stop(keeper);
    run_files_close(&keeper->files);
    pthread_cond_destroy(&keeper->written);
    pthread_cond_destroy(&keeper->wake);
    pthread_mutex_destroy(&keeper->mutex);
    free(keeper);
}

void keeper_lock(Keeper *keeper) {
    pthread_mutex_lock(&keeper->mutex);
}

void keeper_unlock(Keeper *keeper) {
    pthread_mutex_unlock(&keeper->mutex);
}

void keeper_note_change(Keeper *keeper, const View *frame) {
    Error error;
    for (int i = 0; frame && i < keeper->files.recorder_count; i++)
        if (!recorder_add(keeper->files.recorders[i], frame, &error))
            add_warning(keeper, "The recording stops here: ", &error);
    bool over = keeper->live->summary.state != STATE_PLAYING;
    if (!keeper->changed || over)
        pthread_cond_signal(&keeper->wake);
    keeper->changed = true;
    keeper->urgent = keeper->urgent || over;
}

void keeper_flush(Keeper *keeper) {
    if (!keeper->started)
        return;
    pthread_mutex_lock(&keeper->mutex);
    keeper->urgent = true;
    pthread_cond_signal(&keeper->wake);
    while (keeper->urgent || keeper->writing)
        pthread_cond_wait(&keeper->written, &keeper->mutex);
    pthread_mutex_unlock(&keeper->mutex);
}

bool keeper_is_saved(Keeper *keeper) {
    keeper_flush(keeper);
    pthread_mutex_lock(&keeper->mutex);
    bool saved = keeper->saved;
    pthread_mutex_unlock(&keeper->mutex);
    return saved;
}

Error keeper_save_problem(Keeper *keeper) {
    pthread_mutex_lock(&keeper->mutex);
    Error problem = keeper->save_problem;
    pthread_mutex_unlock(&keeper->mutex);
    return problem;
}

const char *keeper_recording_path(const Keeper *keeper) {
    return keeper->files.recorder_count > 0 ? recorder_path(keeper->files.recorders[0]) : NULL;
}

void keeper_warn(Keeper *keeper, const Error *warning) {
    pthread_mutex_lock(&keeper->mutex);
    add_warning(keeper, "", warning);
    pthread_mutex_unlock(&keeper->mutex);
}

bool keeper_take_warning(Keeper *keeper, Error *warning) {
    pthread_mutex_lock(&keeper->mutex);
    bool any = keeper->warning_count > 0;
    if (any) {
        *warning = keeper->warnings[0];
        keeper->warning_count--;
        memmove(keeper->warnings, keeper->warnings + 1,
                (size_t)keeper->warning_count * sizeof *warning);
    }
    pthread_mutex_unlock(&keeper->mutex);
    return any;
}

#include "run/autosave.h"

#include "base/memory.h"
#include "store/runs/codex.h"
#include "store/runs/history.h"
#include "store/runs/journal.h"
#include "store/runs/ladder.h"
#include "store/runs/progress.h"
#include "system/chores.h"
#include "system/clock.h"
#include "system/host.h"
#include "system/thread.h"

#include <errno.h>
#include <string.h>

/* A crash loses at most the pause and the time of two writes. */
enum { PAUSE_MILLISECONDS = 500, RETRY_MILLISECONDS = 5000, MAX_WARNINGS = 8 };

typedef enum {
    JOB_SAVE,
    JOB_HISTORY,
    JOB_CODEX,
    JOB_RECORDING,
    JOB_COUNT = JOB_RECORDING + MAX_RECORDERS
} Job;

/* How far the run had come. */
typedef struct {
    bool written;
    int news, turn;
    State state;
} CodexMark;

struct Autosave {
    const Save *live;
    Thread *thread; /* NULL unless it is running */
    bool is_chore;  /* in place of a thread */
    double written_at;

    Mutex *mutex; /* guards `live` and this group */
    Condition *wake, *written;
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
    CodexMark codex_kept;
};

void run_files_close(RunFiles *files) {
    for (int i = 0; i < files->recorder_count; i++)
        recorder_destroy(files->recorders[i]);
    save_slot_close(&files->slot);
    *files = (RunFiles){0};
}

static void add_warning(Autosave *autosave, const char *lead, const Error *cause) {
    if (autosave->warning_count == MAX_WARNINGS)
        return;
    Error warning;
    error_set(&warning, "%s%s", lead, cause->message);
    text_copy_plain(autosave->warnings[autosave->warning_count++].message, sizeof warning.message,
                    warning.message, strlen(warning.message));
}

/* A fault is told once, not at every try. */
static void report(Autosave *autosave, int job, bool done, const char *lead, const Error *cause) {
    mutex_lock(autosave->mutex);
    if (!done && !autosave->failing[job])
        add_warning(autosave, lead, cause);
    if (!done && job < JOB_CODEX)
        autosave->save_problem = *cause;
    mutex_unlock(autosave->mutex);
    autosave->failing[job] = !done;
}

/* Kills alone are not worth a write, until someone waits for it. */
static void write_codex(Autosave *autosave, const Save *save, bool flushed) {
    const Summary *summary = &save->summary;
    CodexMark now = {true, save->chronicle.news, summary->turn, summary->state};
    CodexMark *kept = &autosave->codex_kept;
    Error error;
    bool due = !kept->written || kept->news != now.news || kept->state != now.state ||
               (flushed && kept->turn != now.turn);
    if (!due || summary->mode != MODE_EXPEDITION)
        return;
    now.written = codex_keep(summary, &save->chronicle.learning, &error);
    *kept = now;
    report(autosave, JOB_CODEX, now.written, "The codex is not being kept: ", &error);
}

static bool write_history(Autosave *autosave, const Summary *summary, Error *error) {
    if (summary->state != STATE_PLAYING && !autosave->in_history) {
        /* First, since nothing comes back to a run that is in the history. */
        if (!ladder_add(summary, error))
            return false;
        autosave->in_history = history_add(summary, error);
        if (!autosave->in_history)
            return false;
        if (autosave->files.progress)
            progress_forget(summary->id);
    }
    return summary->source != SOURCE_GENERATED ||
           journal_add(
               campaign_for(summary->mode, summary->source, summary->well, summary->extras)->story,
               summary->hero.notes, error);
}

/* A finished run leaves the saves only once the history has it. Until then it is saved as it ended,
 * and enters the history when it is next continued. */
static void write_save(Autosave *autosave, const Save *save) {
    SaveSlot *slot = &autosave->files.slot;
    Error error;
    if (save->summary.state == STATE_PLAYING)
        report(autosave, JOB_SAVE, save_slot_store(slot, save, &error),
               "The run is not being saved: ", &error);
    else if (autosave->failing[JOB_HISTORY])
        report(autosave, JOB_SAVE, save_slot_store(slot, save, &error),
               "The run's ending is not saved: ", &error);
    else
        report(autosave, JOB_SAVE, save_slot_clear(slot, &error),
               "The finished run's save is still there: ", &error);
}

/* A recording can be cut back to the save, so it comes before it. Progress comes after it, so that
 * a crash never makes a save look as if it had been restored. */
static void write_files(Autosave *autosave, const Save *save, bool last) {
    RunFiles *files = &autosave->files;
    Error error;
    for (int i = 0; i < files->recorder_count; i++)
        report(autosave, JOB_RECORDING + i, recorder_write(files->recorders[i], last, &error),
               "The run is not being recorded: ", &error);
    if (!save)
        return;
    if (files->history)
        report(autosave, JOB_HISTORY, write_history(autosave, &save->summary, &error),
               "The history is not being kept: ", &error);
    if (files->saves)
        write_save(autosave, save);
    bool over = save->summary.state != STATE_PLAYING;
    if (files->progress && !autosave->in_history && (over || !autosave->failing[JOB_SAVE]))
        progress_note_turn(&save->summary);
}

static bool is_failing(const Autosave *autosave) {
    for (int job = 0; job < JOB_COUNT; job++)
        if (autosave->failing[job])
            return true;
    return false;
}

/* Called with the mutex held, which it gives up while it writes. */
static void write_round(Autosave *autosave, bool last) {
    bool save_due =
        autosave->changed || autosave->failing[JOB_SAVE] || autosave->failing[JOB_HISTORY];
    bool flushed = last || autosave->urgent;
    Save copy = *autosave->live;
    bool whole = save_due && autosave->files.saves;
    copy.game = whole ? game_copy(copy.game) : NULL;
    copy.trail = whole ? trail_copy(&copy.trail) : (Trail){0};
    for (int i = 0; i < autosave->files.recorder_count; i++)
        recorder_collect(autosave->files.recorders[i]);
    autosave->changed = autosave->urgent = false;
    autosave->writing = true;
    mutex_unlock(autosave->mutex);

    if (autosave->files.history)
        write_codex(autosave, &copy, flushed);
    write_files(autosave, save_due ? &copy : NULL, last);
    save_free(&copy);

    mutex_lock(autosave->mutex);
    autosave->writing = false;
    autosave->saved =
        autosave->in_history || (autosave->files.saves && !autosave->failing[JOB_SAVE]);
    condition_wake_all(autosave->written);
}

static struct timespec time_after(long milliseconds) {
    struct timespec when = clock_now();
    milliseconds += when.tv_nsec / 1000000;
    return (struct timespec){when.tv_sec + milliseconds / 1000, milliseconds % 1000 * 1000000};
}

static void pause_between_writes(Autosave *autosave) {
    struct timespec until = time_after(PAUSE_MILLISECONDS);
    while (!autosave->urgent && !autosave->stopping)
        if (!condition_wait_until(autosave->wake, autosave->mutex, until))
            return;
}

static void wait_for_work(Autosave *autosave) {
    struct timespec retry = time_after(RETRY_MILLISECONDS);
    while (!autosave->changed && !autosave->urgent && !autosave->stopping) {
        if (!is_failing(autosave))
            condition_wait(autosave->wake, autosave->mutex);
        else if (!condition_wait_until(autosave->wake, autosave->mutex, retry))
            return;
    }
}

static void keep(void *argument) {
    Autosave *autosave = argument;
    mutex_lock(autosave->mutex);
    for (wait_for_work(autosave); !autosave->stopping; wait_for_work(autosave)) {
        write_round(autosave, false);
        pause_between_writes(autosave);
    }
    write_round(autosave, true);
    mutex_unlock(autosave->mutex);
}

static int keep_in_slices(void *state, bool leaving) {
    Autosave *autosave = state;
    if (!autosave->changed && !autosave->urgent)
        return CHORE_ASLEEP;
    autosave->urgent |= leaving;
    double rest = PAUSE_MILLISECONDS - (clock_steady_seconds() - autosave->written_at) * 1000;
    if (rest > 0 && !autosave->urgent)
        return (int)rest + 1;
    write_round(autosave, false);
    autosave->written_at = clock_steady_seconds();
    return CHORE_ASLEEP;
}

Autosave *autosave_create(const Save *live) {
    Autosave *autosave = memory_zeroed(1, sizeof *autosave);
    autosave->live = live;
    autosave->mutex = mutex_create();
    autosave->wake = condition_create();
    autosave->written = condition_create();
    return autosave;
}

bool autosave_start(Autosave *autosave, RunFiles *files, Error *error) {
    autosave->files = *files;
    autosave->save_problem = files->save_problem;
    *files = (RunFiles){0};
    if (!autosave->files.saves && autosave->files.recorder_count == 0)
        return true;
    autosave->is_chore = chores_adopt(keep_in_slices, autosave);
    if (autosave->is_chore)
        return true;
    autosave->thread = thread_start(keep, autosave);
    return autosave->thread || error_set(error, "cannot start saving: %s", strerror(errno));
}

static void stop(Autosave *autosave) {
    if (autosave->is_chore) {
        chores_drop(autosave);
        write_round(autosave, true);
        autosave->is_chore = false;
    }
    if (!autosave->thread)
        return;
    mutex_lock(autosave->mutex);
    autosave->stopping = true;
    condition_wake_all(autosave->wake);
    mutex_unlock(autosave->mutex);
    thread_join(autosave->thread);
    autosave->thread = NULL;
}

bool autosave_give_up_slot(Autosave *autosave, SaveSlot *slot) {
    stop(autosave);
    bool had_one = autosave->files.saves;
    *slot = autosave->files.slot;
    autosave->files.slot = (SaveSlot){0};
    run_files_close(&autosave->files);
    return had_one;
}

void autosave_destroy(Autosave *autosave) {
    stop(autosave);
    run_files_close(&autosave->files);
    condition_destroy(autosave->written);
    condition_destroy(autosave->wake);
    mutex_destroy(autosave->mutex);
    free(autosave);
}

void autosave_lock(Autosave *autosave) {
    mutex_lock(autosave->mutex);
}

void autosave_unlock(Autosave *autosave) {
    mutex_unlock(autosave->mutex);
}

void autosave_note_change(Autosave *autosave, const View *frame) {
    Error error;
    for (int i = 0; frame && i < autosave->files.recorder_count; i++)
        if (!recorder_add(autosave->files.recorders[i], frame, &error))
            add_warning(autosave, "The recording stops here: ", &error);
    bool over = autosave->live->summary.state != STATE_PLAYING;
    if (!autosave->changed || over)
        condition_wake_all(autosave->wake);
    autosave->changed = true;
    autosave->urgent = autosave->urgent || over;
}

void autosave_flush(Autosave *autosave) {
    if (autosave->is_chore) {
        autosave->urgent = true;
        write_round(autosave, false);
    }
    if (!autosave->thread)
        return;
    mutex_lock(autosave->mutex);
    autosave->urgent = true;
    condition_wake_all(autosave->wake);
    while (autosave->urgent || autosave->writing)
        condition_wait(autosave->written, autosave->mutex);
    mutex_unlock(autosave->mutex);
}

bool autosave_is_saved(Autosave *autosave) {
    autosave_flush(autosave);
    mutex_lock(autosave->mutex);
    bool saved = autosave->saved && !host_storage_fails(&autosave->save_problem);
    mutex_unlock(autosave->mutex);
    return saved;
}

Error autosave_save_problem(Autosave *autosave) {
    mutex_lock(autosave->mutex);
    Error problem = autosave->save_problem;
    mutex_unlock(autosave->mutex);
    return problem;
}

const char *autosave_save_path(const Autosave *autosave) {
    return autosave->files.slot.path.text;
}

const char *autosave_recording_path(const Autosave *autosave) {
    return autosave->files.recorder_count > 0 ? recorder_path(autosave->files.recorders[0]) : NULL;
}

void autosave_warn(Autosave *autosave, const Error *warning) {
    mutex_lock(autosave->mutex);
    add_warning(autosave, "", warning);
    mutex_unlock(autosave->mutex);
}

bool autosave_take_warning(Autosave *autosave, Error *warning) {
    mutex_lock(autosave->mutex);
    bool any = autosave->warning_count > 0;
    if (any) {
        *warning = autosave->warnings[0];
        autosave->warning_count--;
        memmove(autosave->warnings, autosave->warnings + 1,
                (size_t)autosave->warning_count * sizeof *warning);
    }
    mutex_unlock(autosave->mutex);
    return any;
}

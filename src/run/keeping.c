/* Chooses and opens the files of a new or resumed run. */
#include "run/state.h"

#include "store/history.h"
#include "store/saved_runs.h"

#include <string.h>

static void warn(Run *run, const char *lead, const Error *cause) {
    Error warning;
    error_set(&warning, "%s%s", lead, cause->message);
    keeper_warn(run->keeper, &warning);
}

static bool add_recorder(Run *run, RunFiles *files, const char *path, Error *error) {
    Recorder *recorder = recorder_create(path, &run->live.summary, error);
    if (!recorder)
        return false;
    if (error->message[0])
        keeper_warn(run->keeper, error);
    files->recorders[files->recorder_count++] = recorder;
    return true;
}

static bool add_named_recorder(Run *run, RunFiles *files, const char *name, Error *error) {
    Path path;
    if (!file_resolve(name, &path, error))
        return false;
    if (strcmp(path.text, files->slot.path.text) == 0 ||
        strcmp(path.text, files->slot.previous.text) == 0)
        return error_set(error, "the save and the recording cannot both be %s", name);
    return add_recorder(run, files, path.text, error);
}

/* Nothing that is wrong with the player's folder stops play. */
static void add_player_files(Run *run, RunFiles *files) {
    const Summary *summary = &run->live.summary;
    Path path;
    Error error;
    if (!files->saves) {
        files->saves = saved_run_path(summary, &path, &error) &&
                       save_slot_open(&files->slot, path.text, &error);
        if (!files->saves)
            warn(run, "The run is not being saved: ", &error);
    }
    files->history = history_recording_path(summary, &path, &error);
    if (files->history && !add_recorder(run, files, path.text, &error))
        warn(run, "The run is not being recorded: ", &error);
}

/* The first frame is the View as it stands, events and all. */
static bool attach_files(Run *run, RunFiles *files, Keeping keeping, Error *error) {
    if (keeping.record_path && !add_named_recorder(run, files, keeping.record_path, error))
        return false;
    run->in_player_folder = keeping.player_folder;
    if (keeping.player_folder)
        add_player_files(run, files);
    if (!keeper_start(run->keeper, files, error))
        return false;
    keeper_lock(run->keeper);
    if (keeping.reveal)
        run_apply_reveal(run, true);
    run_end_frame(run);
    return true;
}

/* A name that is not plain text could not be stored as it is, so it is left out. */
static void remember_level(Summary *summary, const char *name) {
    Path path;
    if (!realpath(name, path.text))
        return;
    text_copy_plain(summary->level_path, LEVEL_PATH_SIZE, path.text, strlen(path.text));
    if (strcmp(summary->level_path, path.text) != 0)
        summary->level_path[0] = '\0';
}

static bool open_named_slot(RunFiles *files, const char *name, Error *error) {
    Path path;
    files->saves =
        file_resolve(name, &path, error) && save_slot_open(&files->slot, path.text, error);
    return files->saves;
}

bool run_keep(Run *run, Keeping keeping, Error *error) {
    if (keeping.level_path)
        remember_level(&run->live.summary, keeping.level_path);
    RunFiles files = {0};
    bool kept = (!keeping.save_path || (open_named_slot(&files, keeping.save_path, error) &&
                                        save_slot_claim(&files.slot, error))) &&
                attach_files(run, &files, keeping, error);
    run_files_close(&files);
    /* A script can count on its files from the first line; a window's first frame does not wait. */
    if (kept && !keeping.player_folder)
        run_flush(run);
    return kept;
}

/* On success `problem` is a warning, or empty. */
static bool load(RunFiles *files, Keeping keeping, const char *path, Save *save, Error *problem) {
    if (keeping.save_path || keeping.player_folder)
        return open_named_slot(files, path, problem) && save_slot_load(&files->slot, save, problem);
    if (save_slot_peek(path, save, problem) != READ_OK)
        return false;
    text_append(problem->message, sizeof problem->message,
                "%sThis play is not saved; to keep it, add --save %s",
                problem->message[0] ? ". The save before it is used. " : "", path);
    return true;
}

static Run *continue_from(const char *path, Keeping keeping, Error *error) {
    RunFiles files = {0};
    Save save;
    Run *run = load(&files, keeping, path, &save, error) ? run_create_from(save) : NULL;
    if (run && error->message[0])
        keeper_warn(run->keeper, error);
    if (run && !attach_files(run, &files, keeping, error)) {
        run_destroy(run);
        run = NULL;
    }
    run_files_close(&files);
    return run;
}

Run *run_continue(Keeping keeping, Error *error) {
    if (keeping.save_path)
        return continue_from(keeping.save_path, keeping, error);
    Path newest;
    if (!saved_runs_newest(&newest, error))
        return NULL;
    Error passed_over = *error;
    Run *run = continue_from(newest.text, keeping, error);
    if (run && passed_over.message[0])
        keeper_warn(run->keeper, &passed_over);
    return run;
}

void run_flush(Run *run) {
    keeper_flush(run->keeper);
}

bool run_take_warning(Run *run, Error *warning) {
    return keeper_take_warning(run->keeper, warning);
}

Replay *run_replay(Run *run, Error *error) {
    const char *path = keeper_recording_path(run->keeper);
    if (!path) {
        error_set(error, "this run was not recorded");
        return NULL;
    }
    run_flush(run);
    return replay_open(path, error);
}

bool run_is_saved(Run *run) {
    return keeper_is_saved(run->keeper);
}

void run_leave(Run *run) {
    if (!run)
        return;
    SavedRun saved = {.summary = run_summary(run)};
    bool untouched =
        run->in_player_folder && saved.summary.turn == 0 && saved.summary.state == STATE_PLAYING;
    run_destroy(run);
    Error harmless; /* at worst the entry stays */
    if (untouched && saved_run_path(&saved.summary, &saved.path, &harmless) &&
        file_exists(saved.path.text))
        saved_run_discard(&saved, &harmless);
}

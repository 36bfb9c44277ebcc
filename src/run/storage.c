/* Chooses and opens the files of a run. */
#include "run/storage.h"

#include "store/levels/level_file.h"
#include "store/runs/history.h"
#include "store/runs/saved_runs.h"
#include "system/disk.h"

#include <string.h>

void keeping_warn(Run *run, const char *lead, const Error *cause) {
    Error warning;
    error_set(&warning, "%s%s", lead, cause->message);
    autosave_warn(run->autosave, &warning);
}

static bool add_recorder(Run *run, RunFiles *files, const char *path, Error *error) {
    Recorder *recorder = recorder_create(path, &run->live.summary, error);
    if (!recorder)
        return false;
    if (error->message[0])
        autosave_warn(run->autosave, error);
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
        if (!files->saves) {
            files->save_problem = error;
            keeping_warn(run, "The run is not being saved: ", &error);
        }
    }
    files->history = history_recording_path(summary, &path, &error);
    if (files->history && !add_recorder(run, files, path.text, &error))
        keeping_warn(run, "The run is not being recorded: ", &error);
}

bool keeping_add_files(Run *run, RunFiles *files, Storage storage, Error *error) {
    if (storage.record_path && !add_named_recorder(run, files, storage.record_path, error))
        return false;
    if (storage.player_folder)
        add_player_files(run, files);
    return true;
}

bool keeping_start(Run *run, RunFiles *files, Storage storage, Error *error) {
    files->progress = files->saves && run->standing.tracked;
    if (!autosave_start(run->autosave, files, error))
        return false;
    autosave_lock(run->autosave);
    if (storage.reveal)
        run_apply_reveal(run, true);
    run_end_frame(run);
    return true;
}

Storage keeping_with_folder_of_save(Storage storage) {
    if (storage.save_path && saved_runs_contain(storage.save_path))
        storage.player_folder = true;
    return storage;
}

/* Where the full name is too long for the system, the name as given still serves from here. */
static void remember_level(Summary *summary, const char *name) {
    Path path;
    if (level_file_is_code(name) || !disk_real_path(name, &path))
        path = path_format("%s", name);
    memcpy(summary->level_path, path.text, strlen(path.text) + 1);
}

bool keeping_open_slot(RunFiles *files, const char *name, Error *error) {
    Path path;
    files->saves =
        file_resolve(name, &path, error) && save_slot_open(&files->slot, path.text, error);
    return files->saves;
}

/* The replaced run's save has been written over by now, or else its recording is still needed. */
static void remove_replaced_recording(Run *run, const Run *replaced) {
    Path path;
    Error harmless; /* at worst the file stays */
    if (run_is_saved(run) && !history_has(replaced->live.summary.id) &&
        history_recording_path(&replaced->live.summary, &path, &harmless))
        file_remove(path.text, &harmless);
}

static bool keep_new(Run *run, RunFiles *files, Storage storage, Error *error) {
    if (storage.save_path && !(keeping_open_slot(files, storage.save_path, error) &&
                               save_slot_claim(&files->slot, error)))
        return false;
    if (!keeping_add_files(run, files, storage, error))
        return false;
    run->standing =
        standing_begin(&run->live.summary, storage.player_folder ? PLACE_FOLDER : PLACE_OUTSIDE);
    return keeping_start(run, files, storage, error);
}

bool run_keep(Run *run, Storage storage, Error *error) {
    if (storage.level_path)
        remember_level(&run->live.summary, storage.level_path);
    if (view_is_puzzle(run_hero_view(run))) /* its progress is kept apart from runs */
        storage.player_folder = false;
    RunFiles files = {0};
    bool replaces = storage.replaced && !storage.save_path &&
                    storage.replaced->live.summary.state == STATE_PLAYING;
    if (replaces)
        files.saves = autosave_give_up_slot(storage.replaced->autosave, &files.slot);
    bool kept = keep_new(run, &files, keeping_with_folder_of_save(storage), error);
    run_files_close(&files);
    if (kept && replaces)
        remove_replaced_recording(run, storage.replaced);
    /* A script can count on its files from the first line; a window's first frame does not wait. */
    if (kept && !storage.player_folder)
        run_flush(run);
    return kept;
}

void run_flush(Run *run) {
    autosave_flush(run->autosave);
}

bool run_take_warning(Run *run, Error *warning) {
    return autosave_take_warning(run->autosave, warning);
}

Replay *run_replay(Run *run, Error *error) {
    const char *path = autosave_recording_path(run->autosave);
    if (!path) {
        error_set(error, "this run was not recorded");
        return NULL;
    }
    run_flush(run);
    return replay_open(path, error);
}

bool run_is_saved(Run *run) {
    return autosave_is_saved(run->autosave);
}

const char *run_save_path(const Run *run) {
    return autosave_save_path(run->autosave);
}

Error run_save_problem(Run *run) {
    return autosave_save_problem(run->autosave);
}

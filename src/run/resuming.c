/* Takes a run up again from its save. */
#include "run/storage.h"

#include "store/runs/history.h"
#include "store/runs/saved_runs.h"

/* On success `problem` is a warning, or empty; `stands_in` is for the save before a damaged one. */
static bool load(RunFiles *files, Storage storage, const char *path, Save *save, bool *stands_in,
                 Error *problem) {
    bool saved = storage.save_path || storage.player_folder;
    bool loaded = saved ? keeping_open_slot(files, path, problem) &&
                              save_slot_load(&files->slot, save, problem)
                        : save_slot_peek(path, save, problem) == READ_OK;
    *stands_in = loaded && problem->message[0];
    if (!loaded || saved)
        return loaded;
    text_append(problem->message, sizeof problem->message,
                "%sThis play is not saved, and a turn played here leaves the saved run unranked; "
                "to keep it, add --save %s",
                problem->message[0] ? ". The save before it is used. " : "", path);
    return true;
}

static bool recording_has_ended(const RunFiles *files) {
    for (int i = 0; i < files->recorder_count; i++)
        if (recorder_found_ending(files->recorders[i]))
            return true;
    return false;
}

/* An old copy of a save goes on as a run of its own, and the files of the original stay whole. */
static void branch(Run *run, RunFiles *files) {
    Error problem;
    error_set(&problem, "This run has already been played further than this save. It goes on from "
                        "here as a separate run, which is not ranked");
    autosave_warn(run->autosave, &problem);
    summary_branch(&run->live.summary);
    int count = files->recorder_count;
    files->recorder_count = 0;
    for (int i = 0; i < count; i++) {
        Recorder *recorder = files->recorders[i];
        bool goes_on = recorder_branch(recorder, &run->live.summary, &problem);
        if (problem.message[0])
            keeping_warn(run, goes_on ? "" : "The run is not being recorded: ", &problem);
        if (goes_on)
            files->recorders[files->recorder_count++] = recorder;
        else
            recorder_destroy(recorder);
    }
}

/* A save from 1.0 has no messages, but its recording has. */
static void recall_messages(Run *run, Storage storage) {
    Save *live = &run->live;
    Path own;
    Error unrecorded;
    if (live->messages.count > 0 || live->summary.turn == 0 ||
        !history_recording_path(&live->summary, &own, &unrecorded))
        return;
    Replay *replay = replay_open(own.text, &unrecorded);
    if (!replay && storage.record_path)
        replay = replay_open(storage.record_path, &unrecorded);
    if (replay && replay_view(replay)->seed == live->summary.seed)
        messages_add_replay(&live->messages, replay, live->summary.turn);
    replay_close(replay);
}

static Place place_of(Storage storage) {
    if (storage.player_folder)
        return PLACE_FOLDER;
    return storage.save_path ? PLACE_OUTSIDE : PLACE_UNSAVED;
}

static bool keep_resumed(Run *run, RunFiles *files, Storage storage, bool stands_in, Error *error) {
    /* A finished run has a save only because it is still owed to the history. */
    if (files->saves && run->live.summary.state != STATE_PLAYING)
        storage.player_folder = true;
    recall_messages(run, storage);
    if (!keeping_add_files(run, files, storage, error))
        return false;
    Summary *summary = &run->live.summary;
    bool outlived = standing_is_outlived(summary, stands_in) || recording_has_ended(files);
    if (outlived)
        branch(run, files);
    /* A branch that is not saved is no run of the player's. */
    Place place = outlived && !files->saves ? PLACE_OUTSIDE : place_of(storage);
    run->standing = standing_resume(summary, place);
    return keeping_start(run, files, storage, error);
}

static Run *continue_from(const char *path, Storage storage, Error *error) {
    RunFiles files = {0};
    Save save;
    bool stands_in = false;
    Run *run = load(&files, storage, path, &save, &stands_in, error) ? run_create_from(save) : NULL;
    if (run && error->message[0])
        autosave_warn(run->autosave, error);
    if (run && !keep_resumed(run, &files, storage, stands_in, error)) {
        run_destroy(run);
        run = NULL;
    }
    run_files_close(&files);
    return run;
}

Run *run_continue(Storage storage, Error *error) {
    if (storage.save_path)
        return continue_from(storage.save_path, keeping_with_folder_of_save(storage), error);
    Path newest;
    if (!saved_runs_newest(&newest, error))
        return NULL;
    Error passed_over = *error;
    Run *run = continue_from(newest.text, storage, error);
    if (run && passed_over.message[0])
        autosave_warn(run->autosave, &passed_over);
    return run;
}

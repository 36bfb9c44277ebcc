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
        if (!files->saves) {
            files->save_problem = error;
            warn(run, "The run is not being saved: ", &error);
        }
    }
    files->history = history_recording_path(summary, &path, &error);
    if (files->history && !add_recorder(run, files, path.text, &error))
        warn(run, "The run is not being recorded: ", &error);
}

static bool add_files(Run *run, RunFiles *files, Keeping keeping, Error *error) {
    if (keeping.record_path && !add_named_recorder(run, files, keeping.record_path, error))
        return false;
    if (keeping.player_folder)
        add_player_files(run, files);
    return true;
}

/* The first frame is the View as it stands, events and all. */
static bool start_keeping(Run *run, RunFiles *files, Keeping keeping, Error *error) {
    files->progress = files->saves && run->standing.tracked;
    if (!keeper_start(run->keeper, files, error))
        return false;
    keeper_lock(run->keeper);
    if (keeping.reveal)
        run_apply_reveal(run, true);
    run_end_frame(run);
    return true;
}

static Keeping with_folder_of_save(Keeping keeping) {
    if (keeping.save_path && saved_runs_contain(keeping.save_path))
        keeping.player_folder = true;
    return keeping;
}

/* Where the full name is too long for the system, the name as given still serves from here. */
static void remember_level(Summary *summary, const char *name) {
    if (!realpath(name, summary->level_path))
        memcpy(summary->level_path, path_format("%s", name).text, PATH_SIZE);
}

static bool open_named_slot(RunFiles *files, const char *name, Error *error) {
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

static bool keep_new(Run *run, RunFiles *files, Keeping keeping, Error *error) {
    if (keeping.save_path &&
        !(open_named_slot(files, keeping.save_path, error) && save_slot_claim(&files->slot, error)))
        return false;
    if (!add_files(run, files, keeping, error))
        return false;
    run->standing =
        standing_begin(&run->live.summary, keeping.player_folder ? PLACE_FOLDER : PLACE_OUTSIDE);
    return start_keeping(run, files, keeping, error);
}

bool run_keep(Run *run, Keeping keeping, Error *error) {
    if (keeping.level_path)
        remember_level(&run->live.summary, keeping.level_path);
    RunFiles files = {0};
    bool replaces = keeping.replaced && !keeping.save_path &&
                    keeping.replaced->live.summary.state == STATE_PLAYING;
    if (replaces)
        files.saves = keeper_give_up_slot(keeping.replaced->keeper, &files.slot);
    bool kept = keep_new(run, &files, with_folder_of_save(keeping), error);
    run_files_close(&files);
    if (kept && replaces)
        remove_replaced_recording(run, keeping.replaced);
    /* A script can count on its files from the first line; a window's first frame does not wait. */
    if (kept && !keeping.player_folder)
        run_flush(run);
    return kept;
}

/* On success `problem` is a warning, or empty; `stands_in` is for the save before a damaged one. */
static bool load(RunFiles *files, Keeping keeping, const char *path, Save *save, bool *stands_in,
                 Error *problem) {
    bool saved = keeping.save_path || keeping.player_folder;
    bool loaded =
        saved ? open_named_slot(files, path, problem) && save_slot_load(&files->slot, save, problem)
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
    keeper_warn(run->keeper, &problem);
    summary_branch(&run->live.summary);
    int count = files->recorder_count;
    files->recorder_count = 0;
    for (int i = 0; i < count; i++) {
        Recorder *recorder = files->recorders[i];
        bool goes_on = recorder_branch(recorder, &run->live.summary, &problem);
        if (problem.message[0])
            warn(run, goes_on ? "" : "The run is not being recorded: ", &problem);
        if (goes_on)
            files->recorders[files->recorder_count++] = recorder;
        else
            recorder_destroy(recorder);
    }
}

/* A save from 1.0 has no messages, but its recording has. */
static void recall_messages(Run *run, Keeping keeping) {
    Save *live = &run->live;
    Path own;
    Error unrecorded;
    if (live->messages.count > 0 || live->summary.turn == 0 ||
        !history_recording_path(&live->summary, &own, &unrecorded))
        return;
    Replay *replay = replay_open(own.text, &unrecorded);
    if (!replay && keeping.record_path)
        replay = replay_open(keeping.record_path, &unrecorded);
    if (replay && replay_view(replay)->seed == live->summary.seed)
        messages_add_replay(&live->messages, replay, live->summary.turn);
    replay_close(replay);
}

static Place place_of(Keeping keeping) {
    if (keeping.player_folder)
        return PLACE_FOLDER;
    return keeping.save_path ? PLACE_OUTSIDE : PLACE_UNSAVED;
}

static bool keep_resumed(Run *run, RunFiles *files, Keeping keeping, bool stands_in, Error *error) {
    recall_messages(run, keeping);
    if (!add_files(run, files, keeping, error))
        return false;
    Summary *summary = &run->live.summary;
    bool outlived = standing_is_outlived(summary, stands_in) || recording_has_ended(files);
    if (outlived)
        branch(run, files);
    /* A branch that is not saved is no run of the player's. */
    Place place = outlived && !files->saves ? PLACE_OUTSIDE : place_of(keeping);
    run->standing = standing_resume(summary, place);
    return start_keeping(run, files, keeping, error);
}

static Run *continue_from(const char *path, Keeping keeping, Error *error) {
    RunFiles files = {0};
    Save save;
    bool stands_in = false;
    Run *run = load(&files, keeping, path, &save, &stands_in, error) ? run_create_from(save) : NULL;
    if (run && error->message[0])
        keeper_warn(run->keeper, error);
    if (run && !keep_resumed(run, &files, keeping, stands_in, error)) {
        run_destroy(run);
        run = NULL;
    }
    run_files_close(&files);
    return run;
}

Run *run_continue(Keeping keeping, Error *error) {
    if (keeping.save_path)
        return continue_from(keeping.save_path, with_folder_of_save(keeping), error);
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

Error run_save_problem(Run *run) {
    return keeper_save_problem(run->keeper);
}

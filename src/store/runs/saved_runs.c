#include "store/runs/saved_runs.h"

#include "store/codecs/schemas.h"
#include "store/files/file_index.h"
#include "store/runs/history.h"
#include "store/runs/save_slot.h"
#include "system/disk.h"

#include <string.h>

bool saved_run_path(const Summary *summary, Path *path, Error *error) {
    return paths_data(path_format("saves/%s.save", summary->id).text, path, error);
}

bool saved_runs_contain(const char *path) {
    Path folder;
    Path file;
    Path real_folder;
    Error outside;
    return paths_data("saves", &folder, &outside) && disk_real_path(folder.text, &real_folder) &&
           file_resolve(path, &file, &outside) &&
           strcmp(path_parent(file.text).text, real_folder.text) == 0;
}

/* Only a save that opens by itself is indexed. */
static bool summarise(FileIndex *index, SavedRun *saved) {
    if (file_index_find(index, saved->path.text, &saved->summary))
        return true;
    Save save;
    if (save_slot_peek(saved->path.text, &save, &saved->problem) != READ_OK)
        return false;
    save_free(&save);
    saved->summary = save.summary;
    if (!saved->problem.message[0])
        file_index_add(index, &saved->summary);
    return true;
}

static SavedRun inspect(FileIndex *index, const Path *path) {
    SavedRun saved = {.path = *path, .status = SAVED_UNREADABLE};
    if (!summarise(index, &saved)) {
        saved.summary.played_at = disk_status(path->text).changed_seconds * 1000;
        return saved;
    }
    saved.status = saved.problem.message[0] ? SAVED_PREVIOUS : SAVED_READY;
    if (file_is_locked(path->text)) {
        saved.status = SAVED_IN_USE;
        error_set(&saved.problem, "This run is being played in another window");
    }
    return saved;
}

/* A run that has only its previous save left is listed under the name of the missing one. */
static Paths list_slots(const char *folder) {
    Paths slots = file_list(folder, ".save");
    Paths older = file_list(folder, ".save.previous");
    for (int i = 0; i < older.count; i++) {
        char *name = older.items[i].text;
        name[strlen(name) - strlen(".previous")] = '\0';
        if (!file_exists(name))
            ARRAY_PUSH(slots, older.items[i]);
    }
    ARRAY_FREE(older);
    return slots;
}

static int newest_first(const void *a, const void *b) {
    return summary_compare_newest(&((const SavedRun *)a)->summary, &((const SavedRun *)b)->summary);
}

SavedRuns saved_runs_list(void) {
    SavedRuns runs = {0};
    Path folder;
    Error no_folder;
    if (!paths_data("saves", &folder, &no_folder))
        return runs;
    Paths slots = list_slots(folder.text);
    FileIndex *index =
        file_index_open("saves", schema_fingerprint(&summary_schema), sizeof(Summary));
    for (int i = 0; i < slots.count; i++)
        ARRAY_PUSH(runs, inspect(index, &slots.items[i]));
    file_index_close(index);
    ARRAY_FREE(slots);
    if (runs.count > 1)
        qsort(runs.items, (size_t)runs.count, sizeof *runs.items, newest_first);
    return runs;
}

bool saved_run_can_continue(const SavedRun *saved) {
    return saved->status == SAVED_READY || saved->status == SAVED_PREVIOUS;
}

bool saved_runs_newest(Path *path, Error *problem) {
    SavedRuns runs = saved_runs_list();
    if (runs.count == 0)
        return error_set(problem, "there is no saved run to continue; start a new game");
    int chosen = 0;
    while (chosen < runs.count && !saved_run_can_continue(&runs.items[chosen]))
        chosen++;
    chosen %= runs.count;
    *path = runs.items[chosen].path;
    problem->message[0] = '\0';
    if (chosen > 0)
        error_set(problem, "An older run is continued, not the newest. %s",
                  runs.items[0].problem.message);
    ARRAY_FREE(runs);
    return true;
}

/* A copy of a save shares its recording with the save itself, or with the run that it became. */
static bool owns_recording(const SavedRun *saved) {
    Path own;
    Error no_folder;
    return !history_has(saved->summary.id) && saved_run_path(&saved->summary, &own, &no_folder) &&
           !file_exists(own.text);
}

static bool discard(SaveSlot *slot, const SavedRun *saved, Error *error) {
    if (saved->status == SAVED_UNREADABLE)
        return save_slot_set_aside(slot, error);
    Path recording;
    return save_slot_clear(slot, error) &&
           (!owns_recording(saved) || (history_recording_path(&saved->summary, &recording, error) &&
                                       file_remove(recording.text, error)));
}

bool saved_run_discard(const SavedRun *saved, Error *error) {
    SaveSlot slot;
    bool discarded = save_slot_open(&slot, saved->path.text, error) && discard(&slot, saved, error);
    save_slot_close(&slot);
    return discarded;
}

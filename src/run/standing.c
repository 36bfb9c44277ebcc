#include "run/standing.h"

#include "store/files/file.h"
#include "store/runs/history.h"
#include "store/runs/progress.h"
#include "store/runs/saved_runs.h"
#include "store/runs/tries.h"

bool standing_is_outlived(const Summary *saved, bool stands_in_for_damaged) {
    if (saved->state != STATE_PLAYING)
        return false;
    int reached = history_has(saved->id) ? PROGRESS_ENDED : progress_turn(saved->id);
    return stands_in_for_damaged ? reached == PROGRESS_ENDED : reached > saved->turn;
}

static Standing enter(Summary *summary, Place place, bool resumed) {
    Standing standing = {.saved_turn = summary->turn};
    if (summary->source != SOURCE_GENERATED)
        return standing;
    standing.tracked = place != PLACE_OUTSIDE;
    standing.scouting = place == PLACE_UNSAVED;
    Try first = tries_enter(summary, place == PLACE_FOLDER ? TRY_PLAYED : TRY_LOOKED, resumed);
    if (first.id[0] && !summary->marks.has[MARK_REWIND])
        summary->marks.has[MARK_RETRY] = true;
    if (first.kind == TRY_PLAYED && !history_has(first.id))
        text_copy(standing.first_try, RUN_ID_SIZE, first.id);
    return standing;
}

Standing standing_begin(Summary *summary, Place place) {
    return enter(summary, place, false);
}

/* A save from 1.0 has no progress noted yet. */
static bool is_known_to_folder(const Summary *summary) {
    Path save;
    Error no_folder;
    return progress_turn(summary->id) != PROGRESS_UNKNOWN ||
           (saved_run_path(summary, &save, &no_folder) && file_exists(save.text));
}

Standing standing_resume(Summary *summary, Place place) {
    Standing standing = enter(summary, place, true);
    standing.tracked =
        standing.tracked || (summary->source == SOURCE_GENERATED && is_known_to_folder(summary));
    progress_recall_marks(summary->id, &summary->marks);
    standing.reported = summary->marks;
    return standing;
}

void standing_update(Standing *standing, Summary *summary, bool revealed) {
    if (revealed && standing->first_try[0]) {
        progress_note_marks(standing->first_try, (Marks){.has[MARK_REVEAL] = true}, (Marks){0});
        standing->first_try[0] = '\0';
    }
    if (!standing->tracked)
        return;
    if (standing->scouting && summary->turn > standing->saved_turn)
        summary->marks.has[MARK_REWIND] = true;
    progress_note_marks(summary->id, summary->marks, standing->reported);
    standing->reported = summary->marks;
    if (summary->state != STATE_PLAYING) {
        progress_recall_marks(summary->id, &summary->marks); /* from a look while it was open */
        standing->tracked = false;
    }
}

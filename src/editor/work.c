#include "editor/work.h"

#include "editor/folder.h"
#include "store/files/file_lock.h"
#include "store/levels/level_file.h"

/* FNV-1a, and never 0. */
static uint64_t fingerprint_of(const Bytes *text) {
    uint64_t hash = 0xcbf29ce484222325U;
    for (int i = 0; i < text->count; i++)
        hash = (hash ^ (uint8_t)text->items[i]) * 0x100000001b3U;
    return hash | 1;
}

static void begin(Work *work, Manuscript *manuscript, const Origin *origin) {
    *work = (Work){.manuscript = manuscript,
                   .origin = *origin,
                   .draft = draft_create(),
                   .untouched = fingerprint_of(manuscript_text(manuscript))};
}

void work_create(Work *work, NewKind kind) {
    begin(work, manuscript_create(kind), &(Origin){0});
}

static bool load(const char *name, Bytes *text, Error *error) {
    Diagnostics diagnostics = {0};
    bool loaded = level_file_load(name, text, &diagnostics);
    if (!loaded)
        level_file_describe(name, &diagnostics.items[0], error->message, sizeof error->message);
    ARRAY_FREE(diagnostics);
    return loaded;
}

static uint64_t fingerprint_on_disk(const char *path) {
    Bytes content = {0};
    file_read(path, 2 * LEVEL_MAX_BYTES >> 20, &content);
    uint64_t fingerprint = file_exists(path) ? fingerprint_of(&content) : 0;
    ARRAY_FREE(content);
    return fingerprint;
}

bool work_open(Work *work, const char *name, Error *error) {
    Origin origin = {0};
    bool is_code = level_file_is_code(name);
    if (!is_code && !file_resolve(name, &origin.path, error))
        return false;
    origin.fingerprint = fingerprint_on_disk(origin.path.text);
    Bytes text = {0};
    Manuscript *manuscript = NULL;
    if (!is_code && !file_has_content(name))
        manuscript = manuscript_create(NEW_PUZZLE);
    else if (load(name, &text, error))
        manuscript = manuscript_open(&text, is_code ? "share code" : name, error);
    /* A file that holds a code is not written over with text. */
    if (text.count > 0 && fingerprint_of(&text) != origin.fingerprint)
        origin = (Origin){0};
    ARRAY_FREE(text);
    if (manuscript)
        begin(work, manuscript, &origin);
    return manuscript != NULL;
}

bool work_resume(Work *work, const char *draft_path, Error *error) {
    LeftDraft left;
    Draft *draft = draft_resume(draft_path, &left, error);
    if (!draft)
        return false;
    *work = (Work){.manuscript = manuscript_open(&left.text, draft_path, error),
                   .origin = left.origin,
                   .draft = draft,
                   .unsaved = true};
    ARRAY_FREE(left.text);
    if (!work->manuscript)
        draft_close(draft);
    return work->manuscript != NULL;
}

void work_close(Work *work) {
    draft_close(work->draft);
    manuscript_destroy(work->manuscript);
}

void work_abandon(Work *work) {
    draft_clear(work->draft);
    work->unsaved = false;
}

bool work_note_changes(Work *work) {
    const Bytes *text = manuscript_text(work->manuscript);
    if (work->drafted == manuscript_revision(work->manuscript))
        return false;
    work->drafted = manuscript_revision(work->manuscript);
    work->unsaved = fingerprint_of(text) != work->untouched;
    if (work->unsaved)
        draft_keep(work->draft, &work->origin, text);
    else
        draft_clear(work->draft);
    return true;
}

static void note_saved(Work *work) {
    work->origin.fingerprint = work->untouched = fingerprint_of(manuscript_text(work->manuscript));
    work->drafted = manuscript_revision(work->manuscript);
    work_abandon(work);
}

/* A file that has gone is no loss to write again. */
static bool clashes(const Work *work) {
    uint64_t found = fingerprint_on_disk(work->origin.path.text);
    return found != 0 && found != work->origin.fingerprint &&
           found != fingerprint_of(manuscript_text(work->manuscript));
}

/* Replacing a file asks only its folder, so one that is read-only is tried first. */
static bool write_file(const char *path, const Bytes *text, Error *error) {
    return (!file_exists(path) || file_write_at(path, 0, &(Bytes){0}, error)) &&
           file_replace(path, text, NULL, error);
}

SaveResult work_save(Work *work, bool whatever_is_there, Error *error) {
    const char *path = work->origin.path.text;
    FileLock lock = {0};
    if (file_lock(&lock, path, error) != LOCK_TAKEN)
        return SAVE_FAILED;
    SaveResult result = SAVE_CLASHES;
    if (whatever_is_there || !clashes(work))
        result =
            write_file(path, manuscript_text(work->manuscript), error) ? SAVE_DONE : SAVE_FAILED;
    file_unlock(&lock);
    if (result == SAVE_DONE)
        note_saved(work);
    return result;
}

bool work_save_as_new(Work *work, Error *error) {
    Path path;
    if (!folder_add(manuscript_text(work->manuscript),
                    manuscript_properties(work->manuscript)->title, &path, error))
        return false;
    Error unreported;
    if (!file_resolve(path.text, &work->origin.path, &unreported))
        work->origin.path = path;
    note_saved(work);
    return true;
}

#include "editor/drafts.h"

#include "base/memory.h"
#include "editor/folder.h"
#include "editor/text/patch.h"
#include "editor/text/reading.h"
#include "store/files/file_lock.h"
#include "system/disk.h"
#include "system/host.h"
#include "system/process.h"
#include "system/thread.h"

#include <inttypes.h>
#include <string.h>

/* A draft is this mark, the fingerprint, the path's length and the path; then the level's text. */
static const char mark[] = "# Stepwell draft ";
enum { LIMIT_MIB = 2 };

static Bytes encode(const Origin *origin, const Bytes *text) {
    char head[PATH_SIZE + 64];
    text_format(head, sizeof head, "%s%" PRIu64 " %zu ", mark, origin->fingerprint,
                strlen(origin->path.text));
    Bytes content = {0};
    bytes_add_text(&content, head);
    bytes_add_text(&content, origin->path.text);
    bytes_add_text(&content, "\n");
    bytes_append(&content, text->items, (size_t)text->count);
    return content;
}

/* `content` ends in a zero. */
static bool decode(const Bytes *content, LeftDraft *left) {
    if (strncmp(content->items, mark, strlen(mark)) != 0)
        return false;
    char *rest = content->items + strlen(mark);
    left->origin.fingerprint = strtoull(rest, &rest, 10);
    size_t length = strtoul(rest, &rest, 10);
    if (length >= PATH_SIZE || strlen(rest) < length + 2)
        return false;
    left->origin.path = path_format("%.*s", (int)length, rest + 1);
    bytes_add_text(&left->text, rest + length + 2);
    return true;
}

static bool read_draft(const char *path, LeftDraft *left) {
    *left = (LeftDraft){.path = path_format("%s", path),
                        .changed = (time_t)disk_status(path).changed_seconds};
    Bytes content = {0};
    bool read = file_read(path, LIMIT_MIB, &content);
    ARRAY_PUSH(content, '\0');
    read = read && decode(&content, left);
    ARRAY_FREE(content);
    return read;
}

static void name_draft(LeftDraft *left) {
    Bytes text = {0};
    Error unreported;
    ARRAY_ASSIGN(text, left->text);
    Reading *reading = reading_create(text, &unreported);
    const char *name = folder_name_of(reading ? reading->level.title : "", &left->origin.path);
    text_copy_plain(left->name, sizeof left->name, name, strlen(name));
    reading_destroy(reading);
}

static void list_if_left(const char *path, uint64_t number, void *state) {
    (void)number;
    LeftDrafts *drafts = state;
    LeftDraft left;
    if (file_is_locked(path) || !read_draft(path, &left))
        return;
    name_draft(&left);
    ARRAY_PUSH(*drafts, left);
}

static int compare_ages(const void *first, const void *second) {
    const LeftDraft *a = first, *b = second;
    if (a->changed != b->changed)
        return a->changed > b->changed ? -1 : 1;
    return strcmp(b->path.text, a->path.text);
}

LeftDrafts drafts_list_left(void) {
    LeftDrafts drafts = {0};
    Path folder;
    Error no_home; /* then none was ever kept */
    if (paths_data("drafts", &folder, &no_home))
        file_visit(folder.text, ".draft", list_if_left, &drafts);
    if (drafts.count > 0)
        qsort(drafts.items, (size_t)drafts.count, sizeof(LeftDraft), compare_ages);
    return drafts;
}

void drafts_free(LeftDrafts *drafts) {
    for (int i = 0; i < drafts->count; i++)
        ARRAY_FREE(drafts->items[i].text);
    ARRAY_FREE(*drafts);
}

bool drafts_discard(const char *path, Error *error) {
    FileLock lock = {0};
    bool discarded = file_lock(&lock, path, error) == LOCK_TAKEN && file_remove(path, error);
    file_unlock(&lock);
    return discarded;
}

struct Draft {
    /* The writer's alone. */
    Path path;
    FileLock lock;

    Thread *writer; /* NULL if none could be started: then the caller writes */
    Mutex *mutex;   /* guards the rest */
    Condition *changed;
    Bytes next; /* empty to remove the file */
    bool has_next, writing, closing, failed;
    Error cause;
};

static bool claim_file(Draft *draft, Error *error) {
    Path folder;
    if (!paths_data("drafts", &folder, error))
        return false;
    for (int number = 1; !draft->lock.held; number++) {
        draft->path = path_format("%s/%d-%d.draft", folder.text, process_id(), number);
        if (file_exists(draft->path.text))
            continue;
        if (!paths_make_parents(draft->path.text, error) ||
            file_lock(&draft->lock, draft->path.text, error) == LOCK_FAILED)
            return false;
    }
    return true;
}

static bool put_on_disk(Draft *draft, const Bytes *content, Error *error) {
    if (content->count == 0)
        return !draft->lock.held || file_remove(draft->path.text, error);
    return (draft->lock.held || claim_file(draft, error)) &&
           file_replace(draft->path.text, content, NULL, error);
}

/* Called with the mutex, which it gives up meanwhile. */
static void write_next(Draft *draft) {
    Bytes content = draft->next;
    draft->next = (Bytes){0};
    draft->has_next = false;
    draft->writing = true;
    mutex_unlock(draft->mutex);
    Error cause = {""};
    bool written = put_on_disk(draft, &content, &cause);
    ARRAY_FREE(content);
    mutex_lock(draft->mutex);
    draft->failed = !written;
    draft->cause = cause;
    draft->writing = false;
    condition_wake_all(draft->changed);
}

static void keep_writing(void *state) {
    Draft *draft = state;
    mutex_lock(draft->mutex);
    while (draft->has_next || !draft->closing) {
        if (draft->has_next)
            write_next(draft);
        else
            condition_wait(draft->changed, draft->mutex);
    }
    mutex_unlock(draft->mutex);
}

Draft *draft_create(void) {
    Draft *draft = memory_zeroed(1, sizeof *draft);
    draft->mutex = mutex_create();
    draft->changed = condition_create();
    draft->writer = thread_start(keep_writing, draft);
    return draft;
}

Draft *draft_resume(const char *path, LeftDraft *left, Error *error) {
    Draft *draft = draft_create();
    draft->path = path_format("%s", path);
    if (file_lock(&draft->lock, path, error) == LOCK_TAKEN &&
        (read_draft(path, left) || error_set(error, "the draft %s is gone", path)))
        return draft;
    draft_close(draft);
    return NULL;
}

void draft_close(Draft *draft) {
    mutex_lock(draft->mutex);
    draft->closing = true;
    condition_wake_all(draft->changed);
    mutex_unlock(draft->mutex);
    if (draft->writer)
        thread_join(draft->writer);
    file_unlock(&draft->lock);
    condition_destroy(draft->changed);
    mutex_destroy(draft->mutex);
    free(draft);
}

static void hand_over(Draft *draft, Bytes content) {
    mutex_lock(draft->mutex);
    ARRAY_FREE(draft->next);
    draft->next = content;
    draft->has_next = true;
    condition_wake_all(draft->changed);
    if (!draft->writer)
        write_next(draft);
    mutex_unlock(draft->mutex);
}

void draft_keep(Draft *draft, const Origin *origin, const Bytes *text) {
    hand_over(draft, encode(origin, text));
}

void draft_clear(Draft *draft) {
    hand_over(draft, (Bytes){0});
}

void draft_wait(Draft *draft) {
    mutex_lock(draft->mutex);
    while (draft->has_next || draft->writing)
        condition_wait(draft->changed, draft->mutex);
    mutex_unlock(draft->mutex);
}

bool draft_is_busy(Draft *draft) {
    mutex_lock(draft->mutex);
    bool busy = draft->has_next || draft->writing;
    mutex_unlock(draft->mutex);
    return busy;
}

bool draft_has_failed(Draft *draft, Error *cause) {
    mutex_lock(draft->mutex);
    bool failed = draft->failed;
    *cause = draft->cause;
    mutex_unlock(draft->mutex);
    return failed || host_storage_fails(cause);
}

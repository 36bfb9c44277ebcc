#include "store/runs/arrival.h"

#include "store/codecs/recording.h"
#include "store/codecs/save.h"
#include "store/runs/saved_runs.h"

#include <string.h>

static bool begins_as_recording(const Bytes *text) {
    Error unused;
    json_t *first = document_parse_first_line(text);
    bool is_one = first && document_check(&recording_format, first, &unused) != READ_FOREIGN;
    json_decref(first);
    return is_one;
}

ArrivalKind arrival_kind(const char *path) {
    Bytes start = {0};
    Error unused;
    ReadResult result = gzip_read(path, recording_format.limit_mib, &start, &unused);
    ArrivalKind kind = begins_as_recording(&start) ? ARRIVAL_RECORDING : ARRIVAL_SAVE;
    if (start.count == 0 && result != READ_CUT_SHORT)
        kind = ARRIVAL_LEVEL;
    ARRAY_FREE(start);
    return kind;
}

static bool is_free(const Path *path) {
    return !file_exists(path->text) && !file_exists(path_format("%s.previous", path->text).text);
}

static bool keep(const Summary *summary, const Bytes *content, Path *kept, Error *error) {
    Path own;
    if (!saved_run_path(summary, &own, error) || !paths_make_parents(own.text, error))
        return false;
    int stem = (int)(strlen(own.text) - strlen(".save"));
    *kept = own;
    for (int copy = 2; !is_free(kept); copy++) {
        if (file_holds(kept->text, content))
            return true;
        *kept = path_format("%.*s.%d.save", stem, own.text, copy);
    }
    return file_replace(kept->text, content, NULL, error);
}

bool arrival_keep_save(const char *path, Path *kept, Error *error) {
    Save save;
    if (save_read(path, &save, error) != READ_OK)
        return false;
    save_free(&save);
    *kept = path_format("%s", path);
    if (saved_runs_contain(path))
        return true;
    Bytes content = {0};
    bool copied =
        (file_read(path, save_format.limit_mib, &content) || file_cannot("read", path, error)) &&
        keep(&save.summary, &content, kept, error);
    ARRAY_FREE(content);
    return copied;
}

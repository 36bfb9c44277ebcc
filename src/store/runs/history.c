/* Each run is a file of its own, so that two copies of the game never write the same one, and
 * damage to one loses no other. */
#include "store/runs/history.h"

#include "store/codecs/document.h"
#include "store/codecs/sanity.h"
#include "store/codecs/schemas.h"

static const Format entry_format = {.noun = "history entry", .version = 2, .limit_mib = 1};

static bool entry_path(const char *id, Path *path, Error *error) {
    return paths_data(path_format("history/%s.run", id).text, path, error);
}

bool history_read_entry(const char *path, Summary *summary, Error *error) {
    json_t *document = NULL;
    *summary = (Summary){0};
    ReadResult result = document_read(&entry_format, path, &document, error);
    if (result == READ_OK && !(schema_read(&summary_schema, document, true, summary, error) &&
                               sanity_check_summary(summary, error)))
        result = READ_DAMAGED;
    json_decref(document);
    if (result != READ_OK)
        document_explain(&entry_format, path, result, error);
    return result == READ_OK;
}

bool history_has(const char *id) {
    Path path;
    Error no_folder;
    return entry_path(id, &path, &no_folder) && file_exists(path.text);
}

bool history_add(const Summary *summary, Error *error) {
    Path path;
    Summary entry = *summary;
    Summary earlier;
    if (!entry_path(entry.id, &path, error))
        return false;
    if (file_exists(path.text) &&
        !(history_read_entry(path.text, &earlier, error) && earlier.played_at == entry.played_at))
        summary_branch(&entry);
    json_t *document = document_create(&entry_format);
    bool added = entry_path(entry.id, &path, error) && paths_make_parents(path.text, error) &&
                 schema_write(&summary_schema, &entry, NULL, document, error) &&
                 document_write(&entry_format, path.text, document, NULL, error);
    json_decref(document);
    return added;
}

bool history_recording_path(const Summary *summary, Path *path, Error *error) {
    return paths_data(path_format("recordings/%s.recording", summary->id).text, path, error);
}

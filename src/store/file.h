/* Files that are whole after any failure, crash or power cut. */
#pragma once

#include "base/array.h"
#include "store/paths.h"

typedef ARRAY(char) Bytes;
typedef ARRAY(Path) Paths;

void bytes_append(Bytes *bytes, const void *data, size_t size);

/* Sets "cannot VERB PATH" with errno's cause. Always false, like error_set. */
bool file_cannot(const char *verb, const char *path, Error *error);

bool file_exists(const char *path);
/* Whether anything is there but an empty file. */
bool file_has_content(const char *path);
/* The files in `folder` whose names end in `suffix`. The caller frees them with ARRAY_FREE. */
Paths file_list(const char *folder, const char *suffix);
/* Checks that a name which the player gave can be a file's, and follows its links, so that
 * replacing it replaces neither a link nor a device. */
bool file_resolve(const char *name, Path *path, Error *error);

/* Writes beside the file, syncs and renames. The old file becomes `previous`, unless that is NULL.
 * The caller sees to it that no one else writes `path` meanwhile. */
bool file_replace(const char *path, const Bytes *content, const char *previous, Error *error);
/* Writes into an existing file, and syncs. After a failure the same call can be made again. */
bool file_write_at(const char *path, size_t offset, const Bytes *content, Error *error);
/* A file that is not there counts as removed. */
bool file_remove(const char *path, Error *error);
/* Renames it to the first free PATH.damaged-N. */
bool file_set_aside(const char *path, Path *aside, Error *error);

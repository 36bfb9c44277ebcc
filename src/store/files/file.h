/* Files that are whole after any failure, crash or power cut. */
#pragma once

#include "base/array.h"
#include "store/files/paths.h"

typedef ARRAY(char) Bytes;
typedef ARRAY(Path) Paths;

void bytes_append(Bytes *bytes, const void *data, size_t size);

/* Sets "cannot VERB PATH" with errno's cause. Always false, like error_set. */
bool file_cannot(const char *verb, const char *path, Error *error);

bool file_exists(const char *path);
/* Whether anything is there but an empty file. */
bool file_has_content(const char *path);
/* Appends the whole file to `content`. False if it cannot be read or is past the limit. */
bool file_read(const char *path, int limit_mib, Bytes *content);
bool file_holds(const char *path, const Bytes *content);
/* Calls `visit` for each file in `folder` whose name ends in `suffix`. False, with errno set, if
 * the folder is there but cannot be read. */
bool file_visit(const char *folder, const char *suffix,
                void (*visit)(const char *path, uint64_t number, void *state), void *state);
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
/* These two are for what the game can do without. They create the folder, do not wait for the disk
 * and report nothing, and any number of copies of the game may call them at once. */
void file_jot(const char *path, const Bytes *content);
void file_append_line(const char *path, const char *line);
/* A file that is not there counts as removed. */
bool file_remove(const char *path, Error *error);
/* Renames it to the first free PATH.damaged-N. */
bool file_set_aside(const char *path, Path *aside, Error *error);

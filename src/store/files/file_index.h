/* Remembers one row of plain data for each file of a folder, so that listing the folder need not
 * read them all. A row counts only while its file is unchanged. The index is never the only copy of
 * anything: if it is missing, damaged or of another layout, the files are read again. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct FileIndex FileIndex;

/* `layout` changes whenever that of the rows does. The caller owns the result until
 * file_index_close. */
FileIndex *file_index_open(const char *name, uint32_t layout, size_t row_size);
/* How many rows it had when it was opened. */
int file_index_count(const FileIndex *index);
/* False if the file is new or has changed; read it then, and give its row to file_index_add. */
bool file_index_find(FileIndex *index, const char *path, void *row);
/* The same by the file's name and number alone, which saves asking the system about each. */
bool file_index_find_unchecked(FileIndex *index, const char *path, uint64_t number, void *row);
/* For the file that was last looked for. */
void file_index_add(FileIndex *index, const void *row);
/* Keeps the rows that were found or added, and forgets the rest. */
void file_index_close(FileIndex *index);

/* Files and folders, one plain step at a time. After each failure errno has the cause. */
#pragma once

#include "system/path.h"

#include <stdio.h>

typedef enum { DISK_NOTHING, DISK_FILE, DISK_FOLDER, DISK_OTHER } DiskKind;

/* All zeros, with errno set, if nothing can be found there. */
typedef struct {
    DiskKind kind;
    int64_t size;
    uint64_t device, number; /* together they tell it from any other, whatever its name */
    uint64_t changed_seconds, changed_nanoseconds;
} DiskStatus;

/* Both follow links. */
DiskStatus disk_status(const char *path);
bool disk_real_path(const char *name, Path *path);

/* Calls `visit` for each name in the folder but "." and "..", in no order. */
bool disk_visit(const char *folder, void (*visit)(const char *name, uint64_t number, void *state),
                void *state);
/* The same, in the order of their bytes. */
bool disk_visit_sorted(const char *folder, void (*visit)(const char *name, void *state),
                       void *state);
/* For the player alone. One that is there already counts as made. */
bool disk_make_folder(const char *path);

/* In binary. The caller closes it. */
FILE *disk_open_to_read(const char *path);

typedef enum {
    WRITE_NEW,    /* a file that must not exist; waits for the disk */
    WRITE_WITHIN, /* one that must; waits for the disk */
    WRITE_OVER,   /* in place of any that does; waits for nothing */
} WriteWay;

bool disk_write(const char *path, WriteWay way, size_t offset, const char *data, size_t size);
/* In one piece, whoever else is appending. Creates the file, and waits for nothing. */
bool disk_append(const char *path, const char *text);

/* Replaces any file named `to` in one step. */
bool disk_rename(const char *from, const char *to);
/* Gives the file a second, unused name or, on a disk that has no links, such as FAT, moves it. */
bool disk_link_or_move(const char *from, const char *to);
bool disk_remove(const char *path);
/* A change of name outlasts a power cut only once its folder is synced. */
bool disk_sync_folder(const char *path);

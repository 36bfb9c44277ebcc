/* The levels that the command line names: files, share codes, or one puzzle. */
#pragma once

#include "cli/options.h"
#include "store/levels/level_file.h"

/* It owns its text and diagnostics until subject_free. */
typedef struct {
    char name[DIAGNOSTIC_LINE_SIZE]; /* as plain text */
    Bytes text;                      /* read once, since it may come from a pipe */
    Diagnostics diagnostics;
    bool ok;
} Subject;

int subject_count(const Options *options);
/* If it is `ok`, the caller owns `level`. */
Subject subject_read(const Options *options, int index, uint64_t seed, Level *level);
/* Another of one that was `ok`, since a level's things are rolled from the seed. */
Level subject_level(const Subject *subject, uint64_t seed);
void subject_free(Subject *subject);

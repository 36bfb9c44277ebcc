/* The player's own levels, in a folder among their other files. */
#pragma once

#include "engine/content/names.h"
#include "store/files/file.h"

typedef struct {
    Path path;
    char title[TITLE_SIZE]; /* the file's name, if the level has none */
    const char *kind;       /* "puzzle"; NULL if it cannot be played */
    char summary[256];      /* its size and author, or else its first error */
} OwnLevel;

typedef ARRAY(OwnLevel) OwnLevels;

bool folder_path(Path *path, Error *error);
/* By file name. The caller frees them with ARRAY_FREE. */
OwnLevels folder_list(void);
/* Writes a new file that is named for the title, and never in place of another. */
bool folder_add(const Bytes *text, const char *title, Path *path, Error *error);
/* Keeps the level of a share code, unless the folder holds it already. It must be playable. */
bool folder_receive(const char *code, Path *path, Error *error);
/* The same for a copy of a file. */
bool folder_receive_file(const char *file, Path *path, Error *error);

/* What a level goes by: its title, or else its file's name. Either may be empty. */
const char *folder_name_of(const char *title, const Path *file);

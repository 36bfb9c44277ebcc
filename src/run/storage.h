/* The steps that keeping a new run and resuming one share, for the files of this folder alone. */
#pragma once

#include "run/state.h"

/* A save within the player's folder is kept the window's way, whoever plays it. */
Storage keeping_with_folder_of_save(Storage storage);
bool keeping_open_slot(RunFiles *files, const char *name, Error *error);
/* Opens the rest of the files, and writes none of them yet. */
bool keeping_add_files(Run *run, RunFiles *files, Storage storage, Error *error);
/* The first frame is the View as it stands, events and all. */
bool keeping_start(Run *run, RunFiles *files, Storage storage, Error *error);
void keeping_warn(Run *run, const char *lead, const Error *cause);

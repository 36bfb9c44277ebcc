/* A file that one process at a time can hold, until it lets go or ends. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } LockResult;

typedef intptr_t LockHandle;

/* Creates the file, and does not wait. On a file system without locks it is taken `on_trust`. After
 * LOCK_FAILED errno has the cause. */
LockResult lock_try(const char *path, LockHandle *handle, bool *on_trust);
/* Removes the file too. */
void lock_release(const char *path, LockHandle handle);
/* To tell, it holds the lock for an instant. */
bool lock_is_held(const char *path);

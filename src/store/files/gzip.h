/* gzip streams: compressed in memory, and read from files up to a limit. */
#pragma once

#include "store/files/file.h"

/* How reading a file went. Each result but the first comes with an Error. */
typedef enum {
    READ_OK,
    READ_MISSING,
    READ_FAILED,  /* the system refused: nothing is known about the content */
    READ_FOREIGN, /* not this kind of file */
    READ_NEWER,   /* from a later version of the game */
    READ_CUT_SHORT,
    READ_DAMAGED,
} ReadResult;

/* Whatever the result, `text` gets what could be inflated, and the caller frees it. The Error gives
 * the cause without the file's name. */
ReadResult gzip_read(const char *path, int limit_mib, Bytes *text, Error *error);

typedef struct GzipStream GzipStream;

typedef enum { GZIP_QUICK, GZIP_SMALL } GzipAim;

/* The caller owns it until gzip_destroy. */
GzipStream *gzip_create(GzipAim aim);
void gzip_destroy(GzipStream *stream);
/* Appends to `compressed` all that a reader needs to get `text` back. `last` ends the stream. */
void gzip_compress(GzipStream *stream, const Bytes *text, bool last, Bytes *compressed);

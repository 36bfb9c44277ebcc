#include "store/files/gzip.h"

#include "base/memory.h"
#include "system/disk.h"

#include <errno.h>
#include <string.h>
#include <zlib.h>

enum { CHUNK = 16384, MIB = 1024 * 1024, GZIP_WINDOW = MAX_WBITS + 16, MEMORY_LEVEL = 8 };

struct GzipStream {
    z_stream zlib;
};

static ReadResult refuse(ReadResult result, const char *cause, Error *error) {
    error_set(error, "%s", cause);
    return result;
}

static ReadResult too_large(int limit_mib, Error *error) {
    error_set(error, "it holds more than the limit of %d MiB", limit_mib);
    return READ_DAMAGED;
}

/* Newer versions of zlib forget a cut at the next read, so each read is asked how it went. */
static ReadResult inflate_all(gzFile file, int limit_mib, Bytes *text, Error *error) {
    char chunk[CHUNK];
    int code = Z_OK;
    for (int size = 1; size > 0 && code == Z_OK && !gzdirect(file);) {
        size = gzread(file, chunk, sizeof chunk);
        gzerror(file, &code);
        if (text->count + size > limit_mib * MIB)
            return too_large(limit_mib, error);
        if (size > 0)
            bytes_append(text, chunk, (size_t)size);
    }
    gzerror(file, &code);
    if (code == Z_ERRNO)
        return refuse(READ_FAILED, strerror(errno), error);
    if (gzdirect(file))
        return refuse(READ_FOREIGN, "it is not a gzip file", error);
    if (code == Z_BUF_ERROR)
        return refuse(READ_CUT_SHORT, "it is cut short", error);
    return code == Z_OK ? READ_OK : refuse(READ_DAMAGED, "its compressed data is corrupt", error);
}

ReadResult gzip_read(const char *path, int limit_mib, Bytes *text, Error *error) {
    DiskStatus status = disk_status(path);
    if (status.kind == DISK_NOTHING)
        return refuse(errno == ENOENT ? READ_MISSING : READ_FAILED, strerror(errno), error);
    if (status.kind != DISK_FILE)
        return refuse(READ_FAILED, "it is not an ordinary file", error);
    if (status.size == 0)
        return refuse(READ_FOREIGN, "it is empty", error);
    if (status.size > (int64_t)limit_mib * MIB)
        return too_large(limit_mib, error);
    gzFile file = gzopen(path, "rbe");
    if (!file)
        return refuse(READ_FAILED, strerror(errno), error);
    ReadResult result = inflate_all(file, limit_mib, text, error);
    if (gzclose(file) != Z_OK && result == READ_OK)
        return refuse(READ_FAILED, "it could not be read to its end", error);
    return result;
}

GzipStream *gzip_create(GzipAim aim) {
    int level = aim == GZIP_QUICK ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION;
    GzipStream *stream = memory_zeroed(1, sizeof *stream);
    if (deflateInit2(&stream->zlib, level, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        abort(); /* out of memory */
    return stream;
}

void gzip_destroy(GzipStream *stream) {
    deflateEnd(&stream->zlib);
    free(stream);
}

void gzip_compress(GzipStream *stream, const Bytes *text, bool last, Bytes *compressed) {
    z_stream *zlib = &stream->zlib;
    zlib->next_in = (Bytef *)text->items;
    zlib->avail_in = (uInt)text->count;
    do {
        Bytef chunk[CHUNK];
        zlib->next_out = chunk;
        zlib->avail_out = sizeof chunk;
        if (deflate(zlib, last ? Z_FINISH : Z_SYNC_FLUSH) == Z_STREAM_ERROR)
            abort(); /* written to after its end */
        bytes_append(compressed, chunk, sizeof chunk - zlib->avail_out);
    } while (zlib->avail_out == 0);
}

#include "store/file_index.h"

#include "base/memory.h"
#include "store/file.h"

#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* Raise it when rows come to mean something new, though their shape and size are the same. */
enum { INDEX_VERSION = 1, LIMIT_MIB = 512 };

/* The file is records in the order of their stamps, each a stamp and a row, and then this. */
typedef struct {
    uint32_t version, layout, record_size, checksum;
} Trailer;

struct FileIndex {
    Path path;
    Trailer trailer;
    Bytes stored, added; /* records */
    bool *found;         /* for each stored record */
    int found_count;
    uint64_t last_stamp;
};

static uint32_t checksum_of(const char *data, int size) {
    return (uint32_t)crc32(0, (const Bytef *)data, (uInt)size);
}

static int stored_count(const FileIndex *index) {
    return index->stored.count / (int)index->trailer.record_size;
}

static bool load(FileIndex *index) {
    Bytes *stored = &index->stored;
    if (!file_read(index->path.text, LIMIT_MIB, stored) || stored->count < (int)sizeof(Trailer))
        return false;
    stored->count -= (int)sizeof(Trailer);
    index->trailer.checksum = checksum_of(stored->items, stored->count);
    return memcmp(stored->items + stored->count, &index->trailer, sizeof(Trailer)) == 0;
}

FileIndex *file_index_open(const char *name, const Shape *source, size_t row_size) {
    FileIndex *index = memory_zeroed(1, sizeof *index);
    index->trailer = (Trailer){.version = INDEX_VERSION,
                               .layout = shape_fingerprint(source),
                               .record_size = (uint32_t)(sizeof(uint64_t) + row_size)};
    Error no_folder;
    if (!paths_data(path_format("index/%s", name).text, &index->path, &no_folder) || !load(index))
        index->stored.count = 0;
    index->found = memory_zeroed((size_t)stored_count(index) + 1, sizeof *index->found);
    return index;
}

static uint64_t stamp_of(const char *path, const struct stat *status) {
    const char *name = strrchr(path, '/');
    const uint64_t parts[] = {checksum_of(name, (int)strlen(name)), (uint64_t)status->st_ino,
                              (uint64_t)status->st_size, (uint64_t)status->st_mtim.tv_sec,
                              (uint64_t)status->st_mtim.tv_nsec};
    uint64_t stamp = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        stamp = (stamp ^ parts[i]) * 0x9E3779B97F4A7C15U;
        stamp ^= stamp >> 32;
    }
    return stamp;
}

static int by_stamp(const void *first, const void *second) {
    uint64_t a = 0;
    uint64_t b = 0;
    memcpy(&a, first, sizeof a);
    memcpy(&b, second, sizeof b);
    return (a > b) - (a < b);
}

/* The stamp is taken before the file is read, so a change in between is noticed next time. */
bool file_index_find(FileIndex *index, const char *path, void *row) {
    struct stat status;
    index->last_stamp = stat(path, &status) == 0 ? stamp_of(path, &status) : 0;
    if (index->last_stamp == 0 || stored_count(index) == 0)
        return false;
    size_t size = index->trailer.record_size;
    const char *record = bsearch(&index->last_stamp, index->stored.items,
                                 (size_t)stored_count(index), size, by_stamp);
    if (!record)
        return false;
    bool *found = &index->found[(size_t)(record - index->stored.items) / size];
    index->found_count += !*found;
    *found = true;
    memcpy(row, record + sizeof(uint64_t), size - sizeof(uint64_t));
    return true;
}

void file_index_add(FileIndex *index, const void *row) {
    bytes_append(&index->added, &index->last_stamp, sizeof index->last_stamp);
    bytes_append(&index->added, row, index->trailer.record_size - sizeof index->last_stamp);
}

static void store(FileIndex *index) {
    Bytes *records = &index->added;
    size_t size = index->trailer.record_size;
    for (int i = 0; i < stored_count(index); i++)
        if (index->found[i])
            bytes_append(records, index->stored.items + (size_t)i * size, size);
    if (records->count > 0)
        qsort(records->items, (size_t)records->count / size, size, by_stamp);
    index->trailer.checksum = checksum_of(records->items, records->count);
    bytes_append(records, &index->trailer, sizeof index->trailer);
    file_jot(index->path.text, records);
}

void file_index_close(FileIndex *index) {
    if (index->added.count > 0 || index->found_count < stored_count(index))
        store(index);
    ARRAY_FREE(index->stored);
    ARRAY_FREE(index->added);
    free(index->found);
    free(index);
}

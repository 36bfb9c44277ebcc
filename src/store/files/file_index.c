#include "store/files/file_index.h"

#include "base/memory.h"
#include "store/files/file.h"
#include "system/disk.h"

#include <string.h>
#include <zlib.h>

/* Raise it when rows come to mean something new, though their schema and size are the same. */
enum { INDEX_VERSION = 1, LIMIT_MIB = 512 };

/* Digests of a file's name and number, and of its size and time. */
typedef struct {
    uint64_t identity, state;
} Stamp;

/* The file is records in the order of their identities, each a Stamp and a row, and then this. */
typedef struct {
    uint32_t version, layout, record_size, checksum;
} Trailer;

struct FileIndex {
    Path path;
    Trailer trailer;
    Bytes stored, added; /* records */
    bool *found;         /* for each stored record */
    int found_count;
    Stamp last;
};

static uint32_t checksum_of(const char *data, int size) {
    return (uint32_t)crc32(0, (const Bytef *)data, (uInt)size);
}

int file_index_count(const FileIndex *index) {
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

FileIndex *file_index_open(const char *name, uint32_t layout, size_t row_size) {
    FileIndex *index = memory_zeroed(1, sizeof *index);
    index->trailer = (Trailer){.version = INDEX_VERSION,
                               .layout = layout,
                               .record_size = (uint32_t)(sizeof(Stamp) + row_size)};
    Error no_folder;
    if (!paths_data(path_format("index/%s", name).text, &index->path, &no_folder) || !load(index))
        index->stored.count = 0;
    index->found = memory_zeroed((size_t)file_index_count(index) + 1, sizeof *index->found);
    return index;
}

static uint64_t mix(uint64_t digest, uint64_t part) {
    digest = (digest ^ part) * 0x9E3779B97F4A7C15U;
    return digest ^ digest >> 32;
}

static uint64_t identity_of(const char *path, uint64_t number) {
    const char *name = strrchr(path, '/');
    return mix(mix(0, checksum_of(name, (int)strlen(name))), number);
}

/* It is taken before the file is read, so that a change in between is noticed next time. */
static Stamp stamp_of(const char *path) {
    DiskStatus status = disk_status(path);
    if (status.kind == DISK_NOTHING)
        return (Stamp){0};
    uint64_t time = mix(mix(0, status.changed_seconds), status.changed_nanoseconds);
    return (Stamp){identity_of(path, status.number), mix(time, (uint64_t)status.size)};
}

static Stamp stamp_at(const void *record) {
    Stamp stamp;
    memcpy(&stamp, record, sizeof stamp);
    return stamp;
}

static int by_identity(const void *first, const void *second) {
    uint64_t a = stamp_at(first).identity;
    uint64_t b = stamp_at(second).identity;
    return (a > b) - (a < b);
}

static bool find(FileIndex *index, Stamp stamp, bool checked, void *row) {
    size_t size = index->trailer.record_size;
    size_t count = (size_t)file_index_count(index);
    const char *record =
        count > 0 ? bsearch(&stamp, index->stored.items, count, size, by_identity) : NULL;
    if (!record || stamp.identity == 0 || (checked && stamp_at(record).state != stamp.state))
        return false;
    bool *found = &index->found[(size_t)(record - index->stored.items) / size];
    index->found_count += !*found;
    *found = true;
    memcpy(row, record + sizeof stamp, size - sizeof stamp);
    return true;
}

bool file_index_find(FileIndex *index, const char *path, void *row) {
    index->last = stamp_of(path);
    return find(index, index->last, true, row);
}

bool file_index_find_unchecked(FileIndex *index, const char *path, uint64_t number, void *row) {
    return find(index, (Stamp){.identity = identity_of(path, number)}, false, row) ||
           file_index_find(index, path, row);
}

void file_index_add(FileIndex *index, const void *row) {
    bytes_append(&index->added, &index->last, sizeof index->last);
    bytes_append(&index->added, row, index->trailer.record_size - sizeof index->last);
}

static void store(FileIndex *index) {
    Bytes *records = &index->added;
    size_t size = index->trailer.record_size;
    for (int i = 0; i < file_index_count(index); i++)
        if (index->found[i])
            bytes_append(records, index->stored.items + (size_t)i * size, size);
    if (records->count > 0)
        qsort(records->items, (size_t)records->count / size, size, by_identity);
    index->trailer.checksum = checksum_of(records->items, records->count);
    bytes_append(records, &index->trailer, sizeof index->trailer);
    file_jot(index->path.text, records);
}

void file_index_close(FileIndex *index) {
    if (index->added.count > 0 || index->found_count < file_index_count(index))
        store(index);
    ARRAY_FREE(index->stored);
    ARRAY_FREE(index->added);
    free(index->found);
    free(index);
}

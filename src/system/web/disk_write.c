/* Files are in memory. The page is told of each change, and stores all that one turn of the loop
 * has made in one transaction. */
#include "system/disk.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* In bridge.js. */
void page_note_change(const char *path);

static bool put(const char *path, const char *mode, size_t offset, const char *data, size_t size) {
    FILE *file = fopen(path, mode);
    if (!file)
        return false;
    page_note_change(path);
    bool written = fseek(file, (long)offset, SEEK_SET) == 0 && fwrite(data, 1, size, file) == size;
    return fclose(file) == 0 && written;
}

bool disk_write(const char *path, WriteWay way, size_t offset, const char *data, size_t size) {
    static const char *const modes[] = {
        [WRITE_NEW] = "wx", [WRITE_WITHIN] = "r+", [WRITE_OVER] = "w"};
    return put(path, modes[way], offset, data, size);
}

bool disk_append(const char *path, const char *text) {
    return put(path, "a", 0, text, strlen(text));
}

bool disk_rename(const char *from, const char *to) {
    page_note_change(from);
    page_note_change(to);
    return rename(from, to) == 0;
}

bool disk_link_or_move(const char *from, const char *to) {
    return disk_rename(from, to);
}

bool disk_remove(const char *path) {
    page_note_change(path);
    return unlink(path) == 0;
}

bool disk_sync_folder(const char *path) {
    (void)path;
    return true;
}

#include "system/disk.h"

#include "base/array.h"
#include "base/memory.h"
#include "system/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

enum { BUSY_TRIES = 25, BUSY_PAUSE_MILLISECONDS = 10 };

/* Shared in every way, so that it never stops another copy of the game from saving. */
static HANDLE open_shared(const char *path, DWORD access, DWORD creation, DWORD flags) {
    return CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       creation, flags, NULL);
}

/* Only with this flag can a folder be opened. */
static HANDLE open_to_inspect(const char *path, DWORD access) {
    return open_shared(path, access, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

/* Keeps the cause of an earlier failure. */
static bool close_after(HANDLE file, bool succeeded) {
    if (succeeded)
        return CloseHandle(file) || win32_failed();
    win32_failed();
    CloseHandle(file);
    return false;
}

DiskStatus disk_status(const char *path) {
    HANDLE file = open_to_inspect(path, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE) {
        win32_failed();
        return (DiskStatus){0};
    }
    if (GetFileType(file) != FILE_TYPE_DISK) {
        CloseHandle(file);
        return (DiskStatus){.kind = DISK_OTHER};
    }
    BY_HANDLE_FILE_INFORMATION about;
    if (!close_after(file, GetFileInformationByHandle(file, &about)))
        return (DiskStatus){0};
    struct timespec changed = win32_time(about.ftLastWriteTime);
    bool is_folder = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return (DiskStatus){.kind = is_folder ? DISK_FOLDER : DISK_FILE,
                        .size = (int64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
                        .device = about.dwVolumeSerialNumber,
                        .number = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow,
                        .changed_seconds = (uint64_t)changed.tv_sec,
                        .changed_nanoseconds = (uint64_t)changed.tv_nsec};
}

static bool is_path_length(DWORD length) {
    return length > 0 && length < PATH_SIZE;
}

/* A final path comes as \\?\C:\a or \\?\UNC\server\a, in which form '/' separates nothing. */
static Path ordinary_form(const char *native) {
    Path path = win32_path(native);
    static const char network[] = "//?/UNC/";
    static const char local[] = "//?/";
    if (strncmp(path.text, network, strlen(network)) == 0)
        return path_format("//%s", path.text + strlen(network));
    if (strncmp(path.text, local, strlen(local)) == 0)
        return path_format("%s", path.text + strlen(local));
    return path;
}

bool disk_real_path(const char *name, Path *path) {
    HANDLE file = open_to_inspect(name, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE)
        return win32_failed();
    Path native;
    /* Some drives, such as RAM disks, cannot give a final path. */
    bool found = is_path_length(GetFinalPathNameByHandleA(file, native.text, PATH_SIZE, 0)) ||
                 is_path_length(GetFullPathNameA(name, PATH_SIZE, native.text, NULL));
    if (found)
        *path = ordinary_form(native.text);
    return close_after(file, found);
}

typedef void Visitor(const char *name, uint64_t number, void *state);

static void visit_batch(const char *batch, Visitor *visit, void *state) {
    const FILE_ID_BOTH_DIR_INFO *entry = NULL;
    do {
        entry = (const void *)batch;
        Path name;
        int length = WideCharToMultiByte(CP_UTF8, 0, entry->FileName,
                                         (int)(entry->FileNameLength / sizeof(WCHAR)), name.text,
                                         PATH_SIZE - 1, NULL, NULL);
        name.text[length] = '\0';
        if (length > 0 && strcmp(name.text, ".") != 0 && strcmp(name.text, "..") != 0)
            visit(name.text, (uint64_t)entry->FileId.QuadPart, state);
        batch += entry->NextEntryOffset;
    } while (entry->NextEntryOffset != 0);
}

/* FindFirstFile would not give each file's number. */
bool disk_visit(const char *folder, Visitor *visit, void *state) {
    HANDLE entries = open_to_inspect(folder, FILE_LIST_DIRECTORY);
    if (entries == INVALID_HANDLE_VALUE)
        return win32_failed();
    _Alignas(FILE_ID_BOTH_DIR_INFO) char batch[1 << 15];
    while (GetFileInformationByHandleEx(entries, FileIdBothDirectoryInfo, batch, sizeof batch))
        visit_batch(batch, visit, state);
    return close_after(entries, GetLastError() == ERROR_NO_MORE_FILES);
}

typedef ARRAY(char *) Names;

static void keep_name(const char *name, uint64_t number, void *state) {
    (void)number;
    Names *names = state;
    ARRAY_PUSH(*names, memory_duplicate(name, strlen(name) + 1, 1));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool disk_visit_sorted(const char *folder, void (*visit)(const char *name, void *state),
                       void *state) {
    Names names = {0};
    bool listed = disk_visit(folder, keep_name, &names);
    if (names.count > 0)
        qsort((void *)names.items, (size_t)names.count, sizeof *names.items, compare_names);
    for (int i = 0; i < names.count; i++) {
        visit(names.items[i], state);
        free(names.items[i]);
    }
    ARRAY_FREE(names);
    return listed;
}

/* It takes the rights of its parent, and the player's profile is private. */
bool disk_make_folder(const char *path) {
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES || CreateDirectoryA(path, NULL) ||
           GetLastError() == ERROR_ALREADY_EXISTS || win32_failed();
}

FILE *disk_open_to_read(const char *path) {
    HANDLE file = open_shared(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE) {
        win32_failed();
        return NULL;
    }
    int descriptor = _open_osfhandle((intptr_t)file, _O_RDONLY | _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(file);
        return NULL;
    }
    FILE *stream = _fdopen(descriptor, "rb");
    if (!stream)
        _close(descriptor);
    return stream;
}

static bool write_all(HANDLE file, const char *data, size_t size) {
    DWORD written = 0;
    SetLastError(ERROR_DISK_FULL); /* the cause of a short write, which sets none */
    return size == 0 || (WriteFile(file, data, (DWORD)size, &written, NULL) && written == size);
}

bool disk_write(const char *path, WriteWay way, size_t offset, const char *data, size_t size) {
    static const DWORD creation[] = {
        [WRITE_NEW] = CREATE_NEW, [WRITE_WITHIN] = OPEN_EXISTING, [WRITE_OVER] = CREATE_ALWAYS};
    HANDLE file = open_shared(path, GENERIC_WRITE, creation[way], 0);
    if (file == INVALID_HANDLE_VALUE)
        return win32_failed();
    LARGE_INTEGER start = {.QuadPart = (LONGLONG)offset};
    return close_after(file, SetFilePointerEx(file, start, NULL, FILE_BEGIN) &&
                                 write_all(file, data, size) &&
                                 (way == WRITE_OVER || FlushFileBuffers(file)));
}

bool disk_append(const char *path, const char *text) {
    HANDLE file = open_shared(path, FILE_APPEND_DATA, OPEN_ALWAYS, 0);
    if (file == INVALID_HANDLE_VALUE)
        return win32_failed();
    return close_after(file, write_all(file, text, strlen(text)));
}

/* A file cannot be replaced or removed while it is open, and virus scanners and indexers open each
 * new one for a moment. After a failure this waits, if another try may succeed. */
static bool wait_if_busy(int tries) {
    win32_failed();
    if ((errno != EBUSY && errno != EACCES) || tries == BUSY_TRIES)
        return false;
    Sleep(BUSY_PAUSE_MILLISECONDS);
    return true;
}

bool disk_rename(const char *from, const char *to) {
    for (int tries = 1; !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++)
        if (!wait_if_busy(tries))
            return false;
    return true;
}

bool disk_link_or_move(const char *from, const char *to) {
    if (CreateHardLinkA(to, from, NULL))
        return true;
    return GetLastError() == ERROR_ALREADY_EXISTS ? win32_failed() : disk_rename(from, to);
}

bool disk_remove(const char *path) {
    for (int tries = 1; !DeleteFileA(path); tries++)
        if (!wait_if_busy(tries))
            return false;
    return true;
}

/* Windows has no such call, so disk_rename itself waits for the disk. */
bool disk_sync_folder(const char *path) {
    (void)path;
    return true;
}

#include "system/lock.h"

#include "system/windows/win32.h"

/* The lock is the file being open and shared with no one. Windows removes it when it is closed,
 * however the process ends. */
LockResult lock_try(const char *path, LockHandle *handle, bool *on_trust) {
    HANDLE file = CreateFileA(path, GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                              FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        if (GetLastError() == ERROR_SHARING_VIOLATION)
            return LOCK_BUSY;
        win32_failed();
        return LOCK_FAILED;
    }
    *on_trust = false;
    *handle = (LockHandle)file;
    return LOCK_TAKEN;
}

void lock_release(const char *path, LockHandle handle) {
    (void)path;
    CloseHandle((HANDLE)handle); /* NOLINT(performance-no-int-to-ptr) */
}

bool lock_is_held(const char *path) {
    HANDLE file =
        CreateFileA(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

#include "system/windows/win32.h"

#include <errno.h>
#include <string.h>

static int errno_for(DWORD code) {
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_PARAMETER:
        return EINVAL;
    default:
        return EIO;
    }
}

bool win32_failed(void) {
    errno = errno_for(GetLastError());
    return false;
}

Path win32_path(const char *native) {
    Path path = path_format("%s", native);
    for (char *at = strchr(path.text, '\\'); at; at = strchr(at, '\\'))
        *at = '/';
    return path;
}

struct timespec win32_time(FILETIME time) {
    enum { TICKS_A_SECOND = 10000000, NANOSECONDS_A_TICK = 100 };
    const int64_t seconds_before_1970 = 11644473600;
    uint64_t ticks = (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
    return (struct timespec){(int64_t)(ticks / TICKS_A_SECOND) - seconds_before_1970,
                             (long)(ticks % TICKS_A_SECOND) * NANOSECONDS_A_TICK};
}

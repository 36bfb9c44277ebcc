#include "system/process.h"

#include "base/array.h"
#include "system/thread.h"
#include "system/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>

enum { READER_PATIENCE_MILLISECONDS = 1000 };

static bool errors_go_nowhere;
static UINT console_code_page;
static atomic_bool stop_requested;
static HANDLE stop_event;
static HANDLE main_thread;

static HANDLE handle_of(FILE *stream) {
    int descriptor = _fileno(stream);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return descriptor < 0 ? INVALID_HANDLE_VALUE : (HANDLE)_get_osfhandle(descriptor);
}

static bool is_connected(FILE *stream) {
    return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

static void restore_console(void) {
    (void)fflush(stdout); /* a failure was reported already */
    SetConsoleOutputCP(console_code_page);
}

/* Not with freopen, which may refuse a stream that has no descriptor. */
static bool connect_stream(FILE *stream, const char *device) {
    stream->_file = _open(device, _O_RDWR | _O_BINARY);
    return stream->_file >= 0;
}

/* The program is of the kind that gets no console, so that a double click opens none. Started from
 * one, it borrows that for each stream that was not redirected. */
bool process_prepare(Error *error) {
    struct {
        FILE *stream;
        const char *console;
        bool redirected;
    } streams[] = {{stdin, "CONIN$", is_connected(stdin)},
                   {stdout, "CONOUT$", is_connected(stdout)},
                   {stderr, "CONOUT$", is_connected(stderr)}};
    bool has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    errors_go_nowhere = !has_console && !is_connected(stderr);
    for (int i = 0; i < COUNT_OF(streams); i++) {
        const char *device = has_console ? streams[i].console : "NUL";
        if (streams[i].redirected ? _setmode(_fileno(streams[i].stream), _O_BINARY) < 0
                                  : !connect_stream(streams[i].stream, device))
            return error_set(error, "cannot prepare the standard streams: %s", strerror(errno));
    }
    /* Microsoft's library would write to a console byte by byte, and hold errors back from a pipe.
     */
    (void)setvbuf(stdout, NULL, _IOFBF, 1 << 16);
    (void)setvbuf(stderr, NULL, _IONBF, 0);
    console_code_page = GetConsoleOutputCP();
    if (has_console && atexit(restore_console) == 0)
        SetConsoleOutputCP(CP_UTF8);
    return true;
}

void process_show_failure(const char *message) {
    if (errors_go_nowhere)
        MessageBoxA(NULL, message, "Stepwell", MB_OK | MB_ICONERROR);
}

/* Microsoft's library has no better errno for a pipe that is closing. */
bool process_reader_has_left(int cause) {
    return cause == EPIPE || (cause == EINVAL && GetFileType(handle_of(stdout)) == FILE_TYPE_PIPE);
}

/* Handlers have a thread of their own. When the console closes, Windows ends the process as soon as
 * one returns, so they never do; the process ends when it has saved. */
static BOOL WINAPI request_stop(DWORD event) {
    (void)event;
    atomic_store(&stop_requested, true);
    SetEvent(stop_event);
    /* A reader that has stopped reading must not hold up the exit. */
    while (WaitForSingleObject(main_thread, READER_PATIENCE_MILLISECONDS) == WAIT_TIMEOUT)
        CancelIoEx(handle_of(stdout), NULL);
    return TRUE;
}

static bool watch_console(PHANDLER_ROUTINE handler) {
    main_thread = OpenThread(SYNCHRONIZE, FALSE, GetCurrentThreadId());
    return main_thread && SetConsoleCtrlHandler(handler, TRUE);
}

bool process_catch_signals(Error *error) {
    stop_event = CreateEventA(NULL, TRUE, FALSE, NULL);
    if (stop_event && watch_console(request_stop))
        return true;
    win32_failed();
    return error_set(error, "cannot prepare for signals: %s", strerror(errno));
}

bool process_should_stop(void) {
    return atomic_load(&stop_requested);
}

static BOOL WINAPI hang_up(DWORD event) {
    if (event != CTRL_CLOSE_EVENT)
        return FALSE;
    (void)raise(SIGTERM);
    WaitForSingleObject(main_thread, INFINITE);
    return TRUE;
}

void process_terminate_on_hangup(void) {
    watch_console(hang_up);
}

/* _isatty would take NUL for one too. */
bool process_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

/* Neither a pipe nor a console's line can be waited for, so each read has a thread. */
static struct {
    Thread *reader; /* NULL between reads */
    HANDLE finished;
    char bytes[4096];
    DWORD wanted, count, failure;
} input;

static void read_once(void *state) {
    (void)state;
    bool read = ReadFile(handle_of(stdin), input.bytes, input.wanted, &input.count, NULL);
    input.failure = read ? ERROR_SUCCESS : GetLastError();
    SetEvent(input.finished);
}

static bool begin_read(size_t room) {
    if (!input.finished)
        input.finished = CreateEventA(NULL, FALSE, FALSE, NULL);
    if (!input.finished)
        return win32_failed();
    input.wanted = (DWORD)(room < sizeof input.bytes ? room : sizeof input.bytes);
    input.reader = thread_start(read_once, NULL);
    return input.reader != NULL;
}

InputResult process_read_input(char *buffer, size_t *size, int milliseconds) {
    size_t room = *size;
    *size = 0;
    if (!input.reader && !begin_read(room))
        return INPUT_FAILED;
    const HANDLE watched[] = {input.finished, stop_event};
    if (WaitForMultipleObjects(stop_event ? 2 : 1, watched, FALSE, (DWORD)milliseconds) !=
        WAIT_OBJECT_0)
        return INPUT_NOT_YET;
    thread_join(input.reader);
    input.reader = NULL;
    if (input.failure == ERROR_BROKEN_PIPE || input.failure == ERROR_HANDLE_EOF)
        return INPUT_ENDED;
    if (input.failure != ERROR_SUCCESS) {
        SetLastError(input.failure);
        win32_failed();
        return INPUT_FAILED;
    }
    *size = input.count < room ? input.count : room;
    memcpy(buffer, input.bytes, *size);
    return *size > 0 ? INPUT_READ : INPUT_ENDED;
}

int process_id(void) {
    return (int)GetCurrentProcessId();
}

#include "system/process.h"

#include "base/array.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

enum { READER_PATIENCE_SECONDS = 1 };

/* A terminal that is gone no longer says that it is one. */
static bool input_was_terminal;
static atomic_bool stop_requested;
/* The handler writes here, so that a wait ends whenever and on whichever thread the signal came. */
static int wake_pipe[2] = {-1, -1};

bool process_prepare(Error *error) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDONLY) != stream)
            return error_set(error, "cannot open /dev/null: %s", strerror(errno));
    input_was_terminal = process_is_terminal(stdin);
    struct sigaction ignore = {.sa_handler = SIG_IGN};
    sigaction(SIGPIPE, &ignore, NULL);
    sigaction(SIGXFSZ, &ignore, NULL);
    return true;
}

/* A desktop keeps a program's standard error in its log. */
void process_show_failure(const char *message) {
    (void)message;
}

bool process_reader_has_left(int cause) {
    return cause == EPIPE;
}

static void request_stop(int signal_number) {
    (void)signal_number;
    int saved_errno = errno;
    if (!atomic_exchange(&stop_requested, true) && write(wake_pipe[1], "", 1) == 1)
        alarm(READER_PATIENCE_SECONDS);
    errno = saved_errno;
}

/* A reader that has stopped reading must not hold up the exit. stdio would retry an interrupted
 * write, so standard output is swapped for something that fails at once. */
static void drop_stalled_reader(int signal_number) {
    (void)signal_number;
    int saved_errno = errno;
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    if (poll(&output, 1, 0) == 0)
        dup2(wake_pipe[0], STDOUT_FILENO);
    else
        alarm(READER_PATIENCE_SECONDS);
    errno = saved_errno;
}

/* Under nohup it stays ignored. */
static void catch_hangup(const struct sigaction *action) {
    struct sigaction before;
    if (sigaction(SIGHUP, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(SIGHUP, action, NULL);
}

bool process_catch_signals(Error *error) {
    if (pipe(wake_pipe) != 0)
        return error_set(error, "cannot prepare for signals: %s", strerror(errno));
    struct sigaction stop = {.sa_handler = request_stop, .sa_flags = SA_RESTART};
    struct sigaction drop = {.sa_handler = drop_stalled_reader, .sa_flags = SA_RESTART};
    sigaction(SIGALRM, &drop, NULL);
    sigaction(SIGINT, &stop, NULL);
    sigaction(SIGTERM, &stop, NULL);
    catch_hangup(&stop);
    return true;
}

bool process_should_stop(void) {
    return atomic_load(&stop_requested);
}

static void hang_up(int signal_number) {
    (void)signal_number;
    (void)raise(SIGTERM);
}

void process_terminate_on_hangup(void) {
    catch_hangup(&(struct sigaction){.sa_handler = hang_up});
}

bool process_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

InputResult process_read_input(char *buffer, size_t *size, int milliseconds) {
    struct pollfd watched[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = wake_pipe[0], .events = POLLIN}};
    size_t room = *size;
    *size = 0;
    if (poll(watched, COUNT_OF(watched), milliseconds) <= 0 || process_should_stop())
        return INPUT_NOT_YET;
    ssize_t length = read(STDIN_FILENO, buffer, room);
    if (length >= 0) {
        *size = (size_t)length;
        return length > 0 ? INPUT_READ : INPUT_ENDED;
    }
    if (errno == EINTR || errno == EAGAIN)
        return INPUT_NOT_YET;
    return errno == EIO && input_was_terminal ? INPUT_ENDED : INPUT_FAILED;
}

int process_id(void) {
    return getpid();
}

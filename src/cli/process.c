#include "cli/process.h"

#include "base/array.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

enum { READER_PATIENCE_SECONDS = 1 };

static atomic_bool stop_requested;
/* The handler writes here, so that a wait ends whenever and on whichever thread the signal came. */
static int wake_pipe[2] = {-1, -1};

bool process_prepare(Error *error) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDONLY) != stream)
            return error_set(error, "cannot open /dev/null: %s", strerror(errno));
    struct sigaction ignore = {.sa_handler = SIG_IGN};
    sigaction(SIGPIPE, &ignore, NULL);
    sigaction(SIGXFSZ, &ignore, NULL);
    return true;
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

bool process_catch_signals(Error *error) {
    if (pipe(wake_pipe) != 0)
        return error_set(error, "cannot prepare for signals: %s", strerror(errno));
    struct sigaction stop = {.sa_handler = request_stop, .sa_flags = SA_RESTART};
    struct sigaction drop = {.sa_handler = drop_stalled_reader, .sa_flags = SA_RESTART};
    struct sigaction hangup;
    sigaction(SIGALRM, &drop, NULL);
    sigaction(SIGINT, &stop, NULL);
    sigaction(SIGTERM, &stop, NULL);
    sigaction(SIGHUP, NULL, &hangup);
    if (hangup.sa_handler != SIG_IGN) /* as it is under nohup */
        sigaction(SIGHUP, &stop, NULL);
    return true;
}

bool process_should_stop(void) {
    return atomic_load(&stop_requested);
}

bool process_wait_for_input(int milliseconds) {
    struct pollfd watched[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = wake_pipe[0], .events = POLLIN}};
    return poll(watched, COUNT_OF(watched), milliseconds) > 0 && !process_should_stop();
}

#include "support/host.h"

#include "base/array.h"
#include "base/memory.h"
#include "store/files/paths.h"
#include "support/check.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

/* Only so that a hang fails instead of blocking the suite. */
enum { PATIENCE_SECONDS = 120 };

static volatile sig_atomic_t watched_group;
static Path folder;

const char *host_make_folder(void) {
    const char *temporary = getenv("TMPDIR");
    folder = path_format("%s/stepwell-test-XXXXXX", temporary ? temporary : "/tmp");
    return mkdtemp(folder.text);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

bool host_remove_folder(void) {
    return nftw(folder.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0;
}

bool host_set_home(const char *home) {
    return (setenv("HOME", home, 1) | unsetenv("XDG_DATA_HOME") | unsetenv("XDG_CONFIG_HOME")) == 0;
}

bool host_shows_links(void) {
    return true;
}

static void enter_folder(void) {
    Path top;
    Path program;
    const char *named = getenv("STEPWELL");
    if (!getcwd(top.text, PATH_SIZE) || !realpath(named ? named : "build/stepwell", program.text) ||
        chdir(folder.text) != 0)
        _exit(127);
    setenv("PATH", path_format("%s:%s", path_parent(program.text).text, getenv("PATH")).text, 1);
    setenv("TOP", top.text, 1);
    setenv("HOME", folder.text, 1);
    static const char *const hidden[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME",   "XDG_RUNTIME_DIR",
                                         "DISPLAY",         "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"};
    for (int i = 0; i < COUNT_OF(hidden); i++)
        unsetenv(hidden[i]);
}

static void end_watched(int signal_number) {
    (void)signal_number;
    kill(-watched_group, SIGKILL);
}

static void watch(pid_t group) {
    struct sigaction action = {.sa_handler = end_watched, .sa_flags = SA_RESTART};
    watched_group = group;
    sigaction(SIGALRM, &action, NULL);
    alarm(PATIENCE_SECONDS);
}

static pid_t spawn(const char *command, int input, int output, int errors) {
    pid_t id = fork();
    assert_true(id >= 0);
    if (id > 0) {
        watch(id);
        return id;
    }
    enter_folder();
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    setpgid(0, 0);
    /* Under nohup, or in the background, they would be inherited as ignored. */
    (void)signal(SIGHUP, SIG_DFL);
    (void)signal(SIGINT, SIG_DFL);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

static int wait_for(pid_t id) {
    int status = 0;
    assert_int_equal(waitpid(id, &status, 0), id);
    if (id == watched_group)
        alarm(0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static const char *read_and_close(FILE *file) {
    size_t length = (size_t)lseek(fileno(file), 0, SEEK_END);
    char *text = shell_keep(memory_zeroed(length + 1, 1));
    assert_int_equal(pread(fileno(file), text, length, 0), length);
    assert_int_equal(fclose(file), 0);
    return text;
}

Outcome host_run(const char *command) {
    int nothing = open("/dev/null", O_RDONLY);
    FILE *out = tmpfile();
    FILE *err = tmpfile();
    assert_true(nothing >= 0 && out && err);
    int status = wait_for(spawn(command, nothing, fileno(out), fileno(err)));
    close(nothing);
    return (Outcome){status, read_and_close(out), read_and_close(err)};
}

static int kept_from_children(int descriptor) {
    assert_int_equal(fcntl(descriptor, F_SETFD, FD_CLOEXEC), 0);
    return descriptor;
}

static Child start_on_terminal(const char *command) {
    int master = kept_from_children(posix_openpt(O_RDWR | O_NOCTTY));
    assert_true(grantpt(master) == 0 && unlockpt(master) == 0);
    int terminal = open(ptsname(master), O_RDWR | O_NOCTTY);
    struct termios settings;
    assert_int_equal(tcgetattr(terminal, &settings), 0);
    settings.c_lflag &= ~(tcflag_t)ECHO;
    settings.c_oflag &= ~(tcflag_t)OPOST;
    assert_int_equal(tcsetattr(terminal, TCSANOW, &settings), 0);
    Child child = {spawn(command, terminal, terminal, terminal), master, dup(master)};
    close(terminal);
    return child;
}

Child child_start(Link link, const char *command) {
    if (link == LINK_TERMINAL)
        return start_on_terminal(command);
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    assert_true(pipe(input) == 0 && pipe(output) == 0);
    Child child = {.input = kept_from_children(input[1]), .output = kept_from_children(output[0])};
    child.id = spawn(command, input[0], output[1], STDERR_FILENO);
    close(input[0]);
    close(output[1]);
    return child;
}

void child_type(const Child *child, const char *text) {
    assert_int_equal(write(child->input, text, strlen(text)), strlen(text));
}

const char *child_read_until(const Child *child, const char *end) {
    enum { LONGEST = 1 << 16 };
    char *text = shell_keep(memory_zeroed(LONGEST + 1, 1));
    size_t wanted = strlen(end);
    for (size_t length = 0; length < wanted || strcmp(text + length - wanted, end) != 0; length++)
        if (length == LONGEST || read(child->output, text + length, 1) != 1)
            fail_msg("\"%s\" never came after: %s", end, text);
    return text;
}

int child_wait(Child *child) {
    int status = wait_for(child->id);
    close(child->input);
    close(child->output);
    *child = (Child){.input = -1, .output = -1};
    return status;
}

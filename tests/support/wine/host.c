/* For tests that are built for Windows and run under Wine. Commands go to the Linux shell outside,
 * where a path such as /tmp/a names the same file. */
#include "support/host.h"

#include "store/files/file.h"
#include "support/check.h"
#include "system/clock.h"
#include "system/disk.h"
#include "system/process.h"
#include "system/windows/win32.h"

#include <string.h>

enum { PATIENCE_SECONDS = 120, LIMIT_MIB = 256 };

/* The command's own folder is "home" in this one, which also holds what run.sh takes and leaves. */
static Path exchange;
static Path folder;

static Path exchanged(const char *name) {
    return path_format("%s/%s", exchange.text, name);
}

const char *host_make_folder(void) {
    struct timespec now = clock_now();
    exchange = path_format("/tmp/stepwell-test-%d-%lld-%ld", process_id(), now.tv_sec, now.tv_nsec);
    folder = exchanged("home");
    bool made = CreateDirectoryA(exchange.text, NULL) && CreateDirectoryA(folder.text, NULL);
    return made ? folder.text : NULL;
}

/* Wine gives no handle for a Linux process, so its end can only be seen in the files. */
static bool run_outside(const char *arguments, const char *watched, bool until_it_exists) {
    Path line = path_format("/bin/sh %s", arguments);
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION started;
    if (!CreateProcessA("/bin/sh", line.text, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &started))
        return false;
    double deadline = clock_steady_seconds() + PATIENCE_SECONDS;
    while (file_exists(watched) != until_it_exists) {
        if (clock_steady_seconds() > deadline)
            return false;
        clock_sleep(5);
    }
    return true;
}

bool host_remove_folder(void) {
    return run_outside(path_format("-c \"rm -r %s\"", exchange.text).text, exchange.text, false);
}

static const char *take_text(const char *name) {
    Bytes text = {0};
    assert_true(file_read(exchanged(name).text, LIMIT_MIB, &text));
    assert_true(disk_remove(exchanged(name).text));
    ARRAY_PUSH(text, '\0');
    return shell_keep(text.items);
}

Outcome host_run(const char *command) {
    assert_true(disk_write(exchanged("command").text, WRITE_OVER, 0, command, strlen(command)));
    if (!run_outside(path_format("tests/support/wine/run.sh %s", exchange.text).text,
                     exchanged("status").text, true))
        fail_msg("`%s` did not start, or did not end", command);
    return (Outcome){(int)strtol(take_text("status"), NULL, 10), take_text("out"),
                     take_text("err")};
}

bool host_set_home(const char *home) {
    return (_putenv_s("HOME", home) | _putenv_s("USERPROFILE", home) |
            _putenv_s("XDG_CONFIG_HOME", path_format("Z:%s/.config", home).text) |
            _putenv_s("XDG_DATA_HOME", path_format("Z:%s/.local/share", home).text)) == 0;
}

bool host_shows_links(void) {
    return false;
}

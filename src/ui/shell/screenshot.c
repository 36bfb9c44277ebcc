#include "ui/shell/screenshot.h"

#include "store/files/file.h"
#include "system/clock.h"
#include "system/host.h"

#include <time.h>

static bool choose_name(Path *path, Error *error) {
    char stamp[32];
    struct tm local = {0};
    clock_local_date(clock_now().tv_sec, &local);
    (void)strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local);
    for (int copy = 1;; copy++) {
        if (!paths_data(path_format("screenshots/%s-%d.png", stamp, copy).text, path, error))
            return false;
        if (!file_exists(path->text))
            return paths_make_parents(path->text, error);
    }
}

void screenshot_take(Shell *shell) {
    Path path;
    Error error;
    if (!choose_name(&path, &error) || !display_save_picture(&shell->display, path.text, &error))
        shell_toast(shell, "%s", error.message);
    else if (!host_is_page())
        shell_toast(shell, "Saved %s", path.text);
    else if (host_send_file(path.text, "stepwell.png") && file_remove(path.text, &error))
        shell_toast(shell, "Downloading stepwell.png");
}

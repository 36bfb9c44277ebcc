/* Stands in for the window in a build without SDL. */
#include "ui/window.h"

bool window_open(const WindowOptions *options, Error *error) {
    run_destroy(options->run);
    return error_set(error, "this build has no window; play with --headless, or build again with "
                            "-Dgui=enabled");
}

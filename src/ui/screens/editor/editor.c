#include "ui/screens/editor/editor.h"

bool editor_open(Shell *shell, const char *path, Error *error) {
    (void)shell;
    (void)path;
    return error_set(error, "this build has no editor");
}

#include "ui/screens/menus/opening.h"

#include "store/runs/arrival.h"
#include "store/runs/seeds.h"
#include "ui/screens/play/launch.h"
#include "ui/screens/play/leave.h"
#include "ui/screens/replay/viewer.h"
#include "ui/shell/dialog.h"

static int launch(Shell *shell, void *path) {
    shell_close(shell);
    launch_saved(shell, ((const Path *)path)->text);
    return NEVER;
}

/* The run that is being played may be the same one, and holds its files until the shell is swept.
 * A screen is advanced after that, and before anything is drawn. */
static void continue_kept(Shell *shell, const void *kept) {
    static const ScreenType type = {.advance = launch};
    shell_close_down_to(shell, 1);
    *(Path *)shell_open(shell, &type, sizeof(Path)) = *(const Path *)kept;
}

static void open_save(Shell *shell, const char *path) {
    Path kept;
    Error error;
    /* This waits for the run that is being played, whose save the file is compared with. */
    (void)shell_is_unsaved(shell, &error);
    if (!arrival_keep_save(path, &kept, &error))
        dialog_tell(shell, "That run cannot be continued", error.message);
    else if (!leave_ask_if_unsaved(shell, continue_kept, &kept, sizeof kept))
        continue_kept(shell, &kept);
}

static void open_recording(Shell *shell, const char *path) {
    Error error;
    Replay *replay = replay_open(path, &error);
    if (replay)
        viewer_open(shell, replay);
    else
        dialog_tell(shell, "That run cannot be watched", error.message);
}

void opening_file(Shell *shell, const char *path) {
    ArrivalKind kind = arrival_kind(path);
    if (kind == ARRIVAL_SAVE)
        open_save(shell, path);
    else if (kind == ARRIVAL_RECORDING)
        open_recording(shell, path);
    else
        launch_game(shell, (GameSetup){.seed = fresh_seed()}, path);
}

#include "ui/screens/replay/jumps.h"

#include "ui/shell/dialog.h"
#include "ui/shell/keypad.h"

typedef struct {
    Replay *replay;
    void (*jumped)(Shell *shell, void *viewer);
    void *viewer;
} Jumps;

static void finish(Shell *shell, const Jumps *jumps) {
    shell_close(shell);
    jumps->jumped(shell, jumps->viewer);
}

static void go_to_turn(Shell *shell, void *state, uint64_t turn) {
    const Jumps *jumps = state;
    replay_seek_turn(jumps->replay, (int)turn);
    finish(shell, jumps);
}

static void go_to_floor(Shell *shell, void *state, uint64_t depth) {
    const Jumps *jumps = state;
    replay_seek_floor(jumps->replay, (int)depth);
    finish(shell, jumps);
}

static void ask_turn(Choice choice) {
    Jumps *jumps = choice.state;
    uint64_t last = (uint64_t)replay_last_turn(jumps->replay);
    keypad_open(choice.shell, (NumberRequest){"Jump to turn", 0, last, go_to_turn, jumps});
}

static void ask_floor(Choice choice) {
    Jumps *jumps = choice.state;
    uint64_t last = (uint64_t)replay_last_floor(jumps->replay);
    keypad_open(choice.shell, (NumberRequest){"Jump to floor", 1, last, go_to_floor, jumps});
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    const Jumps *jumps = state;
    Menu *menu = &dialog->menu;
    dialog_set_heading(dialog, shell, "ui/eye", "Replay");
    menu_add(menu, (MenuRow){.label = "Jump to a turn", .choose = ask_turn});
    if (replay_last_floor(jumps->replay) > 1)
        menu_add(menu, (MenuRow){.label = "Jump to a floor", .choose = ask_floor});
    menu_add(
        menu,
        (MenuRow){.label = "From the start", .index = ACTION_FIRST, .choose = dialog_pass_down});
    menu_add(menu,
             (MenuRow){.label = "To the end", .index = ACTION_LAST, .choose = dialog_pass_down});
}

void jumps_open(Shell *shell, Replay *replay, void (*jumped)(Shell *shell, void *viewer),
                void *viewer) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill};
    Jumps *jumps = dialog_open(shell, &type, sizeof *jumps);
    *jumps = (Jumps){replay, jumped, viewer};
}

#include "ui/screens/pause.h"

#include "ui/screens/leave.h"
#include "ui/screens/settings.h"
#include "ui/screens/watch.h"
#include "ui/shell/dialog.h"

#include <inttypes.h>

typedef struct {
    Session *session;
    bool watching;
} Pause;

static void add_action(Menu *menu, const Shell *shell, Action action, const char *label) {
    menu_add(menu, (MenuRow){.label = label,
                             .value = input_label(shell->input, action).text,
                             .shortcut = action,
                             .index = (int)action,
                             .choose = dialog_pass_down});
}

static void go_to_title(Choice choice) {
    leave_for_title(choice.shell, ((Pause *)choice.state)->session);
}

static void go_to_desktop(Choice choice) {
    leave_for_desktop(choice.shell, ((Pause *)choice.state)->session);
}

static void hand_to_bot(Choice choice) {
    shell_close(choice.shell);
    watch_open(choice.shell, ((Pause *)choice.state)->session, BOT_CAREFUL);
}

static void add_helps(Menu *menu, const Shell *shell, const Pause *pause) {
    const View *view = run_view(pause->session->run);
    add_action(menu, shell, ACTION_HINT, "Hint (unranks the run)");
    if (!pause->watching)
        menu_add(menu, (MenuRow){.label = "Let the bot play (unranks)", .choose = hand_to_bot});
    add_action(menu, shell, ACTION_REVEAL,
               view->revealed ? "Hide the dungeon again" : "Reveal the dungeon (unranks)");
    if (view->source == SOURCE_FILE)
        add_action(menu, shell, ACTION_RELOAD, "Reload the level");
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    const Pause *pause = state;
    Menu *menu = &dialog->menu;
    Summary summary = run_summary(pause->session->run);
    text_format(dialog->title, sizeof dialog->title, "%s, seed %" PRIu64,
                summary_text(&summary).game, summary.seed);
    menu_add(menu, (MenuRow){.label = "Resume", .choose = dialog_dismiss});
    add_action(menu, shell, ACTION_HELP, "Help");
    add_action(menu, shell, ACTION_LOG, "Message log");
    if (summary.mode == MODE_EXPEDITION)
        add_action(menu, shell, ACTION_JOURNAL, "Journal");
    menu_add(menu, (MenuRow){.label = "Settings", .open = settings_open});
    add_action(menu, shell, ACTION_SCREENSHOT, "Screenshot");
    add_helps(menu, shell, pause);
    if (summary.mode != MODE_ROOMS)
        add_action(menu, shell, ACTION_GIVE_UP, "Give up");
    add_action(menu, shell, ACTION_QUIT, "End this run");
    menu_add(menu, (MenuRow){.label = "Save and go to the title", .choose = go_to_title});
    menu_add(menu, (MenuRow){.label = "Save and leave", .choose = go_to_desktop});
}

void pause_open(Shell *shell, Session *session) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill};
    bool watching = shell_top(shell).type->context == INPUT_WATCH;
    Pause *pause = dialog_open(shell, &type, sizeof *pause);
    *pause = (Pause){session, watching};
}

#include "ui/screens/play/pause.h"

#include "ui/screens/codex/codex.h"
#include "ui/screens/play/leave.h"
#include "ui/screens/play/watch.h"
#include "ui/screens/settings/settings.h"
#include "ui/screens/shared/exchange.h"
#include "ui/screens/shared/help.h"
#include "ui/screens/shared/help_deep.h"
#include "ui/screens/shared/result.h"
#include "ui/shell/dialog.h"

typedef struct {
    Session *session;
    bool watching;
    int screens_beneath;
    bool saved;
} Pause;

/* Closes the menus, and presses the row's key for the player. */
static void press_key(Choice choice) {
    const Pause *pause = choice.state;
    if (choice.index == ACTION_HINT || choice.index == ACTION_REVEAL)
        pause->session->accepts_help = true; /* their menu has said what they cost */
    shell_close_down_to(choice.shell, pause->screens_beneath);
    shell_press(choice.shell, (Press){.action = (Action)choice.index});
}

static void add_action(Menu *menu, const Shell *shell, Action action, const char *label,
                       const char *detail) {
    menu_add(menu, (MenuRow){.label = label,
                             .detail = detail,
                             .value = menu_key_label(shell, action).text,
                             .shortcut = action,
                             .index = (int)action,
                             .choose = press_key});
}

static void hand_to_bot(Choice choice) {
    const Pause *pause = choice.state;
    shell_close_down_to(choice.shell, pause->screens_beneath);
    watch_open(choice.shell, pause->session, BOT_CAREFUL);
}

static void fill_assistance(Shell *shell, void *state, Dialog *dialog) {
    const Pause *pause = state;
    Menu *menu = &dialog->menu;
    bool revealed = run_view(pause->session->run)->revealed;
    dialog_set_heading(dialog, shell, "ui/eye", "Assistance");
    page_text(&dialog->page, COLOUR_MUTED,
              "A run that uses any of these is left out of the best scores.");
    add_action(menu, shell, ACTION_HINT, "Show the bot's move", NULL);
    if (!pause->watching)
        menu_add(menu, (MenuRow){.label = "Let the bot play", .choose = hand_to_bot});
    add_action(menu, shell, ACTION_REVEAL,
               revealed ? "Hide the dungeon again" : "Reveal the dungeon", NULL);
}

static void open_assistance(Choice choice) {
    static const DialogType type = {
        .width = DIALOG_NARROW, .question = QUESTION_ASKED, .fill = fill_assistance};
    Pause *pause = dialog_open(choice.shell, &type, sizeof *pause);
    *pause = *(Pause *)choice.state;
}

static void fill_vows(Shell *shell, void *state, Dialog *dialog) {
    dialog_set_heading(dialog, shell, "ui/vow", "Vows in force");
    help_list_vows(&dialog->page, shell, *(const Vows *)state);
}

static void open_vows(Choice choice) {
    static const DialogType type = {.width = DIALOG_WIDE, .fill = fill_vows};
    Vows vows = session_view(((const Pause *)choice.state)->session)->vows;
    *(Vows *)dialog_open(choice.shell, &type, sizeof vows) = vows;
}

static void copy_link(Choice choice) {
    Summary summary = run_summary(((const Pause *)choice.state)->session->run);
    exchange_copy_link_to_run(choice.shell, &summary);
}

/* Opening this menu has brought it up to date. */
static void download_save(Choice choice) {
    exchange_download(choice.shell, run_save_path(((const Pause *)choice.state)->session->run));
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    Menu *menu = &dialog->menu;
    const Pause *pause = state;
    Summary summary = run_summary(pause->session->run);
    result_introduce(dialog, shell, &summary);
    if (!pause->saved)
        result_add_save_problem(&dialog->page, pause->session->run);
    menu_add(menu, (MenuRow){.label = "Resume",
                             .detail = pause->saved ? "The run is saved as you play."
                                                    : "Saving is tried again as you play.",
                             .choose = dialog_dismiss});
    add_action(menu, shell, ACTION_HELP, "Help", help_summary(shell));
    add_action(menu, shell, ACTION_LOG, "Message log", "What has happened so far.");
    if (story_of_view(session_view(((Pause *)state)->session)))
        add_action(menu, shell, ACTION_JOURNAL, "Journal", "The notes that you have found.");
    if (result_offer(&summary)->has->forecasts)
        menu_add(menu, (MenuRow){.label = "Codex",
                                 .detail = "What you have met, and the feats.",
                                 .open = codex_screen_open});
    if (session_view(pause->session)->vows)
        menu_add(menu, (MenuRow){.label = "Vows",
                                 .detail = "The rules that you swore to for this run.",
                                 .choose = open_vows});
    menu_add(menu, (MenuRow){.label = "Settings",
                             .detail = "Display, sound and keys.",
                             .open = settings_open});
    menu_add(menu, (MenuRow){.label = "Assistance",
                             .detail = "A hint, the bot, or the whole dungeon revealed.",
                             .choose = open_assistance});
    add_action(menu, shell, ACTION_SCREENSHOT, "Screenshot", "Saves a picture of the game.");
    exchange_add_link_row(menu, &summary, copy_link);
    exchange_add_row(menu, (MenuRow){.label = "Download the save",
                                     .detail = "It opens in another browser, or on a desktop.",
                                     .choose = download_save});
    if (summary.source == SOURCE_FILE)
        add_action(menu, shell, ACTION_RELOAD, "Reload the level",
                   "Starts again from the file as it is now, in place of this run.");
    menu_add(menu, (MenuRow){.label = "Save and go to the title",
                             .detail = pause->saved ? "Continue takes the run up again."
                                                    : "It asks first if saving still fails.",
                             .open = leave_for_title});
    if (result_offer(&summary)->has->giving_up)
        add_action(menu, shell, ACTION_GIVE_UP, "Give up",
                   "The hero dies, and it counts as a death.");
    add_action(menu, shell, ACTION_QUIT, "Quit", "Save and leave, or end this run for good.");
}

void pause_open(Shell *shell, Session *session) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill};
    Pause pause = {session, shell_top(shell).type->context == INPUT_WATCH, shell->screens.count,
                   run_is_saved(session->run)};
    Pause *state = dialog_open(shell, &type, sizeof pause);
    *state = pause;
}

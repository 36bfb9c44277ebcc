#include "ui/screens/ending.h"

#include "store/fresh_seed.h"
#include "ui/screens/launch.h"
#include "ui/screens/result.h"
#include "ui/screens/viewer.h"

enum { LAST_TURNS = 20, LAST_WORDS = 3 };

typedef struct {
    Session *session;
    Summary summary;
} Ending;

static void play_another(Choice choice) {
    launch_again(choice.shell, &((Ending *)choice.state)->summary, fresh_seed());
}

static void play_same_seed(Choice choice) {
    const Summary *summary = &((Ending *)choice.state)->summary;
    launch_again(choice.shell, summary, summary->seed);
}

static void watch_last_turns(Choice choice) {
    Error error;
    Replay *replay = run_replay(((Ending *)choice.state)->session->run, &error);
    if (!replay) {
        dialog_tell(choice.shell, "There is no recording", error.message);
        return;
    }
    replay_seek_turn(replay, replay_last_turn(replay) - LAST_TURNS);
    viewer_open(choice.shell, replay);
}

static void copy_result(Choice choice) {
    result_copy(choice.shell, &((Ending *)choice.state)->summary);
}

static const char *headline(const View *view) {
    static const char *const victories[MODE_COUNT] = {[MODE_EXPEDITION] = "The bottom of the well",
                                                      [MODE_CAVERN] = "Daylight at last",
                                                      [MODE_ROOMS] = "The stairs, and the loot"};
    if (view->state != STATE_WON)
        return view->state == STATE_DEAD ? "The lantern goes out" : "You turn back";
    return view->source == SOURCE_TUTORIAL ? "You are ready" : victories[view->mode];
}

static void add_last_words(Page *page, const Log *log) {
    int first = log->count > LAST_WORDS ? log->count - LAST_WORDS : 0;
    if (log->count > 0)
        page_heading(page, "At the last");
    for (int i = first; i < log->count; i++)
        page_text(page, log->items[i].colour, log->items[i].text);
}

static void add_choices(Menu *menu, const Summary *summary) {
    bool tutorial = summary->source == SOURCE_TUTORIAL;
    if (tutorial && summary->state == STATE_WON)
        menu_add(menu, (MenuRow){.label = "Begin an Expedition", .open = launch_expedition});
    if (!tutorial)
        menu_add(menu, (MenuRow){.label = "Another game", .choose = play_another});
    menu_add(menu, (MenuRow){.label = tutorial ? "The tutorial again" : "The same seed again",
                             .choose = play_same_seed});
    menu_add(menu, (MenuRow){.label = "Watch the last 20 turns", .choose = watch_last_turns});
    menu_add(menu, (MenuRow){.label = "Copy the result", .choose = copy_result});
    menu_add(menu, (MenuRow){.label = "Title menu", .open = launch_title});
    menu_add(menu, (MenuRow){.label = "Leave", .shortcut = ACTION_QUIT, .open = shell_close_all});
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    const Ending *ending = state;
    const View *view = session_view(ending->session);
    dialog_set_title(dialog, headline(view));
    dialog->icon = result_icon(shell, &ending->summary);
    page_text(&dialog->page, COLOUR_TEXT, view->ending);
    page_gap(&dialog->page);
    result_add_facts(&dialog->page, shell, &ending->summary);
    if (view->state == STATE_DEAD)
        add_last_words(&dialog->page, &ending->session->log);
    add_choices(&dialog->menu, &ending->summary);
}

/* These keys belong to the game beneath, so that a level's maker can go straight on. */
static bool take_press(Shell *shell, void *state, Dialog *dialog, Press press) {
    (void)state;
    (void)dialog;
    if (press.action != ACTION_RELOAD && press.action != ACTION_LOG)
        return false;
    dialog_pass_down((Choice){.shell = shell, .index = (int)press.action});
    return true;
}

void ending_open(Shell *shell, Session *session) {
    static const DialogType type = {
        .width = DIALOG_WIDE, .menu_width = 170, .fill = fill, .press = take_press};
    Ending *ending = dialog_open(shell, &type, sizeof *ending);
    *ending = (Ending){session, run_summary(session->run)};
}

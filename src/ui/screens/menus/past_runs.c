#include "ui/screens/menus/past_runs.h"

#include "base/number.h"
#include "store/runs/history_list.h"
#include "store/runs/summary_text.h"
#include "ui/screens/play/launch.h"
#include "ui/screens/replay/viewer.h"
#include "ui/screens/shared/course.h"
#include "ui/screens/shared/exchange.h"
#include "ui/screens/shared/result.h"

/* NULL, once the player has been told why. */
static Replay *open_recording(Choice choice, const char *refusal) {
    Path path;
    Error error;
    Replay *replay = NULL;
    if (history_recording_path(choice.state, &path, &error))
        replay = replay_open(path.text, &error);
    if (!replay)
        dialog_tell(choice.shell, refusal, error.message);
    return replay;
}

static void watch(Choice choice) {
    Replay *replay = open_recording(choice, "That run cannot be watched");
    if (replay)
        viewer_open(choice.shell, replay);
}

static void plot(Choice choice) {
    Replay *replay = open_recording(choice, "That run cannot be plotted");
    if (replay)
        course_open(choice.shell, recap_read(replay), result_offer(choice.state));
    replay_close(replay);
}

static void play_again(Choice choice) {
    const Summary *summary = choice.state;
    launch_again(choice.shell, summary, summary->seed);
}

static void copy_result(Choice choice) {
    result_copy(choice.shell, choice.state);
}

static void copy_link(Choice choice) {
    exchange_copy_link_to_run(choice.shell, choice.state);
}

static void download(Choice choice) {
    Path path;
    Error error;
    if (history_recording_path(choice.state, &path, &error))
        exchange_download(choice.shell, path.text);
    else
        shell_toast(choice.shell, "%s", error.message);
}

static void fill_one(Shell *shell, void *state, Dialog *dialog) {
    const Summary *summary = state;
    dialog_set_title(dialog, summary_text(summary).date);
    dialog->icon = result_icon(shell, summary);
    result_add_facts(&dialog->page, shell, summary);
    result_add_bag(&dialog->page, shell, summary);
    menu_add(&dialog->menu, (MenuRow){.label = "Watch it", .choose = watch});
    menu_add(&dialog->menu, (MenuRow){.label = "Play this seed again", .choose = play_again});
    menu_add(&dialog->menu, (MenuRow){.label = "The course of the run", .choose = plot});
    menu_add(&dialog->menu, (MenuRow){.label = "Copy the result", .choose = copy_result});
    exchange_add_link_row(&dialog->menu, summary, copy_link);
    exchange_add_row(&dialog->menu,
                     (MenuRow){.label = "Download the recording", .choose = download});
}

/* Each game's best scores are a list too, and come after this one. */
enum { LIST_RECENT };
static const struct {
    const char *title;
    Mode mode;
    Well well;
} lists[] = {
    [LIST_RECENT] = {.title = "All runs, newest first"},
    {"Best of the Deep Well", MODE_EXPEDITION, WELL_DEEP},
    {"Best of the Village Well", MODE_EXPEDITION, WELL_VILLAGE},
    {"Best of Cavern", .mode = MODE_CAVERN},
    {"Best of Rooms", .mode = MODE_ROOMS},
};
/* A menu makes all its rows at each key, so a long list comes in pages. */
enum { PAGE_ROWS = 100 };

typedef struct {
    History history;
    int list, page;
    PastRuns listed;
} Browser;

static int page_count(const Browser *past) {
    return (past->listed.count + PAGE_ROWS - 1) / PAGE_ROWS;
}

static void pick(Choice choice) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill_one};
    const Browser *past = choice.state;
    Summary summary;
    Error error;
    if (history_read(&past->history, past->listed.items[choice.index], &summary, &error))
        *(Summary *)dialog_open(choice.shell, &type, sizeof summary) = summary;
    else
        dialog_tell(choice.shell, "That run cannot be opened", error.message);
}

static void change_list(Choice choice) {
    Browser *past = choice.state;
    past->list = choice_cycle(choice, past->list, COUNT_OF(lists));
    past->page = 0;
    ARRAY_FREE(past->listed);
    past->listed = past->list == LIST_RECENT ? history_newest(&past->history)
                                             : history_best(&past->history, lists[past->list].mode,
                                                            lists[past->list].well);
}

static void change_page(Choice choice) {
    Browser *past = choice.state;
    past->page = choice_cycle(choice, past->page, page_count(past));
}

static void add_row(Menu *menu, const Shell *shell, const Browser *past, int index) {
    Summary summary = history_brief(past->listed.items[index]);
    SummaryText text = summary_text(&summary);
    char label[3 * LINE_SIZE] = "";
    char score[LINE_SIZE];
    if (past->list != LIST_RECENT)
        text_format(label, sizeof label, "%d. ", index + 1);
    text_append(label, sizeof label, "%s, %s", text.game, text.outcome);
    text_format(score, sizeof score, "%s%s%d", text.marks, text.marks[0] ? "    " : "",
                summary.score);
    menu_add(menu, (MenuRow){.label = label,
                             .value = score,
                             .icon = result_icon(shell, &summary),
                             .outside_text = true,
                             .index = index,
                             .choose = pick});
}

static void add_page(Menu *menu, const Shell *shell, const Browser *past) {
    int first = past->page * PAGE_ROWS;
    int end = min_of(first + PAGE_ROWS, past->listed.count);
    char range[LINE_SIZE];
    text_format(range, sizeof range, "%d to %d of %d", first + 1, end, past->listed.count);
    if (page_count(past) > 1)
        menu_add(menu, (MenuRow){.label = "Page", .value = range, .adjust = change_page});
    for (int i = first; i < end; i++)
        add_row(menu, shell, past, i);
}

static void fill_list(Shell *shell, void *state, Dialog *dialog) {
    const Browser *past = state;
    dialog_set_heading(dialog, shell, "ui/gold", "History and best scores");
    if (past->history.warning.message[0])
        page_text(&dialog->page, COLOUR_WARNING, past->history.warning.message);
    menu_add(&dialog->menu,
             (MenuRow){.label = "Show", .value = lists[past->list].title, .adjust = change_list});
    add_page(&dialog->menu, shell, past);
    if (past->listed.count == 0)
        menu_add(&dialog->menu,
                 (MenuRow){.label = past->list == LIST_RECENT
                                        ? "No run has ended yet."
                                        : "None yet: only an unaided first try at a seed counts."});
}

static void destroy(void *state) {
    Browser *past = state;
    ARRAY_FREE(past->listed);
    history_close(&past->history);
}

void past_runs_open(Shell *shell) {
    static const DialogType type = {
        .width = DIALOG_WIDE, .least_height = 216, .fill = fill_list, .destroy = destroy};
    Browser *past = dialog_open(shell, &type, sizeof *past);
    past->history = history_open();
    past->listed = history_newest(&past->history);
}

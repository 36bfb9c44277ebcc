#include "ui/screens/play/ending.h"

#include "base/number.h"
#include "engine/content/story.h"
#include "engine/describe.h"
#include "store/runs/history_list.h"
#include "store/runs/ladder.h"
#include "store/runs/seeds.h"
#include "store/runs/summary_text.h"
#include "system/host.h"
#include "ui/screens/codex/codex.h"
#include "ui/screens/play/ending_banner.h"
#include "ui/screens/play/launch.h"
#include "ui/screens/play/leave.h"
#include "ui/screens/play/new_game.h"
#include "ui/screens/puzzles/puzzling.h"
#include "ui/screens/replay/viewer.h"
#include "ui/screens/shared/course.h"
#include "ui/screens/shared/exchange.h"
#include "ui/screens/shared/portrait.h"
#include "ui/screens/shared/recap.h"
#include "ui/screens/shared/result.h"

enum { LAST_TURNS = 20, LAST_WORDS = 3 };
/* The recording of a larger map takes too long to read through. */
enum { MOST_CELLS_RECAPPED = 100 * 100 };

typedef struct {
    Session *session;
    Summary summary;
    Recap recap;
    int place; /* among the best scores, from 1; 0 if it is not ranked */
    bool saved;
    const WayOut *way_out; /* as of the last filling: NULL while it is being looked for */
} Ending;

static void play_another(Choice choice) {
    launch_again(choice.shell, &((Ending *)choice.state)->summary, fresh_seed());
}

static void play_next_vow(Choice choice) {
    Summary next = ((Ending *)choice.state)->summary;
    next.vows = vows_first(ladder_opened_by(&next));
    launch_again(choice.shell, &next, fresh_seed());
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
    viewer_open_slowly(choice.shell, replay);
}

static void play_way_out(Choice choice) {
    Session *session = ((Ending *)choice.state)->session;
    Game *game = run_pose_way_out(session->run, pondering_way_out(session->inquest));
    puzzling_open(choice.shell, run_create_for(game), (Attempt){.kind = ATTEMPT_WAY_OUT});
}

static void open_course(Choice choice) {
    const Ending *ending = choice.state;
    course_open(choice.shell, recap_copy(&ending->recap), result_offer(&ending->summary));
}

static void copy_result(Choice choice) {
    result_copy(choice.shell, &((Ending *)choice.state)->summary);
}

static void open_log(Choice choice) {
    log_open(choice.shell, &((Ending *)choice.state)->session->log);
}

/* The lines of loot get their pictures. */
static Sprite icon_of_line(const Shell *shell, const View *view, const char *line) {
    for (int slot = 0; slot < view->hero.bag_count; slot++)
        if (strcmp(line, describe_item(view->mode, view->hero.bag[slot]).title) == 0)
            return sheet_item(painter_sheet(shell->painter), view->hero.bag[slot].kind);
    if (strstr(line, "Gold: ") == line)
        return shell_sprite(shell, "ui/gold");
    return strstr(line, "Notes: ") == line ? shell_sprite(shell, "ui/note") : (Sprite){0};
}

static bool has_line(const Passage *passage, const char *line) {
    return passage->title &&
           (strcmp(line, passage->title) == 0 || strcmp(line, passage->text) == 0);
}

/* NULL unless that line of the ending is the title or the text of a passage. */
static const Passage *passage_with(const View *view, const char *line) {
    const Story *story = story_of_view(view);
    if (!story)
        return NULL;
    for (int note = 0; note < story->note_count; note++)
        if (has_line(&story->notes[note], line))
            return &story->notes[note];
    const Passage *ending = story_ending(story, &view->hero);
    return has_line(ending, line) ? ending : NULL;
}

static void add_opened_vow(Page *page, const Shell *shell, const Summary *summary) {
    int opened = ladder_opened_by(summary);
    if (opened == 0)
        return;
    page_add(page, (Paragraph){.colour = COLOUR_ACCENT},
             "This win opens a vow to the %s:", hero_info(summary->hero.kind)->name);
    portrait_add_vow(page, shell, (Vow)(opened - 1), COLOUR_TEXT);
}

static void add_ending(Page *page, const Shell *shell, const View *view) {
    char lines[ENDING_SIZE];
    text_copy(lines, sizeof lines, view->ending + banner_ending_length(view));
    bool after_passage = false;
    for (char *rest = lines; *(rest += strspn(rest, "\n"));) {
        const char *line = rest;
        rest += strcspn(rest, "\n");
        if (*rest)
            *rest++ = '\0';
        const Passage *passage = passage_with(view, line);
        if (after_passage && !passage)
            page_gap(page);
        after_passage = passage != NULL;
        if (passage && strcmp(line, passage->title) == 0)
            page_heading(page, line);
        else
            page_add(page, (Paragraph){.icon = icon_of_line(shell, view, line)}, "%s", line);
    }
}

static void add_last_words(Page *page, const Log *log, int turn) {
    int first = max_of(0, log->count - LAST_WORDS);
    while (first < log->count && log->items[first].turn <= turn - LAST_WORDS)
        first++;
    if (first < log->count)
        page_heading(page, "At the last");
    for (int i = first; i < log->count; i++)
        page_text(page, log->items[i].colour, log->items[i].text);
}

static void tell_way_out(Page *page, const WayOut *way_out) {
    char text[LINE_SIZE] = "Looking for a way out…";
    if (way_out)
        way_out_tell(way_out, text, sizeof text);
    page_text(page, way_out && way_out->found ? COLOUR_ACCENT : COLOUR_MUTED, text);
    page_gap(page);
}

static void copy_link(Choice choice) {
    exchange_copy_link_to_run(choice.shell, &((const Ending *)choice.state)->summary);
}

static void add_choices(Menu *menu, const Ending *ending) {
    const Summary *summary = &ending->summary;
    bool tutorial = result_offer(summary)->teaches;
    if (tutorial && summary->state == STATE_WON)
        menu_add(menu, (MenuRow){.label = "Begin an Expedition", .open = new_game_open});
    if (!tutorial)
        menu_add(menu, (MenuRow){.label = "Another game", .choose = play_another});
    /* The row is there from the first, so that the others do not move under the cursor. */
    if (ending->session->inquest)
        menu_add(menu, (MenuRow){.label = "Play the way out",
                                 .choose = ending->way_out && ending->way_out->found ? play_way_out
                                                                                     : NULL});
    if (ladder_opened_by(summary) > 0)
        menu_add(menu, (MenuRow){.label = "Take the next vow", .choose = play_next_vow});
    menu_add(menu, (MenuRow){.label = tutorial ? "The tutorial again" : "The same seed again",
                             .choose = play_same_seed});
    menu_add(menu, (MenuRow){.label = "Watch the last 20 turns", .choose = watch_last_turns});
    if (ending->recap.chapters.count > 0)
        menu_add(menu, (MenuRow){.label = "The course of the run", .choose = open_course});
    if (result_offer(summary)->has->forecasts)
        menu_add(menu, (MenuRow){.label = "Codex", .open = codex_screen_open});
    menu_add(menu, (MenuRow){.label = "Copy the result", .choose = copy_result});
    exchange_add_link_row(menu, summary, copy_link);
    menu_add(menu, (MenuRow){.label = "Message log", .shortcut = ACTION_LOG, .choose = open_log});
    menu_add(menu, (MenuRow){.label = "Title menu", .open = leave_for_title});
    if (!host_is_page())
        menu_add(
            menu,
            (MenuRow){.label = "Quit the game", .shortcut = ACTION_QUIT, .open = leave_window});
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    Ending *ending = state;
    Pondering *inquest = ending->session->inquest;
    ending->way_out = inquest ? pondering_way_out(inquest) : NULL;
    const View *view = session_view(ending->session);
    SummaryText text = summary_text(&ending->summary);
    result_set_title(dialog, &ending->summary);
    if (!ending->saved)
        result_add_save_problem(&dialog->page, ending->session->run);
    if (inquest)
        tell_way_out(&dialog->page, ending->way_out);
    add_opened_vow(&dialog->page, shell, &ending->summary);
    result_add_score(&dialog->page, shell, &ending->summary);
    result_add_route(&dialog->page, shell, &ending->summary);
    add_ending(&dialog->page, shell, view);
    portrait_add_blessings(&dialog->page, shell, &view->hero);
    portrait_add_vows(&dialog->page, shell, view->vows);
    feat_news_tell(&ending->session->feats, shell, ending->session->run, &dialog->page);
    if (view->state == STATE_DEAD)
        add_last_words(&dialog->page, &ending->session->log, view->turn);
    recap_tell(&ending->recap, view_prospectus(view), &dialog->page);
    if (text.marks[0]) {
        page_gap(&dialog->page);
        page_add(&dialog->page, (Paragraph){.colour = COLOUR_MUTED}, "Not ranked: %s.", text.marks);
    }
    add_choices(&dialog->menu, ending);
}

static void draw_banner(Shell *shell, void *state, Rect area) {
    const Ending *ending = state;
    banner_draw(shell, area, session_view(ending->session), &ending->summary, ending->place);
}

static int advance(Shell *shell, void *state) {
    enum { POLL_MS = 50 };
    const Ending *ending = state;
    if (!ending->session->inquest || ending->way_out)
        return NEVER;
    shell->stale |= pondering_is_done(ending->session->inquest);
    return POLL_MS;
}

static void destroy(void *state) {
    Ending *ending = state;
    recap_free(&ending->recap);
}

/* Empty for a run that has no recording, of which the player has been warned. */
static Recap read_recap(Session *session) {
    const View *view = session_view(session);
    Error error;
    Replay *replay = NULL;
    if (view->width * view->height <= MOST_CELLS_RECAPPED)
        replay = run_replay(session->run, &error);
    if (!replay)
        return (Recap){0};
    Recap recap = recap_read(replay);
    replay_close(replay);
    return recap;
}

static int place_among_best(const Summary *summary) {
    if (!summary_is_ranked(summary))
        return 0;
    History history = history_open();
    int place = history_place(&history, summary);
    history_close(&history);
    return place;
}

void ending_open(Shell *shell, Session *session) {
    static const DialogType type = {.width = DIALOG_WIDE,
                                    .menu_width = 160,
                                    .banner_height = BANNER_HEIGHT,
                                    .upright_banner_height = TALL_BANNER_HEIGHT,
                                    .sideways_banner_height = BANNER_HEIGHT,
                                    .passes_down = ACTION_RELOAD,
                                    .fill = fill,
                                    .draw_banner = draw_banner,
                                    .advance = advance,
                                    .destroy = destroy};
    Ending *ending = dialog_open(shell, &type, sizeof *ending);
    Summary summary = run_summary(session->run);
    session->ending_shown = true;
    *ending = (Ending){session,
                       summary,
                       read_recap(session),
                       place_among_best(&summary),
                       shell->at_rest || run_is_saved(session->run),
                       NULL};
    if (shell->at_rest && session->inquest)
        pondering_wait(session->inquest);
}

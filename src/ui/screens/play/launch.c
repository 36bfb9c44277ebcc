#include "ui/screens/play/launch.h"

#include "store/levels/level_file.h"
#include "system/places.h"
#include "ui/screens/play/leave.h"
#include "ui/screens/play/play.h"
#include "ui/screens/puzzles/puzzling.h"
#include "ui/shell/dialog.h"

static const char *file_name(const char *path) {
    return level_file_is_code(path) ? path : path_name(path);
}

static void log_warnings(Shell *shell, Session *session, const char *path,
                         const Diagnostics *warnings) {
    char line[DIAGNOSTIC_LINE_SIZE];
    for (int i = 0; i < warnings->count; i++) {
        level_file_describe(file_name(path), &warnings->items[i], line, sizeof line);
        log_add(&session->log, 0, COLOUR_WARNING, line);
    }
    text_format(line, sizeof line, "This level has %d warning%s: see the message log (%s)",
                warnings->count, warnings->count == 1 ? "" : "s",
                input_label(shell->input, ACTION_LOG).text);
    session_warn(session, shell, line);
}

Session *launch_run(Shell *shell, Run *run, const char *level_path, const Diagnostics *warnings) {
    shell_close_down_to(shell, 1); /* all but the title */
    Session *session = view_is_puzzle(run_hero_view(run))
                           ? puzzling_open(shell, run, (Attempt){.kind = ATTEMPT_FILE})
                           : play_open(shell, run);
    Summary summary = run_summary(run);
    if (summary.turn == 0 && summary.marks.has[MARK_RETRY] && !shell->at_rest)
        shell_toast(shell, "This seed has been tried before, so this run is not ranked");
    if (level_path && warnings && warnings->count > 0)
        log_warnings(shell, session, level_path, warnings);
    return session;
}

static void tell_refusal(Shell *shell, const char *path, const Diagnostics *diagnostics) {
    char line[DIAGNOSTIC_LINE_SIZE] = "";
    for (int i = 0; i < diagnostics->count && !line[0]; i++)
        if (diagnostics->items[i].severity == SEVERITY_ERROR)
            level_file_describe(file_name(path), &diagnostics->items[i], line, sizeof line);
    dialog_tell(shell, "That level cannot be played", line);
}

static Run *create_run(Shell *shell, GameSetup setup, const char *path, Diagnostics *diagnostics) {
    Level level;
    if (!path)
        return run_create(setup);
    if (level_file_read(path, setup.seed, &level, diagnostics))
        return run_create_on(setup, &level);
    tell_refusal(shell, path, diagnostics);
    return NULL;
}

static void withdraw_tutorial_offer(Shell *shell) {
    if (shell->settings.tutorial_offered)
        return;
    shell->settings.tutorial_offered = true;
    shell_apply_settings(shell);
}

static Session *start(Shell *shell, GameSetup setup, const char *level_path, Run *replaced) {
    Diagnostics diagnostics = {0};
    Session *session = NULL;
    Storage storage = shell->next_storage;
    storage.level_path = level_path;
    storage.replaced = replaced;
    Error error;
    Run *run = create_run(shell, setup, level_path, &diagnostics);
    if (run && run_keep(run, storage, &error)) {
        session = launch_run(shell, run, level_path, &diagnostics);
        shell->next_storage = (Storage){.player_folder = storage.player_folder};
        withdraw_tutorial_offer(shell);
    } else if (run) {
        run_destroy(run);
        dialog_tell(shell, "The game cannot start", error.message);
    }
    ARRAY_FREE(diagnostics);
    return session;
}

Session *launch_trial(Shell *shell, const char *text, size_t length) {
    Diagnostics diagnostics = {0};
    GameSetup setup = {.seed = TRIAL_SEED};
    Session *session = NULL;
    Level level;
    if (level_parse(text, length, setup.seed, &level, &diagnostics))
        session =
            puzzling_open(shell, run_create_on(setup, &level), (Attempt){.kind = ATTEMPT_TRIAL});
    else
        tell_refusal(shell, "level", &diagnostics);
    ARRAY_FREE(diagnostics);
    return session;
}

typedef struct {
    GameSetup setup;
    bool has_level;
    Path level;
} Plan;

static void start_planned(Shell *shell, const void *state) {
    const Plan *plan = state;
    start(shell, plan->setup, plan->has_level ? plan->level.text : NULL, NULL);
}

Session *launch_game(Shell *shell, GameSetup setup, const char *level_path) {
    Plan plan = {setup, level_path != NULL, path_format("%s", level_path ? level_path : "")};
    if (leave_ask_if_unsaved(shell, start_planned, &plan, sizeof plan))
        return NULL;
    return start(shell, setup, level_path, NULL);
}

void launch_saved(Shell *shell, const char *save_path) {
    Error error;
    Run *run = run_continue((Storage){.player_folder = true, .save_path = save_path}, &error);
    if (run)
        session_cancel_pair(launch_run(shell, run, NULL, NULL), shell);
    else
        dialog_tell(shell, "That run cannot be continued", error.message);
}

void launch_again(Shell *shell, const Summary *summary, uint64_t seed) {
    GameSetup setup = summary_setup(summary);
    setup.seed = seed;
    launch_game(shell, setup,
                summary->source == SOURCE_FILE || summary->source == SOURCE_PUZZLE
                    ? summary->level_path
                    : NULL);
}

void launch_reload(Shell *shell, Session *session) {
    Summary summary = run_summary(session->run);
    Session *reloaded = start(shell, summary_setup(&summary), summary.level_path, session->run);
    if (!reloaded)
        return;
    /* A level's maker wants to see the same part of it again. */
    reloaded->host.whole_level = session->host.whole_level;
    if (run_view(session->run)->revealed)
        session_toggle_reveal(reloaded, shell);
    if (!reloaded->warning.message[0])
        shell_toast(shell, "Reloaded %s", file_name(summary.level_path));
}

#include "ui/start.h"

#include "ui/screens/editor/editor.h"
#include "ui/screens/menus/title.h"
#include "ui/screens/play/launch.h"
#include "ui/screens/play/watch.h"
#include "ui/screens/puzzles/puzzling.h"
#include "ui/screens/replay/viewer.h"

static void play_keys(Shell *shell, Session *session, const char *keys) {
    for (; *keys && run_is_open(session->run); keys++) {
        if (!run_byte_is_key(*keys))
            continue;
        run_key(session->run, *keys);
        session_take_stock(session, shell);
    }
}

/* A last key that only the window has opens its screen, so that a screenshot can show any. */
static void open_last_key(Shell *shell, const char *keys) {
    static const char window_keys[] = "?mfijl";
    static const Action actions[] = {ACTION_HELP, ACTION_MAP,     ACTION_LOOK,
                                     ACTION_BAG,  ACTION_JOURNAL, ACTION_LOG};
    const char *found = keys[0] ? strchr(window_keys, keys[strlen(keys) - 1]) : NULL;
    if (found)
        shell_press(shell, (Press){.action = actions[found - window_keys]});
}

static void play_to_end(Shell *shell, Session *session, BotKind bot) {
    while (!session_is_over(session) &&
           session_view(session)->turn < bot_turn_cap(session_view(session))) {
        run_bot_step(session->run, bot);
        session_take_stock(session, shell);
    }
}

static bool start_run(Shell *shell, const WindowOptions *options, Error *error) {
    Storage storage = shell->next_storage;
    storage.level_path = options->level_path;
    storage.reveal = run_view(options->run)->revealed;
    shell->next_storage = (Storage){.player_folder = storage.player_folder};
    if (!options->resumed && !run_keep(options->run, storage, error)) {
        run_destroy(options->run);
        return false;
    }
    Session *session =
        options->puzzle ? puzzling_open(shell, options->run,
                                        (Attempt){.kind = ATTEMPT_NAMED, .name = *options->puzzle})
                        : launch_run(shell, options->run, options->level_path, options->warnings);
    if (options->keys)
        play_keys(shell, session, options->keys);
    if (!shell->at_rest)
        session_cancel_pair(session, shell);
    session->attempt.helped = options->autoplay;
    if (options->autoplay && shell->at_rest)
        play_to_end(shell, session, options->bot);
    else if (options->autoplay && view_is_puzzle(session_view(session)) &&
             run_is_open(session->run))
        puzzling_show_answer(shell, session);
    else if (options->autoplay && session->attempt.kind == ATTEMPT_NONE)
        watch_open(shell, session, options->bot);
    session->unread_notes = 0;
    host_show(&session->host, shell, run_view(session->run));
    if (options->keys && !options->autoplay)
        open_last_key(shell, options->keys);
    return true;
}

static bool start_replay(Shell *shell, const char *path, Error *error) {
    Replay *replay = replay_open(path, error);
    if (replay)
        viewer_open(shell, replay);
    return replay != NULL;
}

bool start_screens(Shell *shell, const WindowOptions *options, Error *error) {
    shell->next_storage = (Storage){.player_folder = !options->screenshot_path,
                                    .save_path = options->save_path,
                                    .record_path = options->record_path};
    title_open(shell);
    if (options->edit)
        return editor_open(shell, options->level_path, error);
    if (options->run)
        return start_run(shell, options, error);
    return !options->replay_path || start_replay(shell, options->replay_path, error);
}

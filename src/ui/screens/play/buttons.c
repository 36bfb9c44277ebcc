#include "ui/screens/play/buttons.h"

#include "ui/screens/play/advice.h"
#include "ui/screens/puzzles/puzzling.h"

#include <ctype.h>

static ActionButtons hints_of(const Shell *shell, const Session *session, const char *move_keys) {
    const View *view = session_view(session);
    if (view_is_puzzle(view))
        return puzzling_buttons(shell, session, move_keys);
    const char *map = session->host.whole_level ? "Close map" : "Map";
    if (view->state != STATE_PLAYING)
        return (ActionButtons){{
            {.action = ACTION_LOOK, .label = "Look"},
            {.action = ACTION_MAP, .label = map},
            {.action = ACTION_REVEAL, .label = "Reveal"},
            {.action = ACTION_LOG, .label = "Log"},
            {.action = ACTION_MENU, .label = "Result"},
        }};
    const Features *has = view_has(view);
    return (ActionButtons){{
        {.label = "Move", .key = move_keys},
        {.action = ACTION_WAIT, .label = "Wait"},
        {.action = ACTION_PREVIEW, .label = has->forecasts ? "Preview" : NULL},
        {.action = ACTION_EXPLORE, .label = "Explore"},
        {.action = ACTION_POTION, .label = has->potions ? "Potion" : NULL},
        {.action = ACTION_BAG, .label = has->loot ? "Bag" : NULL},
        {.action = ACTION_LOOK, .label = "Look"},
        {.action = ACTION_MAP, .label = map},
        {.action = ACTION_HINT, .label = "Hint"},
        {.action = ACTION_RELOAD, .label = session->attempt.kind == ATTEMPT_TRIAL ? "Edit" : NULL},
        {.action = ACTION_HELP, .label = "Help"},
        {.action = ACTION_MENU, .label = "Menu"},
    }};
}

static const char *label_if(bool shown, const char *label) {
    return shown ? label : NULL;
}

/* No more than seven commands and three in the corner fit the smallest phone. */
static ActionButtons deck_of(const Session *session, bool offers_wait, const char *hero_move) {
    const View *view = session_view(session);
    bool puzzle = view_is_puzzle(view);
    bool playing = !session_is_over(session);
    bool open = run_is_open(session->run);
    bool trial = session->attempt.kind == ATTEMPT_TRIAL;
    bool swaps = advice_offers_swap(view);
    return (ActionButtons){{
        {.action = ACTION_HERO_MOVE, .label = label_if(playing && hero_move[0], hero_move)},
        {.action = ACTION_WAIT, .label = label_if(playing, "Wait"), .chosen = offers_wait},
        {.action = ACTION_EXPLORE, .label = label_if(playing && !puzzle, "Explore")},
        {.action = ACTION_UNDO, .label = label_if(puzzle && open, "Undo")},
        {.action = ACTION_RESTART, .label = label_if(puzzle, "Restart")},
        {.action = ACTION_LOOK, .label = "Look"},
        {.action = ACTION_BAG, .label = label_if(view_has(view)->loot && !swaps && !puzzle, "Bag")},
        {.action = ACTION_DROP, .label = label_if(swaps, "Swap"), .chosen = true},
        {.action = ACTION_HINT, .label = label_if(open, "Hint")},
        {.action = ACTION_REVEAL, .label = label_if(!playing && !puzzle, "Reveal")},
        {.action = ACTION_MAP, .label = "Map"},
        {.action = trial ? ACTION_RELOAD : ACTION_LOG, .label = trial ? "Edit" : "Log"},
        {.action = ACTION_MENU, .label = open ? "Menu" : "Result"},
    }};
}

ActionButtons play_buttons(const Shell *shell, const Session *session, bool offers_wait,
                           ButtonWords *words) {
    *words = (ButtonWords){.move_keys = host_move_keys(shell)};
    if (!scene_is_handheld(shell->painter))
        return hints_of(shell, session, words->move_keys.text);
    const char *move = hero_info(session_view(session)->hero.kind)->move;
    if (move)
        text_format(words->hero_move, sizeof words->hero_move, "%c%s", toupper(move[0]), move + 1);
    return deck_of(session, offers_wait, words->hero_move);
}

/* A run as the window shows it. Every turn goes through here, so that it is drawn, heard and
 * logged. The play screen owns the session, and the screens over it borrow it. */
#pragma once

#include "engine/content/prospectus.h"
#include "run/run.h"
#include "ui/screens/codex/feats.h"
#include "ui/screens/play/foresight.h"
#include "ui/screens/play/log.h"
#include "ui/screens/puzzles/attempt.h"
#include "ui/screens/shared/scene_host.h"

typedef struct {
    Run *run;
    Attempt attempt;    /* zeroed in an ordinary run */
    Pondering *inquest; /* from the hero's death; or NULL */
    SceneHost host;
    Log log;
    FeatNews feats;
    Foresight foresight;
    int unread_notes; /* a bit for each that has been found and not yet shown */
    bool ending_noted, ending_shown;
    bool accepts_help; /* the player knows that it costs the ranking */
    uint32_t stepped_at;

    /* As of the last step, to notice new danger. */
    int health;
    ARRAY(int) monster_ids;

    Error warning; /* on screen */
    uint32_t warning_ends;
} Session;

/* Takes over the run. */
void session_start(Session *session, Shell *shell, Run *run);
void session_free(Session *session);

/* The hero's own View, whatever the reveal shows. */
const View *session_view(const Session *session);
bool session_is_over(const Session *session);

void session_command(Session *session, Shell *shell, Command command);
/* For a key that plays no turn. */
void session_clear_notification(Session *session, Shell *shell);
/* The window has its own way to aim and drop, so half of a headless pair of keys is forgotten. */
void session_cancel_pair(Session *session, Shell *shell);
/* One step of exploring or travelling. */
void session_walk(Session *session, Shell *shell);
/* After any other call that stepped the run, call one of these. The second neither animates the
 * step nor sounds it. */
void session_stepped(Session *session, Shell *shell);
void session_take_stock(Session *session, Shell *shell);
void session_toggle_reveal(Session *session, Shell *shell);

/* Puts what a step or a wait would do in `options`, if there is anything to tell. */
void session_foresee(Session *session, Command command, SceneOptions *options);

/* Shows a warning over the map for a while. */
void session_warn(Session *session, Shell *shell, const char *text);
/* Collects warnings about saving, and returns the delay until it should be called again. */
int session_advance(Session *session, Shell *shell);
void session_draw(Session *session, Shell *shell, SceneOptions options,
                  const ActionButtons *buttons);

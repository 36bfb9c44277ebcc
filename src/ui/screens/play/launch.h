/* Starting games. Each takes the place of the one being played, which stays saved, or else the
 * player is asked. What goes wrong is told to the player, and leaves every screen as it was. */
#pragma once

#include "engine/levels/parse.h"
#include "ui/screens/play/session.h"

/* Takes over a run that is already kept. The level and its warnings may be NULL. */
Session *launch_run(Shell *shell, Run *run, const char *level_path, const Diagnostics *warnings);
/* `level_path` is NULL for a generated dungeon. Returns NULL on failure. */
Session *launch_game(Shell *shell, GameSetup setup, const char *level_path);
/* That of --solve and --check, so that a trial meets what the solver did. */
enum { TRIAL_SEED = 1 };
/* Unlike the others, it plays over the open screens, is not kept, and closes back to them. */
Session *launch_trial(Shell *shell, const char *text, size_t length);
void launch_saved(Shell *shell, const char *save_path);
/* The same kind of game as that one, with this seed. */
void launch_again(Shell *shell, const Summary *summary, uint64_t seed);
/* Reads the session's level file anew. The new run takes the place of an unfinished one. */
void launch_reload(Shell *shell, Session *session);

/* What the play screen does differently during an attempt. */
#pragma once

#include "ui/screens/play/session.h"

/* Each opens the play screen over the open ones. This takes over the run. */
Session *puzzling_open(Shell *shell, Run *run, Attempt attempt);
void puzzling_open_named(Shell *shell, const PuzzleName *name);
void puzzling_leave(Shell *shell, const Session *session);
/* From the start, even once it has been solved. */
void puzzling_start_again(Shell *shell, Session *session);
void puzzling_show_answer(Shell *shell, Session *session);

/* False if the action means what it does in any game. */
bool puzzling_press(Shell *shell, Session *session, Action action);
/* Stops any hint. True if the answer was being played, so that a key does no more than that. */
bool puzzling_interrupt(Session *session);
int puzzling_advance(Shell *shell, Session *session);

/* For a puzzle. */
ActionButtons puzzling_buttons(const Shell *shell, const Session *session, const char *move_keys);
/* Empty if it has nothing to say. */
Advice puzzling_advice(const Shell *shell, const Session *session);
/* A pad has no button to spare, and so uses two that mean nothing in a puzzle. */
InputLabel puzzling_label(const Shell *shell, Action action);

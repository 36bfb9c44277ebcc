/* The story: the opening, each note as it is found, and the journal with its gaps. */
#pragma once

#include "engine/content/view.h"
#include "ui/shell/shell.h"

/* With the hero's reason for going. Nothing, for a game that tells no story. */
void journal_show_opening(Shell *shell, const View *view);
void journal_show_note(Shell *shell, const View *view, int note);
/* The notes of all runs, story after story. */
void journal_open(Shell *shell);
/* This run's story, if it has one, with the notes found in it marked. */
void journal_open_for(Shell *shell, const View *view);

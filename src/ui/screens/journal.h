/* The story: the opening, each note as it is found, and the journal with its gaps. */
#pragma once

#include "engine/content/view.h"
#include "ui/shell/shell.h"

void journal_show_opening(Shell *shell);
void journal_show_note(Shell *shell, int note);
/* The notes of all runs. */
void journal_open(Shell *shell);
/* The same, with those of this run marked. */
void journal_open_for(Shell *shell, const View *view);

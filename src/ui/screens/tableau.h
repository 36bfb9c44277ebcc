/* The head of the end screen: how it ended, as a small picture and a headline, and the score. */
#pragma once

#include "store/summary.h"
#include "ui/shell/shell.h"

enum { TABLEAU_HEIGHT = 54 };

void tableau_draw(Shell *shell, Rect area, const View *view, const Summary *summary);

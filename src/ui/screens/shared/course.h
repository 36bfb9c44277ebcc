/* The course of one run: its health and food plotted over its turns, and each floor's account. */
#pragma once

#include "ui/screens/shared/recap.h"

/* Takes over the recap, which must not be empty. */
void course_open(Shell *shell, Recap recap, const Prospectus *offer);

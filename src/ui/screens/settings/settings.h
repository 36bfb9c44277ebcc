/* The settings, and the two screens that lead off them. Each change is applied and saved at once.
 */
#pragma once

#include "ui/shell/shell.h"

void settings_open(Shell *shell);
void font_list_open(Shell *shell);
void key_list_open(Shell *shell);

/* The name to show for a font file; it points into `path`, or is constant. */
const char *font_list_name(const char *path);

/* Finds the keys in a settings file that cannot do on this keyboard what the file says. */
#pragma once

#include "store/settings/settings.h"
#include "ui/input/keymap.h"

/* Adds a warning for each. The defaults give way to one another without a word. */
void clashes_list(const Settings *settings, const char *path, const Layout *layout,
                  SettingsWarnings *warnings);

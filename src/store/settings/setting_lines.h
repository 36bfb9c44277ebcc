/* The lines of a settings file, in which a space from a web page, a word processor or an input
 * method counts as a plain one. */
#pragma once

#include "store/settings/ini_lines.h"

/* As ini_lines_read. */
bool setting_lines_read(const char *path, IniLines *file, Error *error);

const char *setting_past_blanks(const char *text);

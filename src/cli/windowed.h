/* Hands the options to the window. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"

Status windowed_play(const Options *options);

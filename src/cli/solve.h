/* --solve, --share and --way-out. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "run/run.h"

Status solve_levels(const Options *options);
Status solve_print_share_code(const Options *options);
/* Prints nothing unless the hero is dead. */
void solve_print_way_out(const Run *run, bool json);

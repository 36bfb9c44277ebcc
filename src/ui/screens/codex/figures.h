/* The statistics screen. */
#pragma once

#include "store/runs/statistics.h"
#include "ui/shell/shell.h"

void figures_open(Shell *shell, const Statistics *statistics);

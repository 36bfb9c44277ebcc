/* The Deep Well: monsters' moves that do something other than hit, or more. */
#pragma once

#include "engine/rules/actions.h"

Action ploy_push, ploy_pull, ploy_swap, ploy_dust, ploy_eat, ploy_burrow, ploy_lob, ploy_wall,
    ploy_stoke, ploy_drink, ploy_sluice;

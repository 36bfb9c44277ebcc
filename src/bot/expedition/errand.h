/* Where an Expedition bot goes next: to the nearest thing that is worth the food, or else down. */
#pragma once

#include "bot/expedition/situation.h"

/* Brings the mind's errand, and its path there, up to date. */
void errand_update(const Situation *now);

/* The players of the two classic modes. */
#pragma once

#include "bot/mind.h"

Command play_cavern(Mind *mind, const View *view);
Command play_rooms(Mind *mind, const View *view);

/* The Expedition players. They share one head and differ in temper. */
#pragma once

#include "bot/bot.h"
#include "bot/expedition/tactics.h"
#include "bot/mind.h"

Command play_expedition(Mind *mind, Tactician *tactician, const View *view, BotKind kind);

/* The four Expedition players. They share one head and differ in temper. */
#pragma once

#include "bot/bot.h"
#include "bot/mind.h"

Command play_expedition(Mind *mind, const View *view, BotKind kind);

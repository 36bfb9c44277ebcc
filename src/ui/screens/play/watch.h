/* Watching the bot play, until the game ends or the player takes over. */
#pragma once

#include "ui/screens/play/session.h"

/* The play screen must be on top. */
void watch_open(Shell *shell, Session *session, BotKind bot);

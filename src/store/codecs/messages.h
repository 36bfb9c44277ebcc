/* The last things that a run's events said, which a save keeps for the message log. Plain data. */
#pragma once

#include "engine/content/view.h"

enum { MAX_MESSAGES = 300 };

typedef struct {
    int turn;
    EventType type;
    char text[sizeof((Event *)0)->text];
} Message;

typedef struct {
    Message lines[MAX_MESSAGES]; /* oldest first */
    int count;
} Messages;

void messages_add_step(Messages *messages, const View *view);

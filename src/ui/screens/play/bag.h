/* The bag: what is carried, and using, dropping or swapping it for what lies underfoot. */
#pragma once

#include "ui/screens/play/session.h"

void bag_open(Shell *shell, Session *session);
/* Choosing a slot drops it at once. */
void bag_open_to_drop(Shell *shell, Session *session);
/* One item's own screen, or the whole bag if the slot is empty. */
void bag_open_slot(Shell *shell, Session *session, int slot);

/* A screen's buttons as a phone shows them: each with an icon, and either in the corner or under
 * the thumb. */
#pragma once

#include "ui/screens/shared/scene_host.h"

/* Fills `shown`, leaves out what is only a word about keys, and returns how many there are. */
int touch_buttons_make(const Shell *shell, const View *view, const ActionButtons *buttons,
                       SceneButton shown[SCENE_MAX_BUTTONS]);

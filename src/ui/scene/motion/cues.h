/* Turns a step's events into lunges, flinches and flourishes. */
#pragma once

#include "ui/scene/motion/motion.h"

/* The motion's actors are already those of `view`. */
void cues_add(Motion *motion, const View *view);

/* Measures sound, in place of a listener. Levels are in steps of a 16-bit sample. */
#pragma once

#include "base/array.h"
#include "ui/audio/music/instruments.h"

typedef ARRAY(int16_t) Samples;

/* Rounding to 16 bits gives a click level of 1. A jump of a five-hundredth of full scale gives more
 * than this. */
enum { FAINTEST_CLICK = 3 };

int ear_peak(Samples sound);
int ear_rms(Samples sound);
int ear_mean(Samples sound);
/* The peak of what lies above any note's overtones, with silence before and after. */
int ear_click(Samples sound);
/* The amplitude at one pitch. */
int ear_level_at(Samples sound, int pitch);
/* How often it leaps up. */
int ear_count_notes(Samples sound);

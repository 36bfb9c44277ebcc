#include "ui/audio/ear.h"

#include "base/number.h"
#include "support/check.h"

#include <math.h>

enum { CLICK_HZ = 8000, FILTER_REACH = 15, GLANCE_MS = 60 };

int ear_peak(Samples sound) {
    int peak = 0;
    for (int i = 0; i < sound.count; i++)
        peak = max_of(peak, abs(sound.items[i]));
    return peak;
}

int ear_rms(Samples sound) {
    double sum = 0;
    for (int i = 0; i < sound.count; i++)
        sum += sound.items[i] * sound.items[i];
    return (int)lrint(sqrt(sum / sound.count));
}

int ear_mean(Samples sound) {
    double sum = 0;
    for (int i = 0; i < sound.count; i++)
        sum += sound.items[i];
    return (int)lrint(sum / sound.count);
}

/* Of a high-pass filter: all, less a sinc under a Blackman window. */
static double filter_weight(int offset) {
    double cutoff = 2.0 * CLICK_HZ / SAMPLE_RATE;
    if (offset == 0)
        return 1 - cutoff;
    double angle = M_PI * offset / (FILTER_REACH + 1);
    double window = 0.42 + 0.5 * cos(angle) + 0.08 * cos(2 * angle);
    return -window * sin(M_PI * cutoff * offset) / (M_PI * offset);
}

int ear_click(Samples sound) {
    double weights[FILTER_REACH + 1], peak = 0;
    for (int i = 0; i <= FILTER_REACH; i++)
        weights[i] = filter_weight(i);
    for (int at = 0; at < sound.count; at++) {
        double sum = 0;
        int last = min_of(at + FILTER_REACH, sound.count - 1);
        for (int i = max_of(at - FILTER_REACH, 0); i <= last; i++)
            sum += weights[abs(i - at)] * sound.items[i];
        peak = fmax(peak, fabs(sum));
    }
    return (int)lrint(peak);
}

int ear_level_at(Samples sound, int pitch) {
    double angle = 2 * M_PI * 440 * exp2((pitch - 69) / 12.0) / SAMPLE_RATE;
    double along = 0, across = 0;
    for (int i = 0; i < sound.count; i++) {
        along += sound.items[i] * cos(angle * i);
        across += sound.items[i] * sin(angle * i);
    }
    return (int)lrint(2 * hypot(along, across) / sound.count);
}

/* It goes by the slope of the wave, in which a pluck's overtones outweigh the drone. */
int ear_count_notes(Samples sound) {
    int notes = 0, glance = samples_in(GLANCE_MS);
    double before = INFINITY;
    bool was_rising = false;
    for (int start = 1; start + glance <= sound.count; start += glance) {
        double energy = 0;
        for (int i = start; i < start + glance; i++)
            energy += pow(sound.items[i] - sound.items[i - 1], 2);
        bool is_rising = energy > 1.5 * before;
        notes += is_rising && !was_rising;
        was_rising = is_rising;
        before = energy;
    }
    return notes;
}

#include "engine/content/offers.h"

const Way *ways_find(const Ways *ways, Point at) {
    for (int i = 0; i < ways->count; i++)
        if (point_equal(ways->items[i].at, at))
            return &ways->items[i];
    return NULL;
}

const Exchange *exchanges_find(const Exchanges *exchanges, Point at) {
    for (int i = 0; i < exchanges->count; i++)
        if (point_equal(exchanges->items[i].at, at))
            return &exchanges->items[i];
    return NULL;
}

void exchange_apply(const Exchange *exchange, Blessing *blessings) {
    Effect first = blessing_effect(blessings[exchange->first]);
    Effect second = blessing_effect(blessings[exchange->second]);
    blessings[exchange->first] = blessing_of(first.when, second.then);
    blessings[exchange->second] = blessing_of(second.when, first.then);
}

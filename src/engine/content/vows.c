#include "engine/content/vows.h"

const char *const vow_names[VOW_COUNT] = {"rivals",   "thrift", "toll",  "wear",  "vengeance",
                                          "humility", "burden", "scars", "wrath", "waste"};

const VowInfo vow_table[VOW_COUNT] = {
    [VOW_RIVALS] = {1, "One more of each floor's ordinary monsters is an elite, with no prize."},
    [VOW_THRIFT] = {1, "A market has no potion, and closes after one purchase."},
    [VOW_TOLL] = {3, "Stairs cost {number} food for each monster that you leave alive."},
    [VOW_WEAR] = {1,
                  "Stairs give back {number} use, to the first tool that lacks one, and no more."},
    [VOW_VENGEANCE] = {2,
                       "When a monster dies, those within three steps of it gain {number} attack."},
    [VOW_HUMILITY] = {2, "You hold {number} blessings at most."},
    [VOW_BURDEN] = {1,
                    "A stone that cannot be dropped fills one slot, and makes your move dearer."},
    [VOW_SCARS] = {2, "Each potion that you drink takes {number} off your full health."},
    [VOW_WRATH] = {1, "Every guardian has an elite's trait, and half as much health again."},
    [VOW_WASTE] = {6, "A ration loses {number} food if its bearer dies by anything but your blow."},
};

int vows_count(Vows vows) {
    int count = 0;
    for (Vow vow = 0; vow < VOW_COUNT; vow++)
        count += vows_have(vows, vow);
    return count;
}

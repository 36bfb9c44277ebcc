#include "ui/scene/boons.h"

int boons_list(const Hero *hero, Boon held[BOON_KINDS]) {
    const Boon boons[BOON_KINDS] = {
        {THEN_GUARD, hero->guard, {"guard", "This much is taken off the next harm."}},
        {THEN_MIGHT, hero->might, {"might", "This much is added to your next blow."}},
        {THEN_SURE, hero->sure_blows, {"sure blows", "So many blows from the front cannot miss."}},
        {THEN_FREE,
         hero->free_moves,
         {"free moves", "So many uses of your move cost no more than a step."}},
    };
    int count = 0;
    for (int i = 0; i < BOON_KINDS; i++)
        if (boons[i].amount != 0)
            held[count++] = boons[i];
    return count;
}

Description boons_describe_water(void) {
    return (Description){"water level",
                         "Ground one step below it is shallow, and two steps "
                         "below is deep. A sluice raises it, and a drain lowers it."};
}

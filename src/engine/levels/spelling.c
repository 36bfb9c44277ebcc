#include "engine/levels/spelling.h"

#include "base/number.h"

#include <string.h>

/* A slip is a letter added, left out or changed, or two neighbours swapped. */
static int slips_between(const char *a, int a_length, const char *b, int b_length) {
    int slips[SPELLING_MAX_LENGTH + 1][SPELLING_MAX_LENGTH + 1] = {0};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int fewest = i + j;
            if (i > 0 && j > 0)
                fewest = min_of(slips[i - 1][j - 1] + (a[i - 1] != b[j - 1]),
                                min_of(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                fewest = min_of(fewest, slips[i - 2][j - 2] + 1);
            slips[i][j] = fewest;
        }
    }
    return slips[a_length][b_length];
}

void spelling_offer(Spelling *spelling, const char *name) {
    int typed_length = (int)strlen(spelling->typed);
    int length = (int)strlen(name);
    int allowed = length <= 4 ? 1 : 2;
    if (max_of(typed_length, length) > SPELLING_MAX_LENGTH || typed_length > length + allowed ||
        typed_length < length - allowed)
        return;
    int slips = slips_between(spelling->typed, typed_length, name, length);
    if (slips <= allowed && (!spelling->nearest || slips < spelling->slips)) {
        spelling->nearest = name;
        spelling->slips = slips;
    }
}

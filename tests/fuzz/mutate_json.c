/* Changes to single bytes mostly break JSON, which is then refused at once. This swaps whole
 * numbers and names instead, so that most inputs reach the checks behind the parser. */
#include "base/text.h"
#include "engine/content/event.h"
#include "engine/content/intent.h"
#include "engine/content/names.h"

#include <ctype.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

static int any_below(Rng *rng, int count) {
    return rng_range(rng, 0, count - 1);
}

static int any_number(Rng *rng) {
    static const int edges[] = {-1000000, -1,     255,     256,        999,
                                1000,     100000, 1000000, 1000000000, INT32_MAX};
    return rng_percent(rng, 70) ? any_below(rng, rng_percent(rng, 50) ? 4 : 42)
                                : edges[any_below(rng, COUNT_OF(edges))];
}

/* Another name from the same table as `name`; NULL if it is in none. */
static const char *any_name_like(Rng *rng, const char *name) {
    static const struct {
        const char *const *names;
        int count;
    } tables[] = {{intent_names, INTENT_COUNT}, {mood_names, MOOD_COUNT},
                  {mode_names, MODE_COUNT},     {state_names, STATE_COUNT},
                  {source_names, SOURCE_COUNT}, {direction_names, DIRECTION_COUNT},
                  {event_names, EVENT_COUNT}};
    if (monster_named(name) < MONSTER_COUNT)
        return monster_info((MonsterKind)any_below(rng, MONSTER_COUNT))->name;
    if (item_named(name) < ITEM_COUNT)
        return item_info((ItemKind)any_below(rng, ITEM_COUNT))->name;
    if (terrain_named(name) < TERRAIN_COUNT)
        return terrain_info((Terrain)any_below(rng, TERRAIN_COUNT))->name;
    for (int i = 0; i < COUNT_OF(tables); i++)
        if (name_index(tables[i].names, tables[i].count, name) < tables[i].count)
            return tables[i].names[any_below(rng, tables[i].count)];
    return NULL;
}

static bool is_in_word(uint8_t byte) {
    return isalnum(byte) || byte == ' ' || byte == '_' || byte == '-';
}

static bool replace_word(Rng *rng, char *word, size_t size) {
    const char *name = any_name_like(rng, word);
    if (name)
        text_copy(word, size, name);
    else if (isdigit((unsigned char)word[0]))
        text_format(word, size, "%d", any_number(rng));
    else if (strcmp(word, "true") == 0 || strcmp(word, "false") == 0)
        text_copy(word, size, word[0] == 't' ? "false" : "true");
    else
        return false;
    return true;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    Rng rng = rng_stream(seed, STREAM_DICE, 0);
    while (size > 0 && rng_percent(&rng, 97)) {
        size_t start = (size_t)any_below(&rng, (int)size);
        size_t end = start;
        while (start > 0 && is_in_word(data[start - 1]))
            start--;
        while (end < size && is_in_word(data[end]))
            end++;
        char word[32];
        text_copy_plain(word, sizeof word, (const char *)data + start, end - start);
        if (!replace_word(&rng, word, sizeof word) || size + sizeof word > max_size)
            continue;
        size_t length = strlen(word);
        memmove(data + start + length, data + end, size - end);
        array_copy_items(data + start, word, (int)length, 1);
        return size - (end - start) + length;
    }
    return LLVMFuzzerMutate(data, size, max_size);
}

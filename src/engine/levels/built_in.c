#include "engine/levels/built_in.h"

#include "engine/levels/parse.h"

#include <string.h>

const BuiltInMap *built_in_find(const BuiltInFolder *folder, const char *name) {
    for (int i = 0; i < folder->count; i++)
        if (strcmp(folder->maps[i].name, name) == 0)
            return &folder->maps[i];
    abort(); /* a mistake in a campaign, which the tests of its floors meet */
}

Level built_in_load(const BuiltInMap *map) {
    Level level;
    Diagnostics diagnostics = {0};
    /* The tests read every one of them, so only a broken build can fail here. */
    if (!level_parse(map->text, strlen(map->text), 0, &level, &diagnostics))
        abort();
    ARRAY_FREE(diagnostics);
    return level;
}

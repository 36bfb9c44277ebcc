#include "engine/levels/level.h"

void level_free(Level *level) {
    grid_free(&level->grid);
    ARRAY_FREE(level->spawns);
    ARRAY_FREE(level->rooms);
}

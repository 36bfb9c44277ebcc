#include "engine/rules/floor.h"

#include "base/text.h"
#include "engine/rules/bodies.h"

static void place_monsters(Game *game, const Level *level, bool classic_stats) {
    game->monsters.count = 0;
    ARRAY_RESERVE(game->monsters, level->spawns.count);
    for (int i = 0; i < level->spawns.count; i++) {
        const Spawn *spawn = &level->spawns.items[i];
        const MonsterInfo *info = monster_info(spawn->kind);
        Monster *monster =
            monster_add(game, spawn->kind, classic_stats ? info->classic : info->stats, spawn->at);
        monster->facing = spawn->facing;
        monster->mood = spawn->asleep ? MOOD_ASLEEP : MOOD_CALM;
        monster->carries = spawn->carries;
    }
}

static void find_fires(Game *game) {
    game->fires.count = 0;
    for (Point at = {0, 0}; at.y < game->grid.height; at.y++)
        for (at.x = 0; at.x < game->grid.width; at.x++)
            if (grid_cell(&game->grid, at)->terrain == TERRAIN_FIRE)
                ARRAY_PUSH(game->fires, (Fire){at, FIRE_TURNS});
}

void floor_enter(Game *game, Level *level, bool classic_stats) {
    grid_free(&game->grid);
    game->grid = level->grid;
    level->grid = (Grid){0};
    ARRAY_ASSIGN(game->rooms, level->rooms);
    game->depth++;
    game->theme = level->theme;
    text_copy(game->title, sizeof game->title, level->title);
    text_copy(game->lesson, sizeof game->lesson, level->lesson ? level->lesson : "");
    game->hero.at = level->start;
    game->lure = (Point){0, 0};
    game->lure_turns = 0;
    place_monsters(game, level, classic_stats);
    find_fires(game);
    level_free(level);

    game->scratch.sight.count = game->scratch.learned.count = 0;
    game->scratch.facts.hero_stepped = false;
    view_reset_map(&game->view, game->grid.width, game->grid.height);
}

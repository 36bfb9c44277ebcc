#include "store/codecs/save.h"

#include "base/memory.h"
#include "engine/game_state.h"
#include "store/codecs/document.h"
#include "store/codecs/map_json.h"
#include "store/codecs/sanity.h"
#include "store/codecs/schemas.h"

static const Format save_format = {.noun = "save", .version = 2, .limit_mib = 32};

static const Field save_fields[] = {
    {MEMBER_AS("run", Save, summary, identity_schema)},
    {MEMBER(Save, controls, controls_schema)},
    {MEMBER(Save, messages, messages_schema), .added = true},
    {0},
};
static const Schema save_schema = STRUCT_SCHEMA(save_fields);

static json_t *grid_to_json(Mode mode, const Grid *grid, Error *error) {
    int count = grid->width * grid->height;
    ViewCell *cells = memory_zeroed((size_t)count, sizeof *cells);
    for (int i = 0; i < count; i++) {
        Cell cell = grid->cells[i];
        cells[i] = (ViewCell){
            .terrain = cell.terrain, .item = cell.item, .stat = cell.stat, .height = cell.height};
    }
    json_t *map = map_to_json(mode, cells, count, NULL, error);
    free(cells);
    return map;
}

static bool write_game(const Game *game, json_t *document, Error *error) {
    int count = game->world.grid.width * game->world.grid.height;
    json_t *object = json_object();
    return json_object_set_new(document, "game", object) == 0 &&
           map_check_size(game->world.grid.width, game->world.grid.height, error) &&
           schema_write(&game_schema, game, NULL, object, error) &&
           schema_write(&world_schema, &game->world, NULL, object, error) &&
           sanity_check_game(game, error) &&
           json_object_set_new(object, "map",
                               grid_to_json(game->world.mode, &game->world.grid, error)) == 0 &&
           json_object_set_new(
               object, "memory",
               map_to_json(game->world.mode, game->view.cells, count, NULL, error)) == 0;
}

bool save_write(const char *path, const Save *save, const char *previous, Error *error) {
    json_t *document = document_create(&save_format);
    error_set(error, "out of memory");
    bool written = schema_write(&save_schema, save, NULL, document, error) &&
                   write_game(save->game, document, error) &&
                   document_write(&save_format, path, document, previous, error);
    json_decref(document);
    return written;
}

/* The view's cells hold the true map for a moment, on its way into the grid. */
static bool read_maps(const json_t *object, Game *game, Error *error) {
    int width = game->world.grid.width;
    int height = game->world.grid.height;
    game->world.grid = grid_create(width, height, TERRAIN_ROCK);
    view_reset_map(&game->view, width, height);
    MapReading reading = {.mode = game->world.mode,
                          .cells = game->view.cells,
                          .width = width,
                          .height = height,
                          .whole = true};
    if (!map_from_json(json_object_get(object, "map"), &reading, error))
        return false;
    for (int i = 0; i < width * height; i++) {
        ViewCell cell = reading.cells[i];
        game->world.grid.cells[i] = (Cell){
            .terrain = cell.terrain, .item = cell.item, .stat = cell.stat, .height = cell.height};
    }
    return map_from_json(json_object_get(object, "memory"), &reading, error);
}

static bool read_save(const json_t *document, Save *save, Error *error) {
    const json_t *object = json_object_get(document, "game");
    Game *game = save->game;
    return schema_read(&save_schema, document, true, save, error) &&
           sanity_check_summary(&save->summary, error) &&
           schema_read(&game_schema, object, true, game, error) &&
           schema_read(&world_schema, object, true, &game->world, error) &&
           map_check_size(game->world.grid.width, game->world.grid.height, error) &&
           read_maps(object, game, error) && sanity_check_game(game, error);
}

/* Version 1 kept both under "beat". */
static void part_rests_from_patterns(World *world) {
    for (int i = 0; i < world->monsters.count; i++) {
        Monster *monster = &world->monsters.items[i];
        if (!monster_info(monster->kind)->guardian && monster->pattern_step > 0) {
            monster->rests = monster->pattern_step;
            monster->pattern_step = 0;
        }
    }
}

ReadResult save_read(const char *path, Save *save, Error *error) {
    *save = (Save){.game = memory_zeroed(1, sizeof(Game))};
    json_t *document = NULL;
    ReadResult result = document_read(&save_format, path, &document, error);
    if (result == READ_OK && !read_save(document, save, error))
        result = READ_DAMAGED;
    if (result == READ_OK && document_version(document) == 1)
        part_rests_from_patterns(&save->game->world);
    json_decref(document);
    if (result != READ_OK) {
        game_destroy(save->game);
        *save = (Save){0};
        document_explain(&save_format, path, result, error);
        return result;
    }
    game_resume(save->game);
    summary_update(&save->summary, game_view(save->game));
    return READ_OK;
}

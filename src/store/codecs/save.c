#include "store/codecs/save.h"

#include "base/memory.h"
#include "engine/game_state.h"
#include "store/codecs/chronicle_json.h"
#include "store/codecs/document.h"
#include "store/codecs/map_json.h"
#include "store/codecs/sanity.h"
#include "store/codecs/schemas.h"

#include <string.h>

const Format save_format = {.noun = "save", .version = 2, .limit_mib = 32};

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

static bool write_world(const World *world, json_t *object, Error *error) {
    return map_check_size(world->grid.width, world->grid.height, error) &&
           schema_write(&world_schema, world, NULL, object, error) &&
           json_object_set_new(object, "map", grid_to_json(world->mode, &world->grid, error)) == 0;
}

static bool write_trail(const Trail *trail, json_t *document, Error *error) {
    if (!trail->kept)
        return true;
    json_t *object = json_object();
    return json_object_set_new(document, "trail", object) == 0 &&
           schema_write(&trail_schema, trail, NULL, object, error) &&
           write_world(&trail->origin, object, error);
}

static bool write_chronicle(const Save *save, json_t *document) {
    return !chronicle_suits(game_view(save->game)) ||
           json_object_set_new(document, "chronicle", chronicle_to_json(&save->chronicle)) == 0;
}

static bool write_game(const Game *game, json_t *document, Error *error) {
    int count = game->world.grid.width * game->world.grid.height;
    json_t *object = json_object();
    return json_object_set_new(document, "game", object) == 0 &&
           (!game->file || json_object_set_new(object, "file", json_string(game->file)) == 0) &&
           schema_write(&game_schema, game, NULL, object, error) &&
           write_world(&game->world, object, error) && sanity_check_game(game, error) &&
           json_object_set_new(
               object, "memory",
               map_to_json(game->world.mode, game->view.cells, count, NULL, error)) == 0;
}

bool save_write(const char *path, const Save *save, const char *previous, Error *error) {
    json_t *document = document_create(&save_format);
    error_set(error, "out of memory");
    bool written = schema_write(&save_schema, save, NULL, document, error) &&
                   write_game(save->game, document, error) &&
                   write_trail(&save->trail, document, error) && write_chronicle(save, document) &&
                   document_write(&save_format, path, document, previous, error);
    json_decref(document);
    return written;
}

static bool read_cells(const json_t *map, const World *world, ViewCell *cells, Error *error) {
    MapReading reading = {.mode = world->mode,
                          .cells = cells,
                          .width = world->grid.width,
                          .height = world->grid.height,
                          .whole = true};
    return map_from_json(map, &reading, error);
}

static bool read_world(const json_t *object, World *world, Error *error) {
    Grid *grid = &world->grid;
    if (!schema_read(&world_schema, object, true, world, error) ||
        !map_check_size(grid->width, grid->height, error))
        return false;
    int count = grid->width * grid->height;
    ViewCell *cells = memory_zeroed((size_t)count, sizeof *cells);
    *grid = grid_create(grid->width, grid->height, TERRAIN_ROCK);
    bool read = read_cells(json_object_get(object, "map"), world, cells, error);
    for (int i = 0; i < count; i++)
        grid->cells[i] = (Cell){.terrain = cells[i].terrain,
                                .item = cells[i].item,
                                .stat = cells[i].stat,
                                .height = cells[i].height};
    free(cells);
    return read;
}

static bool read_game(const json_t *object, Game *game, Error *error) {
    if (!schema_read(&game_schema, object, true, game, error) ||
        !read_world(object, &game->world, error))
        return false;
    const char *file = json_string_value(json_object_get(object, "file"));
    game->file = file ? memory_duplicate(file, strlen(file) + 1, 1) : NULL;
    view_reset_map(&game->view, game->world.grid.width, game->world.grid.height);
    return read_cells(json_object_get(object, "memory"), &game->world, game->view.cells, error) &&
           sanity_check_game(game, error) && sanity_check_floors_below(game, error);
}

/* Its origin is checked as the World of the same game. */
static bool read_trail(const json_t *object, const Game *game, Trail *trail, Error *error) {
    if (!object)
        return true;
    if (!schema_read(&trail_schema, object, true, trail, error) ||
        !read_world(object, &trail->origin, error))
        return false;
    Game earlier = *game;
    earlier.world = trail->origin;
    earlier.view.remembered.count = 0;
    trail->kept = true;
    return (earlier.world.mode == game->world.mode ||
            error_set(error, "its trail is from another game")) &&
           sanity_check_game(&earlier, error);
}

static bool read_save(const json_t *document, Save *save, Error *error) {
    const json_t *chronicle = json_object_get(document, "chronicle");
    return schema_read(&save_schema, document, true, save, error) &&
           (!chronicle || chronicle_from_json(chronicle, &save->chronicle, error)) &&
           sanity_check_summary(&save->summary, error) &&
           read_game(json_object_get(document, "game"), save->game, error) &&
           read_trail(json_object_get(document, "trail"), save->game, &save->trail, error);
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
        save_free(save);
        *save = (Save){0};
        document_explain(&save_format, path, result, error);
        return result;
    }
    game_resume(save->game);
    trail_resume(&save->trail, save->game);
    summary_update(&save->summary, game_view(save->game));
    return READ_OK;
}

void save_free(Save *save) {
    game_destroy(save->game);
    save->game = NULL;
    trail_free(&save->trail);
}

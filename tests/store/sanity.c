/* The checks must pass every real game, and whatever passes must be safe to play. The sanitizers
 * give the second half its teeth. */
#include "store/codecs/sanity.h"
#include "engine/campaigns/campaign.h"
#include "engine/content/glyphs.h"
#include "engine/describe.h"
#include "engine/game_state.h"
#include "engine/levels/parse.h"
#include "store/codecs/frame_writer.h"
#include "store/codecs/schemas.h"
#include "support/arrival.h"
#include "support/check.h"
#include "support/player.h"

#include <string.h>

/* Often an end of the range, where arithmetic goes wrong. */
static int any_value(const Schema *schema, Rng *rng) {
    if (schema->kind == SCHEMA_PAIR)
        return rng_range(rng, 0, 20);
    if (schema->kind == SCHEMA_NAME)
        return rng_range(rng, 0, schema->highest);
    const int values[] = {schema->lowest, schema->highest, 1, 2, 13};
    return values[rng_range(rng, 0, COUNT_OF(values) - 1)];
}

static const Field *any_field(const Schema *schema, Rng *rng) {
    int count = 0;
    while (schema->fields[count].name)
        count++;
    return &schema->fields[rng_range(rng, 0, count - 1)];
}

/* NULL for an empty list. A fixed array gets a new length. */
static char *any_place(const Field *field, char *owner, Rng *rng) {
    char *place = owner + field->offset;
    int *count = (int *)(void *)(owner + field->count_offset);
    if (field->form == FIELD_SINGLE)
        return place;
    if (field->form == FIELD_COUNTED)
        *count = rng_range(rng, 0, *count < field->limit ? *count + 1 : *count);
    else
        place = *(char **)(void *)place;
    return *count > 0 ? place + field->size * (size_t)rng_range(rng, 0, *count - 1) : NULL;
}

static void alter_one_value(Game *game, Rng *rng) {
    bool in_world = rng_percent(rng, 80);
    const Schema *schema = in_world ? &world_schema : &game_schema;
    char *place = in_world ? (char *)&game->world : (char *)game;
    while (place && schema->kind == SCHEMA_STRUCT) {
        const Field *field = any_field(schema, rng);
        place = any_place(field, place, rng);
        schema = field->schema;
    }
    int ints =
        schema->kind == SCHEMA_PAIR ? 2 : schema->kind == SCHEMA_INT || schema->kind == SCHEMA_NAME;
    for (int i = 0; place && i < ints; i++)
        ((int *)(void *)place)[i] = any_value(schema, rng);
}

/* Keeps each alteration that a save could hold. */
static Game *altered(Game *game, Rng *rng) {
    for (int i = 0; i < 150; i++) {
        Game *trial = game_copy(game);
        alter_one_value(trial, rng);
        json_t *json = json_object();
        Error error;
        bool passes = trial->world.mode == game->world.mode &&
                      trial->world.grid.width == game->world.grid.width &&
                      trial->world.grid.height == game->world.grid.height &&
                      schema_write(&game_schema, trial, game, json, &error) &&
                      schema_write(&world_schema, &trial->world, &game->world, json, &error) &&
                      sanity_check_game(trial, &error);
        json_decref(json);
        game_destroy(passes ? game : trial);
        game = passes ? trial : game;
    }
    for (int i = 0; i < game->world.grid.width * game->world.grid.height; i++)
        game->world.grid.cells[i].occupant = 0;
    return game;
}

static Command any_command(Rng *rng) {
    Command command = {.kind = (CommandKind)rng_range(rng, COMMAND_MOVE, COMMAND_DROP)};
    if (rng_percent(rng, 15))
        command.kind = COMMAND_HERO_MOVE;
    command.direction = (Direction)rng_range(rng, NORTH, WEST);
    command.slot = rng_range(rng, 0, 1);
    return command;
}

static void play_at_random(Game *game, Rng *rng) {
    Bot *bot = bot_create(BOT_CAREFUL);
    for (int i = 0; i < 20 && game->world.state == STATE_PLAYING; i++) {
        game_step(game, i % 4 == 0 ? bot_choose(bot, &game->view) : any_command(rng));
        assert_true(grid_contains(&game->world.grid, game->world.hero.at));
        assert_non_null(campaign_floor(game_campaign(game), game->place));
    }
    View revealed = {0};
    game_reveal(game, &revealed);
    for (int i = 0; i < revealed.monsters.count; i++)
        assert_string_not_equal(describe_monster(&revealed, &revealed.monsters.items[i]).title, "");
    free(view_line(&revealed));
    view_free(&revealed);
    bot_destroy(bot);
}

TEST(games_altered_within_the_checks_play_on) {
    for (int seed = 0; seed < 200; seed++) {
        Rng rng = {(uint64_t)seed};
        Mode mode = seed % 5 < MODE_COUNT ? (Mode)(seed % 5) : MODE_EXPEDITION;
        Game *game = altered(game_create((GameSetup){.mode = mode, .seed = (uint64_t)seed}), &rng);
        game_resume(game);
        play_at_random(game, &rng);
        game_destroy(game);
    }
}

TEST(so_do_those_of_every_floor_of_the_deep_well) {
    for (int seed = 0; seed < 4 * deep_well.floor_count; seed++) {
        Rng rng = {(uint64_t)seed};
        GameSetup setup = {.hero = (HeroKind)rng_range(&rng, HERO_ACROBAT, HERO_COUNT - 1),
                           .vows = vows_first(seed % (VOW_COUNT + 1)),
                           .seed = (uint64_t)seed};
        FloorPlace place = deep_well.floors[seed % deep_well.floor_count].place;
        Game *game = altered(arrival_game_on(setup, place), &rng);
        game_resume(game);
        play_at_random(game, &rng);
        game_destroy(game);
    }
}

static void assert_can_be_kept(const Game *game, FrameWriter *frames) {
    Error error;
    json_t *json = json_object();
    if (!frame_writer_add(frames, &game->view, &error) ||
        (game->world.state == STATE_PLAYING &&
         !(schema_write(&game_schema, game, NULL, json, &error) &&
           schema_write(&world_schema, &game->world, NULL, json, &error) &&
           sanity_check_game(game, &error))))
        fail_msg("turn %d of seed %d: %s", game->world.turn, (int)game->seed, error.message);
    json_decref(json);
}

static char any_glyph(Rng *rng) {
    char glyph = (char)rng_range(rng, '!', '~');
    GlyphLayer layer = glyph_meaning(MODE_EXPEDITION, glyph).layer;
    if (layer == GLYPH_UNKNOWN || layer == GLYPH_HERO || rng_percent(rng, 60))
        return '.';
    return glyph;
}

/* Anything may be next to anything, and no wall keeps a blow inside the map. */
static Game *open_arena(Rng *rng) {
    char text[128] = "map expedition\n@";
    for (int i = 1; i < 48; i++)
        text_append(text, sizeof text, i % 8 == 7 ? "%c\n" : "%c", any_glyph(rng));
    Level level;
    Diagnostics diagnostics = {0};
    assert_true(level_parse(text, strlen(text), 1, &level, &diagnostics));
    ARRAY_FREE(diagnostics);
    return game_create_on((GameSetup){.seed = rng->state}, &level);
}

TEST(every_turn_of_wild_games_can_be_saved_and_recorded) {
    for (int seed = 0; seed < 150; seed++) {
        Rng rng = {(uint64_t)seed};
        Game *game = open_arena(&rng);
        FrameWriter frames = {0};
        game->world.hero.health = game->world.hero.max_health = 100;
        for (int i = 0; i < 60 && game->world.state == STATE_PLAYING; i++) {
            game_step(game, i % 3 ? command_move((Direction)rng_range(&rng, NORTH, WEST))
                                  : any_command(&rng));
            assert_can_be_kept(game, &frames);
        }
        frame_writer_free(&frames);
        game_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(games_altered_within_the_checks_play_on),
        PLAYER_TEST(so_do_those_of_every_floor_of_the_deep_well),
        PLAYER_TEST(every_turn_of_wild_games_can_be_saved_and_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

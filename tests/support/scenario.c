#include "support/scenario.h"

#include "base/number.h"
#include "engine/floors.h"
#include "engine/levels/generate.h"
#include "engine/minds/plan.h"
#include "engine/observe.h"
#include "engine/rules/bodies.h"
#include "engine/rules/combat.h"
#include "support/parsed.h"

#include <string.h>

enum { TEXT_SIZE = 16384 };

static const struct {
    char glyph;
    Terrain terrain;
} grounds[] = {
    {'d', TERRAIN_DUST},         {'v', TERRAIN_VENT},         {'c', TERRAIN_CRUST},
    {'g', TERRAIN_GONG},         {'x', TERRAIN_CRACKED_GONG}, {'\\', TERRAIN_LEFT_MIRROR},
    {'/', TERRAIN_RIGHT_MIRROR}, {'p', TERRAIN_PRIEST},       {'w', TERRAIN_DEEP_WATER}};

static Game *current;
static bool has_legend;

int scenario_free(void **state) {
    (void)state;
    game_destroy(current);
    current = NULL;
    has_legend = false;
    return 0;
}

static Game *start(const char *first_line, const char *rows, GameSetup setup) {
    char text[TEXT_SIZE];
    text_format(text, sizeof text, "%s%s", first_line, rows);
    Parsed parsed = parsed_from_text(text);
    if (!parsed.ok)
        fail_msg("%s", parsed.messages);
    scenario_free(NULL);
    setup.seed = 1;
    current = game_create_on(setup, &parsed.level);
    parsed_free(&parsed);
    return current;
}

Game *expedition(const char *rows) {
    return start("map expedition\n", rows, (GameSetup){0});
}

static Game *start_deep(HeroKind kind, const char *heading, const char *rows) {
    Game *game = start(heading, rows, (GameSetup){.well = WELL_DEEP, .hero = kind});
    game->world.hero.bag_count = game->world.hero.blessing_count = 0;
    game_step(game, (Command){.kind = COMMAND_NONE});
    return game;
}

Game *deep(HeroKind kind, const char *rows) {
    return start_deep(kind, "map expedition\n", rows);
}

Game *meet(HeroKind hero, MonsterKind kind, const char *rows) {
    enum { HEALTH = 100 }; /* so that no change to a table kills the hero halfway */
    char heading[LINE_SIZE];
    text_format(heading, sizeof heading, "[legend]\nJ = %s\n", monster_info(kind)->name);
    for (int i = 0; i < COUNT_OF(grounds); i++)
        text_append(heading, sizeof heading, "%c = %s\n", grounds[i].glyph,
                    terrain_info(grounds[i].terrain)->name);
    text_append(heading, sizeof heading, "map expedition\n");
    Game *game = start_deep(hero, heading, rows);
    has_legend = true;
    game->world.hero.health = game->world.hero.max_health = HEALTH;
    game_step(game, (Command){.kind = COMMAND_NONE});
    return game;
}

Game *arrive(GameSetup setup, FloorPlace place) {
    scenario_free(NULL);
    setup.well = WELL_DEEP;
    current = game_create(setup);
    Level level = generate_floor(setup, place);
    floor_enter(current, &level, place);
    floor_begin(current);
    observe_map(current);
    observe_scene(current);
    return current;
}

Game *cavern(const char *rows, Difficulty difficulty) {
    return start("map cavern\n", rows, (GameSetup){.difficulty = difficulty});
}

Game *rooms(const char *text) {
    return start("", text, (GameSetup){0});
}

void press(Game *game, const char *keys) {
    static const char names[] = "wdsa.pqx1";
    static const Command commands[] = {
        {COMMAND_MOVE, NORTH, 0}, {COMMAND_MOVE, EAST, 0},   {COMMAND_MOVE, SOUTH, 0},
        {COMMAND_MOVE, WEST, 0},  {.kind = COMMAND_WAIT},    {.kind = COMMAND_POTION},
        {.kind = COMMAND_QUIT},   {.kind = COMMAND_GIVE_UP}, {.kind = COMMAND_USE}};
    for (; *keys != '\0'; keys++) {
        bool is_heros_move = *keys == 'v';
        keys += is_heros_move;
        assert_true(*keys != '\0' && strchr(names, *keys));
        Command command = commands[strchr(names, *keys) - names];
        command.kind = is_heros_move ? COMMAND_HERO_MOVE : command.kind;
        game_step(game, command);
    }
}

void use(Game *game, Direction way) {
    game_step(game, (Command){.kind = COMMAND_USE, .direction = way});
}

void rig_roll(Game *game, int roll) {
    for (Rng ahead = game->world.dice; rng_range(&ahead, LOWEST_ROLL, HIGHEST_ROLL) != roll;)
        game->world.dice = ahead;
}

static void refresh(Game *game) {
    game_step(game, (Command){.kind = COMMAND_NONE});
}

void give(Game *game, ItemKind kind, int stat) {
    game->world.hero.bag[game->world.hero.bag_count++] = (Item){kind, stat};
    refresh(game);
}

void bless(Game *game, When when, Then then, int strength) {
    Blessing blessing = blessing_of(when, then);
    blessing.strength = strength;
    game->world.hero.blessings[game->world.hero.blessing_count++] = blessing;
    refresh(game);
}

void bless_at_random(Hero *hero, Rng *rng) {
    Blessing drawn = {0};
    while (drawn.strength == 0) {
        drawn = blessing_numbered(rng_range(rng, 0, BLESSING_WHENS * BLESSING_THENS - 1));
        for (int i = 0; i < hero->blessing_count; i++)
            if (hero->blessings[i].when == drawn.when && hero->blessings[i].then == drawn.then)
                drawn.strength = 0;
    }
    hero->blessings[hero->blessing_count++] =
        rng_percent(rng, 20) ? blessing_deepened(drawn) : drawn;
}

void terrace(Game *game, const char *heights, int level) {
    Grid *grid = &game->world.grid;
    assert_int_equal(strlen(heights), (grid->width + 1) * grid->height);
    for (int i = 0; i < grid->width * grid->height; i++) {
        Cell *cell = &grid->cells[i];
        cell->height = (uint8_t)(heights[i + i / grid->width] - '0');
        cell->terrain = (uint8_t)terrain_after_water(cell->terrain, cell->height, 0, level);
    }
    game->world.water = game->world.next_water = level;
    refresh(game);
}

void lay(Game *game, Direction way, Terrain terrain) {
    grid_cell(&game->world.grid, point_step(game->world.hero.at, way))->terrain = (uint8_t)terrain;
    refresh(game);
}

void put(Game *game, Point at, Terrain terrain, Item item) {
    grid_cell(&game->world.grid, at)->terrain = (uint8_t)terrain;
    cell_put_item(grid_cell(&game->world.grid, at), item);
    refresh(game);
}

void add_dummy(Game *game, MonsterKind kind, Point at, Direction facing) {
    enum { FOR_EVER = 1000 };
    Monster *dummy =
        monster_add(&game->world, kind, (MonsterStats){.health = 100, .attack = 1}, at);
    dummy->facing = facing;
    dummy->mood = MOOD_HUNTING;
    dummy->rests = FOR_EVER;
    dummy->intent.kind = INTENT_WAIT;
    refresh(game);
}

void take_stairs(Game *game, int way) {
    World *world = &game->world;
    assert_true(way < world->ways.count);
    world->ways.items[way].at = point_step(world->hero.at, EAST);
    lay(game, EAST, TERRAIN_STAIRS_DOWN);
    press(game, "d");
    assert_true(game->view.new_floor);
}

Monster *monster(const Game *game, int index) {
    assert_true(index < game->world.monsters.count);
    return &game->world.monsters.items[index];
}

void pose(Game *game, int index, Direction facing, int turns) {
    Monster *posed = monster(game, index);
    posed->facing = facing;
    posed->intent = (Intent){.kind = INTENT_WAIT};
    posed->stunned = turns - 1;
    posed->rests = posed->pattern_step = 0;
    refresh(game);
}

void rouse(Game *game, int index) {
    monster(game, index)->mood = MOOD_HUNTING;
    monster(game, index)->rests = monster(game, index)->pattern_step = 0;
    monsters_plan(&game->world);
    refresh(game);
}

int health_lost(const Game *game) {
    return game->world.hero.max_health - game->world.hero.health;
}

int wounds_of(const Game *game, int index) {
    return monster(game, index)->max_health - monster(game, index)->health;
}

void assert_bodies_are_consistent(const Game *game) {
    assert_true(grid_walkable(&game->world.grid, game->world.hero.at));
    assert_int_equal(grid_get(&game->world.grid, game->world.hero.at).occupant, 0);
    for (int i = 0; i < game->world.monsters.count; i++) {
        const Monster *body = &game->world.monsters.items[i];
        if (!monster_is_alive(body))
            continue;
        assert_ptr_equal(monster_at(&game->world, body->at), body);
        Terrain terrain = grid_terrain(&game->world.grid, body->at);
        assert_true(terrain_is_open(terrain) && !terrain_info(terrain)->ends_floor);
        assert_true(terrain != TERRAIN_PIT || monster_info(body->kind)->flies);
        if (game->world.mode == MODE_ROOMS)
            assert_true(terrain == TERRAIN_FLOOR &&
                        grid_get(&game->world.grid, body->at).item == ITEM_NONE);
    }
}

IntentKind shown(const Game *game) {
    return monster(game, 0)->intent.kind;
}

int count_events(const Game *game, EventType type) {
    int count = 0;
    for (int i = 0; i < game->view.events.count; i++)
        count += game->view.events.items[i].type == type;
    return count;
}

static const char *crop(const View *view, const char *glyphs) {
    static char picture[TEXT_SIZE];
    Point first = {view->width, view->height};
    Point last = {0, 0};
    for (int i = 0; i < view->width * view->height; i++) {
        if (glyphs[i] == ' ')
            continue;
        first = (Point){min_of(first.x, i % view->width), min_of(first.y, i / view->width)};
        last = (Point){max_of(last.x, i % view->width), i / view->width};
    }
    picture[0] = '\0';
    for (Point at = first; at.y <= last.y; at.y++)
        text_append(picture, sizeof picture, "%.*s\n", last.x - first.x + 1,
                    glyphs + view_index(view, at));
    return picture;
}

static void draw_legend(const View *view, char *glyphs) {
    for (int i = 0; i < view->width * view->height; i++)
        for (int ground = 0; ground < COUNT_OF(grounds); ground++)
            if (view->cells[i].terrain == grounds[ground].terrain && strchr("34", glyphs[i]))
                glyphs[i] = grounds[ground].glyph;
}

static const char *draw(const Game *game, bool revealed, const Intent *marks) {
    char glyphs[TEXT_SIZE];
    View view = {0};
    if (revealed)
        game_reveal(game, &view);
    else
        view_assign(&view, game_view(game));
    assert_true(view.width * view.height < TEXT_SIZE);
    view_write_glyphs(&view, glyphs);
    if (has_legend)
        draw_legend(&view, glyphs);
    for (int i = 0; i < marks->cell_count; i++)
        glyphs[view_index(&view, marks->cells[i])] = 'X';
    const char *picture = crop(&view, glyphs);
    view_free(&view);
    return picture;
}

const char *picture_of(const Game *game, bool revealed) {
    return draw(game, revealed, &(Intent){0});
}

const char *picture_of_marks(const Game *game) {
    return draw(game, true, &monster(game, 0)->intent);
}

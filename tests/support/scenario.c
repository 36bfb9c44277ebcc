#include "support/scenario.h"

#include "base/number.h"
#include "engine/minds/plan.h"
#include "engine/rules/combat.h"
#include "support/parsed.h"

#include <string.h>

enum { TEXT_SIZE = 16384 };

static Game *current;

int scenario_free(void **state) {
    (void)state;
    game_destroy(current);
    current = NULL;
    return 0;
}

static Game *start(const char *first_line, const char *rows, Difficulty difficulty) {
    char text[TEXT_SIZE];
    text_format(text, sizeof text, "%s%s", first_line, rows);
    Parsed parsed = parsed_from_text(text);
    if (!parsed.ok)
        fail_msg("%s", parsed.messages);
    scenario_free(NULL);
    current = game_create_on((GameSetup){.seed = 1, .difficulty = difficulty}, &parsed.level);
    parsed_free(&parsed);
    return current;
}

Game *expedition(const char *rows) {
    return start("map expedition\n", rows, DIFFICULTY_NORMAL);
}

Game *cavern(const char *rows, Difficulty difficulty) {
    return start("map cavern\n", rows, difficulty);
}

Game *rooms(const char *text) {
    return start("", text, DIFFICULTY_NORMAL);
}

void press(Game *game, const char *keys) {
    static const char names[] = "wdsa.pqx";
    static const Command commands[] = {{COMMAND_MOVE, NORTH, 0}, {COMMAND_MOVE, EAST, 0},
                                       {COMMAND_MOVE, SOUTH, 0}, {COMMAND_MOVE, WEST, 0},
                                       {.kind = COMMAND_WAIT},   {.kind = COMMAND_POTION},
                                       {.kind = COMMAND_QUIT},   {.kind = COMMAND_GIVE_UP}};
    for (; *keys != '\0'; keys++) {
        assert_non_null(strchr(names, *keys));
        game_step(game, commands[strchr(names, *keys) - names]);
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

static const char *draw(const Game *game, bool revealed, const Intent *marks) {
    char glyphs[TEXT_SIZE];
    View view = {0};
    if (revealed)
        game_reveal(game, &view);
    else
        view_assign(&view, game_view(game));
    assert_true(view.width * view.height < TEXT_SIZE);
    view_write_glyphs(&view, glyphs);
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

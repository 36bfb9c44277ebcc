/* Rule tests as pictures: a small map, a string of keys, and the map that should result. The edge
 * of a drawn map acts as a wall. Each new scenario frees the one before. */
#pragma once

#include "base/text.h"
#include "engine/game.h"
#include "engine/game_state.h"
#include "support/check.h"

/* Rows of glyphs, each ending in a line end. */
Game *expedition(const char *rows);
/* The same under the Deep Well's rules, for a hero without their gift and their blessing. */
Game *deep(HeroKind kind, const char *rows);
/* The same, with a legend for what has no glyph. J is a monster of `kind`, which is hunting, and
 * the ground is d dust, v vent, c crust, g gong, x cracked gong, \ and / mirrors, p priest and w
 * deep water. Pictures of it are drawn alike. */
Game *meet(HeroKind hero, MonsterKind kind, const char *rows);
/* A generated floor of the Deep Well, as if the hero had walked there. */
Game *arrive(GameSetup setup, FloorPlace place);
Game *cavern(const char *rows, Difficulty difficulty);
/* A room list. */
Game *rooms(const char *text);
/* A cmocka group teardown. */
int scenario_free(void **state);

/* w, a, s, d, '.', p, q and x; v before a direction; 1 for the first slot, if it is not aimed. */
void press(Game *game, const char *keys);
/* The bag's first slot. */
void use(Game *game, Direction way);
/* Makes the next d10 come up as this. */
void rig_roll(Game *game, int roll);
void give(Game *game, ItemKind kind, int stat);
void bless(Game *game, When when, Then then, int strength);
/* With a pair that altars offer and the hero lacks; now and then a deepened one. */
void bless_at_random(Hero *hero, Rng *rng);
/* Gives the map its heights, as rows of digits, and lets the water in to this level. */
void terrace(Game *game, const char *heights, int level);
/* On the cell beside the hero: for terrain that has no glyph. */
void lay(Game *game, Direction way, Terrain terrain);
/* On any cell. */
void put(Game *game, Point at, Terrain terrain, Item item);
/* Adds one that holds still for as long as any test lasts. Older pointers to monsters go stale. */
void add_dummy(Game *game, MonsterKind kind, Point at, Direction facing);
/* Takes these stairs from wherever the hero is, before any monster can act. */
void take_stairs(Game *game, int way);
/* Counted from 0, oldest first. */
Monster *monster(const Game *game, int index);
/* Turns it, and has it wait for this many turns, so that it holds still for the test. */
void pose(Game *game, int index, Direction facing, int turns);
/* Sets it hunting, and has every monster choose again. */
void rouse(Game *game, int index);

int health_lost(const Game *game);
int wounds_of(const Game *game, int index);
/* The kind of move that the oldest monster shows. */
IntentKind shown(const Game *game);
int count_events(const Game *game, EventType type);

/* Everyone stands where they can, and the cells agree on who is there. */
void assert_bodies_are_consistent(const Game *game);

/* The whole dungeon as the reveal shows it, less the rock round its edges. */
#define assert_picture(game, rows) assert_string_equal(picture_of((game), true), (rows))
/* The same for what the hero knows. */
#define assert_known(game, rows) assert_string_equal(picture_of((game), false), (rows))
/* The whole dungeon, with X on each cell that the oldest monster has marked. */
#define assert_marks(game, rows) assert_string_equal(picture_of_marks(game), (rows))
#define assert_notification(game, text) assert_string_equal(game_view(game)->notification, (text))
/* The forecast damage of each key. */
#define assert_forecast(game, w, a, s, d, wait)                                                    \
    do {                                                                                           \
        assert_int_equal(game_view(game)->forecast[NORTH].damage, (w));                            \
        assert_int_equal(game_view(game)->forecast[WEST].damage, (a));                             \
        assert_int_equal(game_view(game)->forecast[SOUTH].damage, (s));                            \
        assert_int_equal(game_view(game)->forecast[EAST].damage, (d));                             \
        assert_int_equal(game_view(game)->forecast[FORECAST_WAIT].damage, (wait));                 \
    } while (0)

/* Each is valid until the next call. */
const char *picture_of(const Game *game, bool revealed);
const char *picture_of_marks(const Game *game);

#define ATTACK_OF(kind) (monster_info(kind)->stats.attack)
#define KNACK_OF(kind) (monster_info(kind)->power)
#define POWER_OF(kind) (item_info(kind)->power)
#define STRENGTH_OF(kind) (item_info(kind)->effects[0].strength)

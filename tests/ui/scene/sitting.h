/* A game that sits for its picture: a scene on an easel, with a clock that the test moves. There is
 * one sitting at a time, and SITTING_TEST ends it. */
#pragma once

#include "engine/game.h"
#include "support/check.h"
#include "ui/draw/typeset.h"
#include "ui/easel.h"
#include "ui/scene/scene.h"

typedef struct {
    Easel easel;
    Game *game;
    Scene *scene;
    View view; /* a copy of the game's, which a test may change */
    SceneOptions options;
    uint32_t now;
} Sitting;

extern Sitting sitting;

#define SITTING_TEST(name) cmocka_unit_test_teardown(name, sitting_end)
int sitting_end(void **state);

/* Each starts a sitting at 1280x720, with nothing ambient, and draws it. */
void sit(Game *game);
void sit_on(const char *level_text);

void sitting_resize(int width, int height, PainterStyle style);
void sitting_reveal(void);
/* Does not draw. */
void sitting_step(Command command);
/* Of w, a, s, d and '.'. Draws at once, with no time gone by. */
void sitting_press(const char *keys);
void sitting_wait(int milliseconds);
/* Draws after a change to the view or the options. */
void sitting_draw(void);

uint32_t sitting_digest(void);
/* These look at the middle of a cell, clear of what its neighbours overhang. */
Rect sitting_cell(int x, int y);
uint32_t sitting_cell_digest(int x, int y);
bool sitting_cell_has(int x, int y, Colour colour);
bool sitting_says(const char *text);
void sitting_assert_legible(void);

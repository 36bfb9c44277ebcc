/* Draws any moment of an ending. A film owns its canvas until film_free. */
#pragma once

#include "ui/screens/finale/shot.h"

typedef struct {
    Script script;
    Artwork artwork;
    Canvas canvas;
} Film;

void film_start(Film *film, const Sheet *sheet, Script script);
void film_free(Film *film);
/* Covers the whole output. */
void film_draw(Film *film, Painter *painter, int time);

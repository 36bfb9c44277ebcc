/* The free cells of one room, kept so that the nearest is found in one look at each row. */
#pragma once

#include "engine/levels/rooms/room_list.h"

typedef struct {
    int rows, columns;
    int count;
    /* The nearest free column at or before each cell, or -1; and at or after it, or `columns`. */
    int16_t before[ROOM_MAX_SIDE][ROOM_MAX_SIDE];
    int16_t after[ROOM_MAX_SIDE][ROOM_MAX_SIDE];
} Vacancies;

/* Frees every cell. */
void vacancies_reset(Vacancies *vacancies, int rows, int columns);
/* False outside the room. */
bool vacancies_has(const Vacancies *vacancies, Point at);
void vacancies_take(Vacancies *vacancies, Point at);
/* By fewest steps, then reading order. `from` may be outside; some cell must be free. */
Point vacancies_nearest(const Vacancies *vacancies, Point from);

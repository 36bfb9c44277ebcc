#include "engine/levels/rooms/vacancies.h"

#include "base/number.h"

#include <limits.h>

void vacancies_reset(Vacancies *vacancies, int rows, int columns) {
    vacancies->rows = rows;
    vacancies->columns = columns;
    vacancies->count = rows * columns;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++)
            vacancies->before[y][x] = vacancies->after[y][x] = (int16_t)x;
}

bool vacancies_has(const Vacancies *vacancies, Point at) {
    return rect_contains((Rect){0, 0, vacancies->columns, vacancies->rows}, at) &&
           vacancies->before[at.y][at.x] == at.x;
}

void vacancies_take(Vacancies *vacancies, Point at) {
    if (!vacancies_has(vacancies, at))
        return;
    int16_t *before = vacancies->before[at.y];
    int16_t *after = vacancies->after[at.y];
    int left = at.x > 0 ? before[at.x - 1] : -1;
    int right = at.x + 1 < vacancies->columns ? after[at.x + 1] : vacancies->columns;
    for (int x = at.x; x < right; x++)
        before[x] = (int16_t)left;
    for (int x = at.x; x > left; x--)
        after[x] = (int16_t)right;
    vacancies->count--;
}

Point vacancies_nearest(const Vacancies *vacancies, Point from) {
    /* Every way in from outside passes the nearest edge cell, so the order stays the same. */
    from.x = min_of(from.x, vacancies->columns - 1);
    from.y = min_of(from.y, vacancies->rows - 1);
    Point nearest = from;
    int fewest = INT_MAX;
    for (int y = 0; y < vacancies->rows && y - from.y < fewest; y++) {
        int down = abs(y - from.y);
        int left = vacancies->before[y][from.x];
        int right = vacancies->after[y][from.x];
        if (left >= 0 && down + from.x - left < fewest) {
            fewest = down + from.x - left;
            nearest = (Point){left, y};
        }
        if (right < vacancies->columns && down + right - from.x < fewest) {
            fewest = down + right - from.x;
            nearest = (Point){right, y};
        }
    }
    return nearest;
}

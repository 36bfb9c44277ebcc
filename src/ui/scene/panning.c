#include "ui/scene/panning.h"

#include "base/number.h"
#include "ui/draw/rect.h"

#include <math.h>

enum { RETURN_MS = 200 };

static void take_hold(Panning *panning) {
    if (panning->returning)
        panning->x = panning->y = 0;
    panning->returning = false;
}

static float keep_within(float offset, int home, int first_cell, int cells) {
    int least = min_of(first_cell * TILE - home, 0);
    int most = max_of((first_cell + cells) * TILE - home, 0);
    return fminf(fmaxf(offset, (float)least), (float)most);
}

void panning_drag(Panning *panning, const Camera *camera, Rect known, Point pixels) {
    float zoom = (float)max_of(camera_zoom(camera), 1);
    take_hold(panning);
    panning->x =
        keep_within(panning->x - (float)pixels.x / zoom, panning->home.x, known.x, known.width);
    panning->y =
        keep_within(panning->y - (float)pixels.y / zoom, panning->home.y, known.y, known.height);
}

static float bring_within(float offset, int home, int cell, int reach) {
    int middle = cell * TILE + TILE / 2 - home;
    reach = max_of(reach, 0);
    return (float)clamp((int)offset, middle - reach, middle + reach);
}

/* Cards lie at the head and the foot, so more is kept clear there. */
void panning_show_cell(Panning *panning, int zoom, Point cell) {
    Point half = {panning->stage.width / zoom / 2, panning->stage.height / zoom / 2};
    take_hold(panning);
    panning->x = bring_within(panning->x, panning->home.x, cell.x, half.x - TILE);
    panning->y = bring_within(panning->y, panning->home.y, cell.y, half.y - 2 * TILE);
}

void panning_release(Panning *panning, uint32_t now) {
    if (panning->returning || ((int)panning->x == 0 && (int)panning->y == 0))
        return;
    panning->returning = true;
    panning->released_at = now;
}

bool panning_is_gliding(const Panning *panning, uint32_t now) {
    return panning->returning && now - panning->released_at < RETURN_MS;
}

Camera panning_apply(Panning *panning, Camera camera, Rect stage, uint32_t now, bool glides) {
    int zoom = camera_zoom(&camera);
    Point middle = rect_centre(stage);
    panning->home =
        (Point){(middle.x - camera.origin.x) / zoom, (middle.y - camera.origin.y) / zoom};
    panning->stage = stage;
    if (!glides || !panning_is_gliding(panning, now))
        take_hold(panning);
    float left = panning->returning ? 1 - (float)(now - panning->released_at) / RETURN_MS : 1;
    camera.origin.x -= (int)lroundf(panning->x * left * left) * zoom;
    camera.origin.y -= (int)lroundf(panning->y * left * left) * zoom;
    return camera;
}

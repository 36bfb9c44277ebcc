#include "ui/scene/scene.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/scene/framing.h"
#include "ui/scene/handheld/handheld.h"
#include "ui/scene/map/map.h"
#include "ui/scene/motion/cues.h"
#include "ui/scene/panels/bars.h"
#include "ui/scene/panels/cards.h"
#include "ui/scene/panels/fight.h"
#include "ui/scene/panels/nearby.h"
#include "ui/scene/panels/sidebar.h"
#include "ui/scene/panels/upshot.h"
#include "ui/scene/panning.h"

enum { FRAME_MS = 16, TICK_MS = 150, AMBIENT_MS = 2850, LONG_AGO_MS = 1 << 24 };

/* In units. */
typedef struct {
    Rect notification, title, map, sidebar, hints, status;
    bool is_handheld; /* then only the first and the map are set, and the rest is in `handheld` */
    HandheldLayout handheld;
} Layout;

struct Scene {
    Painter *painter;
    Artwork artwork;
    Canvas canvas;

    Motion motion;
    Traces traces;
    Framing framing;
    Panning panning;
    uint32_t panned_at;
    uint32_t stepped_at;
    int fight_length;
    bool skipped;
    uint32_t woken_at;
    int ambient_time; /* on a clock that stops while the picture rests, as of woken_at */

    /* The picture that was last drawn. */
    bool stale; /* something has happened since */
    uint32_t drawn_at;
    bool moving, ambient;
    int tick;
    Layout layout;
    Camera camera;
    Rect level;
    Hotspots hotspots;
    int zoom;
};

Scene *scene_create(Painter *painter) {
    Scene *scene = memory_zeroed(1, sizeof *scene);
    scene->painter = painter;
    scene->camera = (Camera){.cell_size = TILE, .stride = 1};
    scene->zoom = 1;
    scene->skipped = true;
    artwork_find(&scene->artwork, painter_sheet(painter));
    return scene;
}

void scene_destroy(Scene *scene) {
    if (!scene)
        return;
    canvas_free(&scene->canvas);
    motion_free(&scene->motion);
    ARRAY_FREE(scene->hotspots);
    free(scene);
}

static int since(uint32_t then, uint32_t now) {
    return now - then < LONG_AGO_MS ? (int)(now - then) : LONG_AGO_MS;
}

static int step_time(const Scene *scene, uint32_t now) {
    return scene->skipped ? LONG_AGO_MS : since(scene->stepped_at, now);
}

void scene_show(Scene *scene, const View *view, uint32_t now) {
    motion_place(&scene->motion, view);
    traces_rewind(&scene->traces, view);
    scene->framing = framing_of(view);
    scene_recentre(scene, now);
    scene_skip(scene);
    scene_wake(scene, now);
}

void scene_step(Scene *scene, const View *view, uint32_t now) {
    motion_begin(&scene->motion, view);
    cues_add(&scene->motion, view);
    traces_note(&scene->traces, view);
    if (framing_step(&scene->framing, view, scene_is_handheld(scene->painter)))
        scene->panned_at = now;
    scene_recentre(scene, now);
    scene->fight_length = fight_length(view);
    scene->stepped_at = now;
    scene->skipped = false;
    scene->stale = true;
    scene_wake(scene, now);
}

static int ambient_time(const Scene *scene, uint32_t now) {
    return scene->ambient_time + min_of(since(scene->woken_at, now), AMBIENT_MS);
}

void scene_wake(Scene *scene, uint32_t now) {
    scene->ambient_time = ambient_time(scene, now) % LONG_AGO_MS;
    scene->woken_at = now;
}

void scene_drag(Scene *scene, Point moved) {
    panning_drag(&scene->panning, &scene->camera, scene->framing.known, moved);
}

void scene_show_cell(Scene *scene, Point cell) {
    panning_show_cell(&scene->panning, scene->zoom, cell);
}

void scene_recentre(Scene *scene, uint32_t now) {
    panning_release(&scene->panning, now);
}

void scene_skip(Scene *scene) {
    scene->skipped = true;
    framing_settle(&scene->framing);
    scene->stale = true;
}

bool scene_is_fighting(const Scene *scene, uint32_t now) {
    return step_time(scene, now) < scene->fight_length;
}

bool scene_is_busy(const Scene *scene, uint32_t now) {
    return step_time(scene, now) < max_of(motion_length(&scene->motion), scene->fight_length);
}

static bool is_panning(const Scene *scene, uint32_t now) {
    return framing_has_changed(&scene->framing) && since(scene->panned_at, now) < PAN_MS;
}

/* A long notification grows over the map, which stays where it is. */
static Layout lay_out(const Picture *picture) {
    if (scene_is_handheld(picture->painter)) {
        HandheldLayout handheld = handheld_lay_out(picture);
        return (Layout){.notification = handheld.notification,
                        .map = handheld.map,
                        .is_handheld = true,
                        .handheld = handheld};
    }
    Rect room = painter_bounds(picture->painter);
    Layout layout = {.status = rect_cut_bottom(&room, BAR_HEIGHT - 1)};
    layout.hints = rect_cut_bottom(&room, BAR_HEIGHT - 1);
    layout.sidebar = rect_cut_right(&room, SIDEBAR_WIDTH);
    layout.title = rect_cut_top(&layout.sidebar, BAR_HEIGHT);
    layout.notification = rect_cut_top(&room, BAR_HEIGHT);
    layout.notification.height = bars_notification_height(picture, room.width);
    layout.map = room;
    return layout;
}

/* Under the mouse, plain ground goes without saying. */
static bool is_worth_describing(const View *view, Point at) {
    ViewCell cell = view_cell(view, at);
    bool plain = terrain_is_stone(cell.terrain) || terrain_is_bare(cell.terrain);
    return !plain || cell.item != ITEM_NONE || view_monster_at(view, at);
}

/* What the last step put in the bag, where that is more than loot. */
static Item new_in_bag(const View *view) {
    for (int i = 0; i < view->events.count && view_has(view)->gear; i++) {
        const Event *event = &view->events.items[i];
        if ((event->type == EVENT_PICKUP || event->type == EVENT_BUY) &&
            item_info(event->item.kind)->item_class != CLASS_COUNTED)
            return event->item;
    }
    return (Item){0};
}

/* The cell under the cursor, or else what has just been picked up; or nothing. */
static Description describe_focus(const View *view, const SceneOptions *options) {
    if (options->has_cursor && (options->looking || is_worth_describing(view, options->cursor)))
        return describe_cell(view, options->cursor);
    Item item = new_in_bag(view);
    return item.kind == ITEM_NONE ? (Description){0} : describe_item(view->mode, item);
}

/* The outcome of a preview, and one card more: what is asked about comes before what is offered. */
static void draw_corners(const Picture *picture, Rect room, const Description *pointed) {
    const View *view = picture->view;
    Corners corners = {.room = room};
    Description described = pointed->title[0] ? *pointed : describe_focus(view, picture->options);
    if (picture->options->preview)
        upshot_draw(picture, &corners);
    if (described.title[0])
        cards_draw_description(picture, &corners, &described);
    else
        nearby_draw(picture, &corners);
}

/* Describes what the pointer is on. */
static Description draw_surround(const Picture *picture, const Layout *layout) {
    if (layout->is_handheld) {
        handheld_draw(picture, &layout->handheld);
        return (Description){0};
    }
    bars_draw_notification(picture, layout->notification);
    bars_draw_title(picture, layout->title);
    Description pointed = sidebar_draw(picture, layout->sidebar);
    bars_draw_hints(picture, layout->hints);
    bars_draw_status(picture, layout->status);
    return pointed;
}

static void draw_parts(const Picture *picture, const Layout *layout, bool fighting) {
    map_draw(picture);
    Description pointed = draw_surround(picture, layout);
    Rect room = layout->map;
    rect_cut_top(&room, layout->notification.height - BAR_HEIGHT);
    if (fighting)
        fight_draw(picture, room);
    else if (!picture->options->bare)
        draw_corners(picture, cards_draw_notices(picture, room), &pointed);
}

void scene_draw(Scene *scene, const View *view, const SceneOptions *options, uint32_t now) {
    int time = step_time(scene, now);
    bool fighting = scene_is_fighting(scene, now);
    View told = fighting ? fight_view(view, time) : *view;
    bool ambient = !options->still && !options->reduced_motion;
    Picture picture = {.painter = scene->painter,
                       .sheet = painter_sheet(scene->painter),
                       .artwork = &scene->artwork,
                       .view = &told,
                       .options = options,
                       .motion = &scene->motion,
                       .traces = &scene->traces,
                       .time = time,
                       .move_time = options->reduced_motion ? LONG_AGO_MS : time,
                       .hotspots = &scene->hotspots,
                       .canvas = &scene->canvas};
    scene->hotspots.count = 0;
    scene->layout = lay_out(&picture);
    Rect area = painter_to_pixels(scene->painter, scene->layout.map);
    Rect stage = painter_to_pixels(scene->painter, cards_clear_area(&picture, scene->layout.map));
    scene->zoom = framing_zoom(&picture, stage);
    picture.camera =
        framing_camera(&scene->framing, &picture, area, stage, since(scene->panned_at, now));
    if (!framing_shows_all(&picture))
        picture.camera =
            panning_apply(&scene->panning, picture.camera, stage, now, !options->reduced_motion);
    scene->camera = picture.camera;
    scene->ambient = ambient && picture.camera.lens == LENS_SPRITES;
    scene->tick = picture.tick = scene->ambient ? ambient_time(scene, now) / TICK_MS : 0;
    draw_parts(&picture, &scene->layout, fighting);

    scene->level = (Rect){0, 0, view->width, view->height};
    scene->moving = scene_is_busy(scene, now) || is_panning(scene, now) ||
                    panning_is_gliding(&scene->panning, now);
    scene->drawn_at = now;
    scene->stale = false;
}

int scene_next_frame(const Scene *scene, uint32_t now) {
    if (scene->stale)
        return 0;
    if (scene->moving)
        return max_of(0, FRAME_MS - since(scene->drawn_at, now));
    int next_tick = (scene->tick + 1) * TICK_MS;
    if (!scene->ambient || next_tick > scene->ambient_time + AMBIENT_MS)
        return -1;
    return clamp(next_tick - ambient_time(scene, now), 0, TICK_MS);
}

SceneHit scene_hit(const Scene *scene, Point pixel) {
    Point unit = painter_to_units(scene->painter, pixel);
    for (int i = 0; i < scene->hotspots.count; i++)
        if (rect_contains(scene->hotspots.items[i].area, unit))
            return scene->hotspots.items[i].hit;
    Point cell = camera_cell_at(&scene->camera, pixel);
    if (rect_contains(scene->camera.area, pixel) && rect_contains(scene->level, cell) &&
        !rect_contains(scene->layout.notification, unit))
        return (SceneHit){.kind = HIT_CELL, .cell = cell};
    return (SceneHit){.kind = HIT_NOTHING};
}

Rect scene_cell_area(const Scene *scene, Point cell) {
    return camera_cell_area(&scene->camera, cell);
}

Rect scene_dialog_area(const Scene *scene) {
    Rect area = painter_bounds(scene->painter);
    if (scene->layout.is_handheld)
        return area;
    rect_cut_top(&area, scene->layout.notification.height);
    rect_cut_bottom(&area, scene->layout.status.height);
    return area;
}

Rect scene_foot_area(const Scene *scene) {
    return scene->layout.handheld.foot;
}

Rect scene_map_area(const Scene *scene) {
    return scene->camera.area;
}

int scene_zoom(const Scene *scene) {
    return scene->zoom;
}

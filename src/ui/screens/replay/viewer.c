#include "ui/screens/replay/viewer.h"

#include "base/number.h"
#include "ui/draw/targets.h"
#include "ui/draw/touch_button.h"
#include "ui/draw/widgets.h"
#include "ui/screens/replay/jumps.h"
#include "ui/screens/shared/pace.h"
#include "ui/screens/shared/scene_host.h"

enum { SLIDER_MARGIN = 12, SLIDER_HEIGHT = 7, KNOB_WIDTH = 7, KNOB_HEIGHT = 17 };
enum { TIMELINE_HEIGHT = 4, TIMELINE_REACH = 6, LEAP_FRAMES = 20, SLOW_SPEED = -2 };

typedef struct {
    Replay *replay;
    SceneHost host;
    Pace pace;
    Rect timeline, grip; /* as last drawn: the bar, and where it can be taken hold of */
    bool has_cursor;     /* from a tap */
    Point cursor;
} Viewer;

static void show_jump(Shell *shell, Viewer *viewer) {
    host_show(&viewer->host, shell, replay_view(viewer->replay));
    viewer->pace.stepped_at = shell->now;
}

static void hold_after_jump(Shell *shell, void *state) {
    Viewer *viewer = state;
    viewer->pace.paused = true;
    show_jump(shell, viewer);
}

static bool is_at_end(const Viewer *viewer) {
    return replay_frame(viewer->replay) == replay_frame_count(viewer->replay) - 1;
}

static void step_forward(Shell *shell, Viewer *viewer) {
    if (replay_step(viewer->replay, 1))
        host_step(&viewer->host, shell, replay_view(viewer->replay));
    viewer->pace.stepped_at = shell->now;
    viewer->pace.paused |= is_at_end(viewer);
    shell->stale = true;
}

static void draw_timeline(Shell *shell, Viewer *viewer) {
    Painter *painter = shell->painter;
    int frame = replay_frame(viewer->replay);
    int last = replay_frame_count(viewer->replay) - 1;
    if (!scene_is_handheld(painter)) {
        Rect area = shell->dialog_area;
        viewer->timeline = viewer->grip = rect_cut_top(&area, TIMELINE_HEIGHT);
        viewer->grip.height += TIMELINE_REACH;
        widget_gauge(painter, viewer->timeline, frame, last, COLOUR_ACCENT);
        return;
    }
    Rect grip = viewer->grip = scene_foot_area(viewer->host.scene);
    Rect line = viewer->timeline =
        rect_centred(grip, grip.width - 2 * SLIDER_MARGIN, SLIDER_HEIGHT);
    painter_note_target(painter, grip, "Timeline");
    widget_gauge(painter, line, frame, last, COLOUR_ACCENT);
    line.x += (int)((int64_t)line.width * frame / max_of(last, 1));
    line.width = 0;
    widget_card(painter, rect_centred(line, KNOB_WIDTH, KNOB_HEIGHT), COLOUR_ACCENT);
}

static void draw(Shell *shell, void *state) {
    Viewer *viewer = state;
    const Replay *replay = viewer->replay;
    const View *view = replay_view(replay);
    char banner[LINE_SIZE];
    text_format(banner, sizeof banner, "Replay: turn %d of %d (%s)", view->turn,
                replay_last_turn(replay), is_at_end(viewer) ? "the end" : pace_name(&viewer->pace));
    bool has_floors = replay_last_floor(replay) > 1;
    ActionButtons buttons = {{
        {.action = ACTION_PAUSE,
         .label = viewer->pace.paused ? "Play" : "Pause",
         .icon = viewer->pace.paused ? "button/play" : NULL},
        {.action = ACTION_WEST, .label = "Step back", .brief = "Back"},
        {.action = ACTION_EAST, .label = "Step on", .brief = "Step"},
        {.action = ACTION_SLOWER, .label = "Slower"},
        {.action = ACTION_FASTER, .label = "Faster"},
        {.action = ACTION_PAGE_DOWN,
         .label = has_floors ? "Next floor" : NULL,
         .brief = "Floor",
         .icon = "ui/depth"},
        {.action = ACTION_JOURNAL, .label = "Jump"},
        {.action = ACTION_MAP, .label = scene_is_handheld(shell->painter) ? "Map" : NULL},
        {.action = ACTION_MENU, .label = "Close", .icon = "button/cancel"},
    }};
    SceneHit hit = scene_hit(viewer->host.scene, shell->pointer);
    SceneOptions options = {.banner = banner,
                            .has_cursor =
                                shell->pointing ? hit.kind == HIT_CELL : viewer->has_cursor,
                            .cursor = shell->pointing ? hit.cell : viewer->cursor,
                            .foot_height = touch_button_side(shell->painter)};
    host_draw(&viewer->host, shell, view, options, &buttons);
    draw_timeline(shell, viewer);
}

/* False if the action is no jump. */
static bool jump(Replay *replay, Action action) {
    int depth = replay_view(replay)->depth;
    if (action == ACTION_WEST)
        replay_step(replay, -1);
    else if (action == ACTION_NORTH || action == ACTION_SOUTH)
        replay_step(replay, action == ACTION_NORTH ? -LEAP_FRAMES : LEAP_FRAMES);
    else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        replay_seek_floor(replay, action == ACTION_PAGE_UP ? depth - 1 : depth + 1);
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        replay_seek_frame(replay, action == ACTION_FIRST ? 0 : replay_frame_count(replay) - 1);
    else
        return false;
    return true;
}

static void take_press(Shell *shell, void *state, Press press) {
    Viewer *viewer = state;
    Action action = press.action;
    if (action == ACTION_PAUSE && viewer->pace.paused && is_at_end(viewer)) {
        replay_seek_frame(viewer->replay, 0);
        show_jump(shell, viewer);
    }
    if (pace_press(&viewer->pace, action) || host_press(&viewer->host, shell, action))
        return;
    viewer->pace.paused |= action == ACTION_EAST || action == ACTION_WEST;
    if (action == ACTION_EAST)
        step_forward(shell, viewer);
    else if (jump(viewer->replay, action))
        show_jump(shell, viewer);
    else if (action == ACTION_JOURNAL)
        jumps_open(shell, viewer->replay, hold_after_jump, viewer);
    else if (action == ACTION_MENU || action == ACTION_QUIT)
        shell_close(shell);
}

/* A finger that began on the timeline keeps hold of it, wherever it strays. */
static bool holds_timeline(const Shell *shell, const Viewer *viewer, Pointer pointer) {
    if (pointer.kind == POINTER_DRAG)
        return rect_contains(viewer->grip, painter_to_units(shell->painter, pointer.start));
    return (pointer.held || pointer.kind == POINTER_CLICK) &&
           rect_contains(viewer->grip, pointer.at);
}

/* A tap describes a cell, and another there puts the description away. */
static void point_into_scene(Shell *shell, Viewer *viewer, Pointer pointer) {
    SceneHit hit = host_point(&viewer->host, shell, pointer);
    if (!pointer.touch || (hit.kind != HIT_CELL && hit.kind != HIT_SIGHT))
        return;
    viewer->has_cursor = !viewer->has_cursor || !point_equal(viewer->cursor, hit.cell);
    viewer->cursor = hit.cell;
}

static void take_pointer(Shell *shell, void *state, Pointer pointer) {
    Viewer *viewer = state;
    Rect line = viewer->timeline;
    if (holds_timeline(shell, viewer, pointer)) {
        int64_t last = replay_frame_count(viewer->replay) - 1;
        replay_seek_frame(viewer->replay,
                          (int)(last * clamp(pointer.at.x - line.x, 0, line.width - 1) /
                                max_of(1, line.width - 1)));
        show_jump(shell, viewer);
    } else if (pointer.kind == POINTER_RIGHT_CLICK && !pointer.touch) {
        shell_close(shell);
    } else {
        point_into_scene(shell, viewer, pointer);
    }
}

static int advance(Shell *shell, void *state) {
    Viewer *viewer = state;
    if (pace_delay(&viewer->pace, shell) == 0)
        step_forward(shell, viewer);
    return pace_delay(&viewer->pace, shell);
}

static void destroy(void *state) {
    Viewer *viewer = state;
    host_free(&viewer->host);
    replay_close(viewer->replay);
}

void viewer_open(Shell *shell, Replay *replay) {
    static const ScreenType type = {.context = INPUT_WATCH,
                                    .covers = true,
                                    .takes_gestures = true,
                                    .draw = draw,
                                    .press = take_press,
                                    .point = take_pointer,
                                    .advance = advance,
                                    .destroy = destroy};
    Viewer *viewer = shell_open(shell, &type, sizeof *viewer);
    *viewer = (Viewer){.replay = replay,
                       .host = host_create(shell, replay_view(replay)),
                       .pace.stepped_at = shell->now};
    if (replay_warning(replay))
        shell_toast(shell, "%s", replay_warning(replay));
}

void viewer_open_slowly(Shell *shell, Replay *replay) {
    viewer_open(shell, replay);
    Viewer *viewer = shell_top(shell).state;
    viewer->pace.speed = SLOW_SPEED;
}

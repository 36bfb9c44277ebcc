#include "ui/screens/replay/viewer.h"

#include "base/number.h"
#include "ui/draw/widgets.h"
#include "ui/screens/replay/jumps.h"
#include "ui/screens/shared/pace.h"
#include "ui/screens/shared/scene_host.h"

enum { TIMELINE_HEIGHT = 4, TIMELINE_REACH = 6, LEAP_FRAMES = 20, SLOW_SPEED = -2 };

typedef struct {
    Replay *replay;
    SceneHost host;
    Pace pace;
    Rect timeline; /* as last drawn */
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

static void draw(Shell *shell, void *state) {
    Viewer *viewer = state;
    const Replay *replay = viewer->replay;
    const View *view = replay_view(replay);
    char banner[LINE_SIZE];
    text_format(banner, sizeof banner, "Replay: turn %d of %d (%s)", view->turn,
                replay_last_turn(replay), is_at_end(viewer) ? "the end" : pace_name(&viewer->pace));
    bool has_floors = replay_last_floor(replay) > 1;
    ActionButtons buttons = {{
        {.action = ACTION_PAUSE, .label = viewer->pace.paused ? "Play" : "Pause"},
        {.action = ACTION_WEST, .label = "Step back"},
        {.action = ACTION_EAST, .label = "Step on"},
        {.action = ACTION_SLOWER, .label = "Slower"},
        {.action = ACTION_FASTER, .label = "Faster"},
        {.action = ACTION_PAGE_DOWN, .label = has_floors ? "Next floor" : NULL},
        {.action = ACTION_JOURNAL, .label = "Jump"},
        {.action = ACTION_MENU, .label = "Close"},
    }};
    SceneHit hit = scene_hit(viewer->host.scene, shell->pointer);
    SceneOptions options = {.banner = banner,
                            .has_cursor = shell->pointing && hit.kind == HIT_CELL,
                            .cursor = hit.cell};
    host_draw(&viewer->host, shell, view, options, &buttons);
    Rect area = shell->dialog_area;
    viewer->timeline = rect_cut_top(&area, TIMELINE_HEIGHT);
    widget_gauge(shell->painter, viewer->timeline, replay_frame(replay),
                 replay_frame_count(replay) - 1, COLOUR_ACCENT);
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

static void take_pointer(Shell *shell, void *state, Pointer pointer) {
    Viewer *viewer = state;
    Rect line = viewer->timeline;
    line.height += TIMELINE_REACH;
    if (pointer.held && rect_contains(line, pointer.at)) {
        int64_t last = replay_frame_count(viewer->replay) - 1;
        replay_seek_frame(viewer->replay,
                          (int)(last * (pointer.at.x - line.x) / max_of(1, line.width - 1)));
        show_jump(shell, viewer);
    } else if (pointer.kind == POINTER_RIGHT_CLICK) {
        shell_close(shell);
    } else {
        host_point(&viewer->host, shell, pointer);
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

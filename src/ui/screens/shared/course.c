#include "ui/screens/shared/course.h"

#include "base/number.h"
#include "ui/shell/dialog.h"

enum { PLOT_HEIGHT = 104, AXIS_WIDTH = 34, GAP = 4, FILL_OPACITY = 70 };

typedef struct {
    Recap recap;
    const Prospectus *offer;
    int chosen; /* chapter */
} Course;

typedef struct {
    const char *icon;
    Colour colour;
    int (*value_of)(const Vitals *vitals);
} Series;

static int health_of(const Vitals *vitals) {
    return max_of(vitals->health, 0);
}

static int food_of(const Vitals *vitals) {
    return max_of(vitals->food, 0);
}

static int x_of(const Recap *recap, Rect plot, int turn) {
    int first = recap->vitals.items[0].turn;
    int turns = max_of(recap->vitals.items[recap->vitals.count - 1].turn - first, 1);
    return plot.x + (int)((int64_t)clamp(turn - first, 0, turns) * (plot.width - 1) / turns);
}

static void draw_floors(Painter *painter, const Course *course, Rect plot) {
    painter_fill(painter, plot, COLOUR_BACKDROP);
    for (int i = 0; i < course->recap.chapters.count; i++) {
        const Chapter *chapter = &course->recap.chapters.items[i];
        int from = x_of(&course->recap, plot, chapter->first_turn);
        int to = x_of(&course->recap, plot, chapter->last_turn);
        bool marked = i == course->chosen && course->recap.chapters.count > 1;
        if (i > 0 || marked)
            painter_fill(painter, (Rect){from, plot.y, marked ? to - from + 1 : 1, plot.height},
                         COLOUR_RAISED);
    }
}

/* Each column spans all that the value was within it, so that no brief low is lost. */
static void draw_line(Painter *painter, const Recap *recap, Rect plot, Series series, int top) {
    int bottom = plot.y + plot.height;
    int next = 0;
    int last = series.value_of(&recap->vitals.items[0]);
    for (int x = plot.x; x < plot.x + plot.width; x++) {
        Range span = {last, last};
        for (; next < recap->vitals.count && x_of(recap, plot, recap->vitals.items[next].turn) <= x;
             next++) {
            last = series.value_of(&recap->vitals.items[next]);
            span = (Range){min_of(span.lowest, last), max_of(span.highest, last)};
        }
        int high = bottom - 1 - (int)((int64_t)span.highest * (plot.height - 1) / top);
        int low = bottom - (int)((int64_t)span.lowest * (plot.height - 1) / top);
        painter_wash(painter, (Rect){x, low, 1, bottom - low}, painter_rgb(painter, series.colour),
                     FILL_OPACITY);
        painter_fill(painter, (Rect){x, high, 1, low - high}, series.colour);
    }
}

static void draw_series(Shell *shell, const Course *course, Rect area, Series series) {
    const Recap *recap = &course->recap;
    int top = 1;
    for (int i = 0; i < recap->vitals.count; i++)
        top = max_of(top, series.value_of(&recap->vitals.items[i]));
    char text[16];
    text_format(text, sizeof text, "%d", top);
    rect_cut_bottom(&area, GAP);
    Rect axis = rect_cut_left(&area, AXIS_WIDTH);
    rect_cut_right(&axis, GAP);
    TextStyle style = {.colour = COLOUR_MUTED, .align = ALIGN_RIGHT, .may_elide = true};
    typeset_line(shell->painter, rect_cut_top(&axis, LINE_HEIGHT), text, style);
    typeset_line(shell->painter, rect_cut_bottom(&axis, LINE_HEIGHT), "0", style);
    painter_sprite(
        shell->painter, shell_sprite(shell, series.icon),
        rect_corner(rect_centred(rect_cut_right(&axis, ICON_SIZE), ICON_SIZE, ICON_SIZE)));
    draw_floors(shell->painter, course, area);
    draw_line(shell->painter, recap, area, series, top);
}

static void draw_plot(Shell *shell, void *state, Rect area) {
    const Course *course = state;
    if (course->offer->has->low_food > 0)
        draw_series(shell, course, rect_cut_bottom(&area, area.height / 2),
                    (Series){"ui/food", COLOUR_FOOD, food_of});
    draw_series(shell, course, area, (Series){"ui/heart", COLOUR_HEALTH, health_of});
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    Course *course = state;
    const Recap *recap = &course->recap;
    dialog_set_heading(dialog, shell, "ui/chart", "The course of the run");
    text_append(dialog->title, sizeof dialog->title, ": %d turns",
                recap->vitals.items[recap->vitals.count - 1].turn);
    for (int i = 0; i < recap->chapters.count; i++) {
        char label[LINE_SIZE];
        text_format(label, sizeof label, "%s %d", course->offer->floor_name,
                    recap->chapters.items[i].depth);
        menu_add(&dialog->menu, (MenuRow){.label = label, .readable = true});
    }
    course->chosen = dialog->menu.cursor;
    recap_tell_chapter(recap, course->chosen, course->offer, &dialog->page);
}

static void destroy(void *state) {
    recap_free(&((Course *)state)->recap);
}

void course_open(Shell *shell, Recap recap, const Prospectus *offer) {
    static const DialogType type = {.width = DIALOG_WIDE,
                                    .menu_width = 100,
                                    .banner_height = PLOT_HEIGHT,
                                    .upright_banner_height = PLOT_HEIGHT,
                                    .sideways_banner_height = PLOT_HEIGHT,
                                    .least_height = PLOT_HEIGHT + 60,
                                    .fill = fill,
                                    .draw_banner = draw_plot,
                                    .destroy = destroy};
    *(Course *)dialog_open(shell, &type, sizeof(Course)) = (Course){recap, offer, 0};
}

#include "ui/screens/editor/dialogs/resize.h"

#include "ui/shell/dialog.h"

typedef struct {
    Bench *bench;
    int moved[DIRECTION_COUNT]; /* since it was opened */
} Resizing;

static void move_edge(Choice choice) {
    Resizing *resizing = choice.state;
    Bench *bench = resizing->bench;
    Chart wanted = chart_copy(bench_chart(bench));
    int before = wanted.width + wanted.height;
    if (!chart_move_edge(&wanted, (Direction)choice.index, choice.step > 0))
        shell_toast(choice.shell, "A side is from 1 to %d cells long", CHART_MAX_SIDE);
    bench_draw(bench, choice.shell, &wanted);
    resizing->moved[choice.index] +=
        bench_chart(bench)->width + bench_chart(bench)->height - before;
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    static const struct {
        Direction side;
        const char *label;
    } edges[] = {
        {EAST, "Right edge"}, {SOUTH, "Bottom edge"}, {WEST, "Left edge"}, {NORTH, "Top edge"}};
    const Resizing *resizing = state;
    const Chart *chart = bench_chart(resizing->bench);
    char text[64];
    text_format(text, sizeof text, "Resize: %d×%d", chart->width, chart->height);
    dialog_set_heading(dialog, shell, "tool/outline", text);
    for (int i = 0; i < COUNT_OF(edges); i++) {
        int moved = resizing->moved[edges[i].side];
        text_format(text, sizeof text, moved == 0 ? "%d" : "%+d", moved);
        menu_add(&dialog->menu, (MenuRow){.label = edges[i].label,
                                          .value = text,
                                          .detail = "Undo brings back what is cut off.",
                                          .index = (int)edges[i].side,
                                          .adjust = move_edge});
    }
}

static void end_resizing(void *state) {
    const Resizing *resizing = state;
    manuscript_end_gesture(bench_manuscript(resizing->bench));
}

void resize_open(Shell *shell, Bench *bench) {
    static const DialogType type = {.width = SIDE_DIALOG_WIDTH,
                                    .keeps_map_clear = true,
                                    .fill = fill,
                                    .advance = bench_advance_beneath,
                                    .destroy = end_resizing};
    Resizing *resizing = dialog_open(shell, &type, sizeof *resizing);
    resizing->bench = bench;
    manuscript_begin_gesture(bench_manuscript(bench));
}

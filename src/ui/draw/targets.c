#include "ui/draw/painter_state.h"

#include "base/number.h"

void painter_note_target(Painter *painter, Rect area, const char *name) {
    Target target = {.area = area};
    text_copy(target.name, sizeof target.name, name);
    ARRAY_PUSH(painter->targets, target);
}

void painter_forget_targets(Painter *painter) {
    painter->targets.count = 0;
}

const Target *painter_targets(const Painter *painter, int *count) {
    *count = painter->targets.count;
    return painter->targets.items;
}

const Target *painter_find_target(const Painter *painter, const char *name) {
    const Target *partial = NULL;
    for (int i = 0; i < painter->targets.count; i++) {
        const Target *target = &painter->targets.items[i];
        if (strcmp(target->name, name) == 0)
            return target;
        if (!partial && strstr(target->name, name))
            partial = target;
    }
    return partial;
}

bool painter_check_targets(const Painter *painter, Error *error) {
    const Target *targets = painter->targets.items;
    for (int i = 0; i < painter->targets.count; i++) {
        Rect area = targets[i].area;
        if (min_of(area.width, area.height) < painter_target(painter))
            return error_set(error, "'%s' is %dx%d units, and a finger needs %d", targets[i].name,
                             area.width, area.height, painter_target(painter));
        if (!rect_encloses(painter_bounds(painter), area))
            return error_set(error, "'%s' leaves the window", targets[i].name);
        for (int j = 0; j < i; j++)
            if (rect_overlaps(targets[j].area, area))
                return error_set(error, "'%s' overlaps '%s'", targets[i].name, targets[j].name);
    }
    return true;
}

#include "bot/expedition/surroundings.h"

#include "base/number.h"
#include "engine/grid/rects.h"
#include "engine/imagine.h"
#include "engine/rules/senses.h"

enum { NEAR_STEPS = 5, MOST_MONSTERS = 8 };

/* One that aims at the hero from afar matters as much as one that is close. One that is only
 * remembered matters if it will still be there. */
static int remoteness(const View *view, int index) {
    const ViewMonster *monster = view_known_monster(view, index);
    int steps = point_distance(monster->at, view->hero.at);
    if (index >= view->monsters.count) {
        bool stays =
            monster_info(monster->kind)->gait == GAIT_STILL || monster->mood == MOOD_ASLEEP;
        return stays && !view_monster_at(view, monster->at) ? steps : NEAR_STEPS + 1;
    }
    for (int i = 0; intent_is_hostile(&monster->intent) && i < monster->intent.cell_count; i++)
        steps = min_of(steps, 1 + point_distance(monster->intent.cells[i], view->hero.at));
    return steps;
}

bool surroundings_have_company(const View *view) {
    for (int i = 0; i < view->monsters.count; i++)
        if (remoteness(view, i) <= NEAR_STEPS)
            return true;
    return false;
}

/* The nearest few, oldest first. */
static int gather(const View *view, const ViewMonster *company[MOST_MONSTERS]) {
    int count = 0;
    for (int steps = 1; steps <= NEAR_STEPS; steps++) {
        for (int i = 0; i < view_known_count(view) && count < MOST_MONSTERS; i++) {
            const ViewMonster *monster = view_known_monster(view, i);
            if (remoteness(view, i) != steps || view_known_monster_at(view, monster->at) != monster)
                continue;
            int place = count++;
            for (; place > 0 && company[place - 1]->id > monster->id; place--)
                company[place] = company[place - 1];
            company[place] = monster;
        }
    }
    return count;
}

void surroundings_imagine(Surroundings *near, const View *view) {
    const ViewMonster *company[MOST_MONSTERS];
    int count = gather(view, company);
    Rect area = rect_grown(rect_spanning(view->hero.at, view->hero.at), LANTERN_RADIUS);
    for (int i = 0; i < count; i++)
        area = rect_including(area, company[i]->at);
    Point last = rect_last_cell(area);
    area =
        rect_spanning((Point){max_of(area.x, 0), max_of(area.y, 0)},
                      (Point){min_of(last.x, view->width - 1), min_of(last.y, view->height - 1)});
    near->corner = (Point){area.x, area.y};
    imagine_ground(&near->world, view, area);
    for (int i = 0; i < count; i++)
        imagine_monster(&near->world, view, area, company[i]);
}

static uint32_t mixed(uint32_t layout, int number) {
    return (layout ^ (uint32_t)number) * 16777619U;
}

static uint32_t with_cell(uint32_t layout, const Surroundings *near, Point at) {
    at = surroundings_on_map(near, at);
    return mixed(mixed(layout, at.x), at.y);
}

uint32_t surroundings_layout(const Surroundings *near, const World *world) {
    uint32_t layout = mixed(with_cell(1, near, world->hero.at), world->hero.health);
    for (int i = 0; i < world->monsters.count; i++) {
        const Monster *monster = &world->monsters.items[i];
        const Intent *intent = &monster->intent;
        if (monster->health <= 0)
            continue;
        layout = mixed(with_cell(layout, near, monster->at), monster->health);
        layout = mixed(mixed(layout, (int)intent->kind), (int)monster->facing);
        for (int cell = 0; cell < intent->cell_count; cell++)
            layout = with_cell(layout, near, intent->cells[cell]);
    }
    return layout;
}

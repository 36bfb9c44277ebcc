#include "ui/screens/play/route.h"

#include "bot/footing.h"
#include "bot/walk.h"
#include "ui/screens/play/risk_check.h"

/* Plans cost time, so only so many cells are tried. */
enum { MOST_TRIES = 8 };

/* For a goal in the dark or in a wall, the way leads to the last ground that is known before it;
 * but never onto stairs, a ware or a blessing that the player did not point at. */
static void plan_toward(Route *route, const View *view, Point wanted) {
    Point goal = wanted;
    route->cost = -1;
    for (int tries = 0; tries < MOST_TRIES && !point_equal(goal, view->hero.at);) {
        route->path.count = 0;
        bool unasked =
            !point_equal(goal, wanted) && footing_of_ground(view, goal) == FOOTING_CHOICE;
        if (terrain_info((Terrain)view_cell(view, goal).terrain)->walkable && !unasked) {
            route->cost = walk_plan(view, goal, &route->path);
            tries++;
        }
        if (route->cost >= 0)
            return;
        goal = point_step(goal, point_toward(goal, view->hero.at));
    }
}

void route_lay(Route *route, const View *view, Point goal) {
    if (route->planned && route->turn == view->turn && point_equal(route->goal, goal))
        return;
    plan_toward(route, view, goal);
    route->planned = true;
    route->goal = goal;
    route->turn = view->turn;
}

Command route_command_toward(Point hero, Point goal) {
    return point_equal(hero, goal) ? (Command){.kind = COMMAND_WAIT}
                                   : command_move(point_toward(hero, goal));
}

void route_show(Route *route, Session *session, Point goal, SceneOptions *options) {
    options->has_cursor = true;
    options->cursor = goal;
    if (session_is_over(session))
        return;
    Point hero = session_view(session)->hero.at;
    if (point_distance(hero, goal) <= 1)
        session_foresee(session, route_command_toward(hero, goal), options);
    if (options->preview)
        return;
    route_lay(route, session_view(session), goal);
    if (route->cost <= 0)
        return;
    options->path = route->path.items;
    options->path_count = route->path.count;
    options->path_cost = route->cost;
}

void route_follow(Route *route, Session *session, Shell *shell, Point goal) {
    const View *view = session_view(session);
    if (point_distance(view->hero.at, goal) <= 1) {
        risk_command(shell, session, route_command_toward(view->hero.at, goal));
        return;
    }
    route_lay(route, view, goal);
    if (route->cost < 0 || route->path.count == 0)
        shell_toast(shell, "No safe way there is known");
    else
        run_travel(session->run, route->path.items[route->path.count - 1]);
}

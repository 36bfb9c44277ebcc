/* The way that travelling would take to the cell under a cursor. A zeroed route is empty; free its
 * path with ARRAY_FREE. */
#pragma once

#include "ui/screens/play/session.h"

typedef struct {
    Points path;
    int cost; /* negative if no safe way is known */
    bool planned;
    Point goal;
    int turn;
} Route;

void route_lay(Route *route, const View *view, Point goal);
/* For a goal on or beside the hero. */
Command route_command_toward(Point hero, Point goal);
/* Puts the cursor in `options`, with the way to it or, on or beside the hero, what going there
 * would do. They then borrow from the route and the session. */
void route_show(Route *route, Session *session, Point goal, SceneOptions *options);
/* Waits on the hero's own cell, steps or strikes to one beside it, and travels to any other. */
void route_follow(Route *route, Session *session, Shell *shell, Point goal);

/* What a mouse or a finger does, as screens are told of it. */
#pragma once

#include "engine/grid/point.h"

typedef enum {
    POINTER_MOVE,
    POINTER_CLICK,       /* or a tap, as the finger lifts */
    POINTER_RIGHT_CLICK, /* or a long press */
    POINTER_WHEEL,
    POINTER_DRAG,  /* one finger */
    POINTER_PINCH, /* two, whose place is midway between them */
} PointerKind;

typedef struct {
    PointerKind kind;
    Point pixel;
    Point at;    /* in the painter's units */
    bool held;   /* the left button is down */
    int notches; /* of the wheel or a pinch; positive is toward the player, or closing */
    bool touch;  /* a finger made it, so nothing hovered first */

    /* Of a drag or a pinch, in pixels. */
    Point start;
    Point moved; /* since it was last told of */
    bool begins, ends;
} Pointer;

/* What a cell holds out to whoever steps on it. */
#pragma once

#include "engine/content/blessings.h"
#include "engine/content/names.h"
#include "engine/grid/point.h"

/* An altar cell's. */
typedef struct {
    Point at;
    Blessing blessing;
    int place; /* that it takes among those held: a new one, or that of one it replaces or deepens
                */
} Offer;

typedef ARRAY(Offer) Offers;

/* A priest's: the "then" halves of two blessings change places. */
typedef struct {
    Point at;
    int first, second; /* their places among those held */
    int price;
} Exchange;

typedef ARRAY(Exchange) Exchanges;

/* The label on a flight of stairs. */
typedef struct {
    Point at;
    int branch;      /* of the floor that they lead to */
    Feature feature; /* that they choose for it; none where they choose its region, or nothing */
    Theme theme;     /* that floor's */
    int climbs;      /* 1 if they lead up */
} Way;

typedef ARRAY(Way) Ways;

/* NULL if there is none. */
const Way *ways_find(const Ways *ways, Point at);
const Exchange *exchanges_find(const Exchanges *exchanges, Point at);
/* Makes the exchange among `blessings`. Each new pair has its own strength, which may be 0. */
void exchange_apply(const Exchange *exchange, Blessing *blessings);

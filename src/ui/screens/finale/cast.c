#include "ui/screens/finale/cast.h"

#include "base/number.h"
#include "ui/scene/picture.h"
#include "ui/screens/finale/village.h"
#include "ui/screens/finale/water.h"

/* A figure's sprite has rows below its feet, for an outline and a shadow. */
enum { FOOT_ROOM = 2, KEEPER_X = -30, KEEPER_RISE = 14, STREET = 70, POLE_HEIGHT = 50 };
enum { CHEER_MS = 380, GATHER_MS = 2200, APPEAR_MS = 500, FOLLOW_MS = 420 };
enum { ROPE = 0xf8e0a8, POLE = 0x74412c, LANTERN = 0xffd878 };

typedef struct {
    const char *sprite;
    int x;
} Onlooker;

static const Onlooker onlookers[] = {
    {"folk/headman", -44}, {"folk/child", -57},  {"folk/potter", -70},  {"folk/farmer", -118},
    {"folk/weaver", 54},   {"folk/farmer", 68},  {"folk/child", 81},    {"folk/potter", 138},
    {"folk/weaver", -158}, {"folk/child", -171}, {"folk/headman", 176},
};

static void draw_figure(const Shot *shot, Sprite sprite, Stance stance, Brush brush) {
    brush.flipped = stance.faces_west;
    sprite = sprite_frame(sprite, stance.frame);
    sprite.height--; /* the last row is only shadow, which has nothing to fall on */
    shot_stand(shot, sprite, point_ahead(stance.at, SOUTH, FOOT_ROOM - 1), brush);
}

/* Of 256. */
static int unseen_until(const Shot *shot, int time) {
    return 256 - part_of(shot->time, time, time + APPEAR_MS);
}

/* The low street will be lost, so they watch from the roofs and the banyan. */
static void draw_refugees(const Shot *shot) {
    static const Point perches[] = {{-136, -22}, {-146, -17}, {-174, -22}, {-208, -22},
                                    {168, -22},  {208, -22},  {86, -43}};
    for (int i = 0; i < COUNT_OF(perches); i++) {
        bool waves = shot->time > BRIM_MS && (shot->time / CHEER_MS + i) % 2;
        draw_figure(shot, shot_art(shot, onlookers[i].sprite),
                    (Stance){perches[i], perches[i].x > 0, .frame = waves}, (Brush){0});
    }
}

/* They come running from both sides, and cheer once the well is full. */
static void draw_onlookers(const Shot *shot) {
    Brush light = {.tint = rgb_mix(village_light(shot).tint, RGB_WHITE, 128)};
    for (int i = 0; i < COUNT_OF(onlookers); i++) {
        int x = onlookers[i].x;
        int left = 256 - part_of(shot->time, WIDE_MS, WIDE_MS + GATHER_MS + 130 * i);
        int beat = shot->time + 170 * i;
        bool cheers = shot->time > BRIM_MS && beat / CHEER_MS % 3;
        Stance stance = {{x + (x < 0 ? -STREET : STREET) * left / 256, 0}, x > 0, .frame = cheers};
        stance.at.y -= left > 0 ? beat / 110 % 2 : cheers && beat / CHEER_MS % 3 == 1;
        draw_figure(shot, shot_art(shot, onlookers[i].sprite), stance, light);
    }
}

/* It lets go, and stretches as the water lifts it. The charmer's tune leaves it asleep. */
static void draw_keeper(const Shot *shot) {
    int afloat = shot->script->coda == CODA_TUNE ? 0 : part_of(shot->time, 3 * CLIMB_MS, OUT_MS);
    int lift = (KEEPER_RISE + wave(shot->time, 2600, 2)) * afloat / 256;
    Stance stance = {{KEEPER_X, WELL_DEPTH - lift}, .frame = shot->time / 600};
    draw_figure(shot, sheet_monster(shot->sheet, shot->script->keeper), stance,
                (Brush){.fade = shot->water < WELL_DEPTH - TILE ? 40 : 0});
}

static void draw_fish(const Shot *shot) {
    static const Point haunts[] = {{-70, 44}, {-84, 52}, {58, 70}, {30, 108}, {88, 30}};
    for (int i = 0; i < COUNT_OF(haunts); i++) {
        int phase = shot->time + 1300 * i;
        Point at = point_ahead(haunts[i], EAST, wave(phase, 9000, 18));
        shot_stand(shot, sprite_frame(shot_art(shot, "finale/fish"), phase / 250), at,
                   (Brush){.flipped = wave(phase + 2250, 9000, 100) < 0,
                           .fade = 256 - part_of(at.y - shot->water, 12, 36) * 3 / 4});
    }
}

static void draw_hero(const Shot *shot) {
    const HeroSprites *sprites = &shot->artwork->heroes[shot->script->hero];
    draw_figure(shot, shot->hero.performs ? sprites->moving : sprites->idle, shot->hero,
                (Brush){0});
}

static void draw_rope(const Shot *shot) {
    int strung = part_of(shot->time, OUT_MS, BRIM_MS);
    for (int side = -1; side <= 1; side += 2)
        shot_fill(shot, (Rect){side * ROPE_SPAN - 1, -POLE_HEIGHT, 2, POLE_HEIGHT}, POLE);
    for (int x = -ROPE_SPAN; x < -ROPE_SPAN + 2 * ROPE_SPAN * strung / 256; x++) {
        int y = script_rope(x, max_of(shot->hero.at.x, 0));
        shot_fill(shot, (Rect){x, y, 1, 1}, ROPE);
        shot_wash(shot, (Rect){x, y + 1, 1, 1}, POLE, 160);
    }
}

static void draw_tune(const Shot *shot) {
    enum { NOTES = 3, NOTE_MS = 1800 };
    for (int i = 0; i < NOTES && shot->hero.performs; i++) {
        int part = (shot->time + i * NOTE_MS / NOTES) % NOTE_MS * 256 / NOTE_MS;
        Point at = {-6 - part / 12 + wave(part, 128, 2), -TOP_STEP_HEIGHT - TILE - part / 10};
        shot_stand(shot, shot->artwork->named[ART_RALLY], at,
                   (Brush){.fade = max_of(2 * part - 256, 0)});
    }
    draw_figure(shot, shot_art(shot, "finale/basket"),
                (Stance){{10, -TOP_STEP_HEIGHT}, false, .frame = shot->time / CHEER_MS},
                (Brush){.fade = unseen_until(shot, TITLE_MS)});
}

/* Beside the family's, by the surveyor's lantern. */
static void draw_mark(const Shot *shot) {
    Point mark = {13, -3};
    int fade = unseen_until(shot, TITLE_MS);
    draw_figure(shot, shot_art(shot, "folk/surveyor"), (Stance){{32, 0}, true, .frame = 1},
                village_light(shot));
    shot_glow(shot, point_ahead(mark, NORTH, 1), 8, LANTERN, (256 - fade) * 2 / 3);
    shot_stand(shot, shot_art(shot, "finale/mark"), mark, (Brush){.fade = fade});
    if (shot->hero.performs && shot->hero.frame % 3 == 2)
        shot_stand(shot, sprite_frame(shot->artwork->named[ART_SPARK], 1), (Point){10, 0},
                   (Brush){0});
}

static void draw_petals(const Shot *shot) {
    static const Rgb colours[] = {0xf2812b, 0xffd23f, 0xf095a6, 0xd63c36};
    enum { PETALS = 44, FALL = 44 };
    for (int i = 0; i < PETALS && shot->time > BRIM_MS; i++) {
        int y = (scatter(i, 5) + shot->time / (70 + i % 4 * 12)) % FALL;
        int x = scatter(i, 6) % 120 - 60 + wave(shot->time + 200 * i, 1400, 2);
        shot_wash(shot, (Rect){x, y - FALL, 2, 1 + i % 2}, colours[i % COUNT_OF(colours)],
                  256 - unseen_until(shot, BRIM_MS));
    }
}

/* She climbs a pace behind, and does not stop at the village. */
static void draw_surveyor(const Shot *shot) {
    enum { PACE = 14, ERRAND = 37 };
    Stance stance = script_climber(min_of(shot->time - FOLLOW_MS, OUT_MS - FOLLOW_MS));
    stance.at.x += PACE * (256 - part_of(shot->time, CLIMB_MS, CLIMB_MS + FOLLOW_MS)) / 256;
    int onward = (PACE + ERRAND) * part_of(shot->time, TITLE_MS, FILM_MS) / 256;
    stance.at.x += onward;
    if (shot->time > OUT_MS)
        stance.at.y = stance.at.x < 24 ? -TOP_STEP_HEIGHT : 0;
    stance.frame = shot->time > OUT_MS && onward == 0;
    draw_figure(shot, shot_art(shot, "folk/surveyor"), stance, (Brush){0});
}

static void draw_field_book(const Shot *shot) {
    int depth = (WELL_DEPTH / 2) * (256 - part_of(shot->time, BRIM_MS, FILM_MS - APPEAR_MS)) / 256;
    shot_stand(shot, shot_art(shot, "ui/book"),
               (Point){36 + wave(depth, 40, 3), water_surface(shot, 36) + 4 + depth},
               (Brush){.fade = max_of(unseen_until(shot, BRIM_MS), 2 * depth)});
}

static void draw_lotuses(const Shot *shot) {
    static const int places[] = {-132, -88, -34, 98, 122};
    for (int i = 0; i < COUNT_OF(places); i++)
        shot_stand(shot, shot_art(shot, "finale/lotus"),
                   (Point){places[i], water_surface(shot, places[i]) + 3},
                   (Brush){.fade = unseen_until(shot, BRIM_MS + 300 * i)});
}

void cast_draw_behind_water(const Shot *shot) {
    if (shot->script->coda == CODA_ROPE)
        draw_rope(shot);
    if (shot->script->overflow > 0)
        draw_refugees(shot);
    else
        draw_onlookers(shot);
}

void cast_draw_before_water(const Shot *shot) {
    static void (*const codas[])(const Shot *) = {[CODA_FLOOD] = draw_field_book,
                                                  [CODA_TRIUMPH] = draw_petals,
                                                  [CODA_TUNE] = draw_tune,
                                                  [CODA_MARK] = draw_mark};
    draw_keeper(shot);
    draw_fish(shot);
    draw_lotuses(shot);
    if (shot->script->coda == CODA_SURVEYOR)
        draw_surveyor(shot);
    draw_hero(shot);
    if (codas[shot->script->coda])
        codas[shot->script->coda](shot);
}

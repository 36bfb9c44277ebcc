#include "ui/scene/panels/fight.h"

#include "base/number.h"

/* A long fight is told faster, but no blow is too quick to see. */
enum { SLOWEST_BEAT_MS = 650, QUICKEST_BEAT_MS = 200, USUAL_LENGTH_MS = 4500, ACTION_MS = 200 };
/* In art pixels, each STAGE_ZOOM units wide. */
enum { STAGE_WIDTH = 7 * TILE, STAGE_HEIGHT = 2 * TILE + 4, STAGE_ZOOM = 2 };
enum { FIGHTER_Y = TILE, REACH = 16 };
enum { MOST_ENEMIES = 4, CAPTION_LINES = 2 };

/* One beat for the ambush, and one for each blow. Other events lie between them. */
typedef struct {
    const Event *events; /* from the ambush to the end of the step */
    int event_count;
    int count;
    int beat_ms;
} Beats;

static bool is_blow(EventType type) {
    return type == EVENT_HIT || type == EVENT_MISS || type == EVENT_GET_HIT;
}

static Beats beats_of(const View *view) {
    Beats beats = {0};
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        if (event->type == EVENT_AMBUSH)
            beats = (Beats){.events = event, .event_count = view->events.count - i, .count = 1};
        else if (beats.events && is_blow(event->type))
            beats.count++;
    }
    beats.beat_ms =
        clamp(USUAL_LENGTH_MS / max_of(beats.count, 1), QUICKEST_BEAT_MS, SLOWEST_BEAT_MS);
    return beats;
}

int fight_length(const View *view) {
    Beats beats = beats_of(view);
    return beats.count * beats.beat_ms;
}

/* The index of that beat's event; past the last, the number of events. */
static int event_of_beat(Beats beats, int beat) {
    int index = 0;
    while (beat > 0 && ++index < beats.event_count)
        beat -= is_blow(beats.events[index].type);
    return index;
}

/* Health is the status line's first number. */
static void restate_health(View *told, const char *status) {
    size_t start = strcspn(status, "-0123456789");
    text_format(told->status, sizeof told->status, "%.*s%d%s", (int)start, status,
                told->hero.health, status + start + strspn(status + start, "-0123456789"));
}

View fight_view(const View *view, int time) {
    Beats beats = beats_of(view);
    View told = *view;
    for (int i = event_of_beat(beats, time / beats.beat_ms + 1); i < beats.event_count; i++)
        told.hero.health += beats.events[i].type == EVENT_GET_HIT;
    told.state = STATE_PLAYING;
    told.notification[0] = '\0';
    restate_health(&told, view->status);
    return told;
}

/* With pools. */
typedef struct {
    int name;
    int health, max_health; /* once this beat's blow has landed */
} Pool;

/* Where the fighters stand, in art pixels. */
typedef struct {
    int hero, first_enemy, pitch;
} Places;

/* Enemies with names stand apart, each over its own. */
static const Places huddled = {TILE, 3 * TILE, 14}, apart = {4, 30, 21};

/* One instant of the fight. */
typedef struct {
    const Event *event;
    int enemies; /* at the start */
    int fallen;  /* before this beat */
    int left;    /* of 256: how much of this beat's action is to come */
    int striker; /* the place of the enemy that has a part in it */
    Places places;
    int pool_count;
    Pool pools[MOST_ENEMIES];
} Moment;

static bool kills(const Event *event) {
    return event->type == EVENT_HIT && (event->enemy == 0 || event->amount == 0);
}

static void put(const Picture *picture, Sprite sprite, int x, Brush brush) {
    canvas_sprite(picture->canvas, picture->sheet, sprite, (Point){x, FIGHTER_Y}, brush);
}

static void draw_backdrop(const Picture *picture) {
    const ThemeTiles *tiles = &picture->artwork->themes[picture->view->theme];
    for (int y = 0; y * TILE < STAGE_HEIGHT; y++)
        for (int x = 0; x * TILE < STAGE_WIDTH; x++) {
            Point place = spot_of((Point){x, y});
            Sprite tile = sprite_frame(y == 0 ? tiles->wall_front : tiles->floor, scatter(x, y));
            canvas_sprite(picture->canvas, picture->sheet, tile, place, (Brush){0});
            Rgb near = rgb_mix(0xc4ac84, 0x5c5c68, x * 36);
            Rgb far = rgb_mix(0xc4ac84, 0x5c5c68, (x + 1) * 36);
            canvas_light(picture->canvas, place, TILE, (const Rgb[]){near, far, near, far});
        }
}

static int enemy_x(Places places, int place) {
    return places.first_enemy + place * places.pitch;
}

static void draw_enemies(const Picture *picture, Moment moment) {
    EventType type = moment.event->type;
    for (int place = moment.enemies - 1; place >= moment.fallen; place--) {
        Brush brush = {.flipped = true, .glow = RGB_WHITE};
        int x = enemy_x(moment.places, place);
        if (type == EVENT_AMBUSH) {
            x += 2 * REACH * moment.left / 256;
        } else if (place == moment.fallen && type == EVENT_HIT) {
            brush.glow_part = moment.left;
            brush.fade = kills(moment.event) ? 256 - moment.left : 0;
        } else if (place == moment.striker) {
            x += type == EVENT_MISS ? 4 * moment.left / 256
                                    : (moment.places.hero + TILE / 2 - x) * moment.left / 256;
        }
        put(picture, sprite_frame(picture_art(picture, ART_GOBLIN), picture->tick / 3 + place), x,
            brush);
    }
}

static void draw_fighters(const Picture *picture, Moment moment) {
    EventType type = moment.event->type;
    bool hurt = type == EVENT_GET_HIT;
    int target = hurt ? moment.places.hero : enemy_x(moment.places, moment.fallen);
    int x = moment.places.hero;
    if (type == EVENT_HIT || type == EVENT_MISS)
        x += (target - moment.places.hero - TILE * 3 / 4) * moment.left / 256;
    draw_enemies(picture, moment);
    const HeroSprites *hero = picture_hero(picture);
    put(picture, picture->view->hero.health > 0 ? hero->idle : hero->dead, x,
        (Brush){.glow = RGB_WHITE, .glow_part = hurt ? moment.left : 0});
    Sprite blow = picture_art(picture, hurt ? ART_SPARK : ART_SLASH);
    if (type != EVENT_AMBUSH && moment.left > 0)
        put(picture, sprite_frame(blow, (256 - moment.left) * blow.frames / 256), target,
            (Brush){0});
}

static void label_blow(const Picture *picture, Moment moment, Point corner, int zoom) {
    static const struct {
        const char *text;
        Colour colour;
    } labels[EVENT_COUNT] = {[EVENT_AMBUSH] = {"Ambush!", COLOUR_WARNING},
                             [EVENT_HIT] = {"slain!", COLOUR_WARNING},
                             [EVENT_MISS] = {"miss", COLOUR_MUTED},
                             [EVENT_GET_HIT] = {"-1", COLOUR_DANGER}};
    EventType type = moment.event->type;
    int x = (type == EVENT_GET_HIT ? moment.places.hero : enemy_x(moment.places, moment.fallen)) +
            TILE / 2;
    int y = FIGHTER_Y - 6 + 4 * moment.left / 256;
    typeset_label(picture->painter, (Point){corner.x + x * zoom, corner.y + y * zoom},
                  type == EVENT_HIT && !kills(moment.event) ? "-1" : labels[type].text,
                  labels[type].colour, zoom * 3 / 4);
}

static void note_pools(Moment *moment, const Event *event) {
    if (event->type == EVENT_ENEMY && moment->pool_count < MOST_ENEMIES)
        moment->pools[moment->pool_count++] = (Pool){event->enemy, event->amount, event->amount};
    for (int place = 0; place < moment->pool_count && event <= moment->event; place++) {
        if (moment->pools[place].name != event->enemy)
            continue;
        if (event->type == EVENT_HIT)
            moment->pools[place].health = event->amount;
        if (event == moment->event)
            moment->striker = place;
    }
}

static Moment moment_of(const Picture *picture, Beats beats) {
    int now = event_of_beat(beats, min_of(picture->time / beats.beat_ms, beats.count - 1));
    int left = 256 - min_of(256, picture->time % beats.beat_ms * 256 / ACTION_MS);
    Moment moment = {.event = &beats.events[now],
                     .enemies = clamp(beats.events[0].amount, 0, MOST_ENEMIES),
                     .left = picture->options->reduced_motion ? 0 : left};
    for (int i = 0; i < now; i++)
        moment.fallen += kills(&beats.events[i]);
    moment.striker = moment.fallen;
    for (int i = 0; i < beats.event_count; i++)
        note_pools(&moment, &beats.events[i]);
    moment.places = moment.pool_count > 0 ? apart : huddled;
    return moment;
}

/* Each one's name over its health, beneath where it stands. */
static void draw_pools(Painter *painter, const Moment *moment, Rect area) {
    int width = moment->places.pitch * STAGE_ZOOM;
    for (int place = 0; place < moment->pool_count; place++) {
        Pool pool = moment->pools[place];
        int middle = (enemy_x(moment->places, place) + TILE / 2) * STAGE_ZOOM;
        Rect column = {area.x + middle - width / 2, area.y, width, area.height};
        bool in_play = place == moment->striker && moment->event->type != EVENT_AMBUSH;
        TextStyle style = {.colour = in_play ? COLOUR_ACCENT : COLOUR_TEXT, .align = ALIGN_CENTRE};
        style.colour = pool.health > 0 ? style.colour : COLOUR_MUTED;
        typeset_line(painter, rect_cut_top(&column, LINE_HEIGHT), enemy_names[pool.name], style);
        char health[32];
        text_format(health, sizeof health, "♥ %d/%d", pool.health, pool.max_health);
        style.colour = pool.health > 0 ? COLOUR_DANGER : COLOUR_MUTED;
        typeset_line(painter, column, health, style);
    }
}

void fight_draw(const Picture *picture, Rect room) {
    Painter *painter = picture->painter;
    Beats beats = beats_of(picture->view);
    if (!beats.events)
        return;
    Moment moment = moment_of(picture, beats);
    int text_height = (CAPTION_LINES + 1 + (moment.pool_count > 0 ? 2 : 0)) * LINE_HEIGHT + 4;
    Rect card = rect_centred(room, STAGE_WIDTH * STAGE_ZOOM + 2 * PANEL_PADDING,
                             STAGE_HEIGHT * STAGE_ZOOM + text_height + 2 * PANEL_PADDING);
    Rect inside = widget_panel(painter, card);
    Rect stage = painter_to_pixels(painter, rect_cut_top(&inside, STAGE_HEIGHT * STAGE_ZOOM));
    int zoom = STAGE_ZOOM * painter_scale(painter);

    canvas_resize(picture->canvas, STAGE_WIDTH, STAGE_HEIGHT);
    draw_backdrop(picture);
    draw_fighters(picture, moment);
    canvas_show(picture->canvas, painter, rect_corner(stage), zoom);
    label_blow(picture, moment, rect_corner(stage), zoom);

    rect_cut_top(&inside, 4);
    if (moment.pool_count > 0)
        draw_pools(painter, &moment, rect_cut_top(&inside, 2 * LINE_HEIGHT));
    typeset_line(painter, rect_cut_bottom(&inside, LINE_HEIGHT),
                 painter_is_touch(painter) ? "A tap skips" : "Any key skips",
                 (TextStyle){.colour = COLOUR_MUTED, .align = ALIGN_CENTRE});
    typeset_paragraph(painter, inside, moment.event->text, (TextStyle){.align = ALIGN_CENTRE});
}

#include "ui/scene/motion/cues.h"

#include "base/number.h"
#include "engine/content/prospectus.h"

enum { BURST_MS = 220, FLIGHT_MS = 110, RISE_MS = 320, DEATH_MS = 300, NUMBER_MS = 700 };
/* The monsters answer a moment after the hero, so that the two can be told apart. */
enum { ANSWER_MS = 70 };
/* From one blessing of a chain to the next, and how long each one's icons stay. */
enum { LINK_MS = 170, BLESSING_MS = 850 };
enum { LEAP_HEIGHT = 14, LUNGE_REACH = 7, MOST_FLOURISHES = 96 };

typedef enum { NOBODY, THE_HERO, THE_MONSTER } Role;

typedef struct {
    const char *text; /* floats up, with the event's amount for a '#' */
    Colour colour;
    Art burst;
    Role flinches;
    bool hero_lunges, dies, rises, shakes;
    bool at_fixture; /* the hero lunges, if it happens at something solid that is within reach */
} Cue;

// clang-format off
static const Cue cues[EVENT_COUNT] = {
    [EVENT_PICKUP] = {.text = "+#", .colour = COLOUR_WARNING, .rises = true},
    [EVENT_BAG_FULL] = {.text = "bag full", .colour = COLOUR_WARNING},
    [EVENT_GIVE_DAMAGE] = {.text = "-#", .burst = ART_SLASH, .flinches = THE_MONSTER,
        .hero_lunges = true},
    [EVENT_TAKE_DAMAGE] = {.text = "-#", .colour = COLOUR_DANGER, .burst = ART_SPARK,
        .flinches = THE_HERO, .shakes = true},
    [EVENT_KILL] = {.burst = ART_PUFF, .hero_lunges = true, .dies = true},
    [EVENT_POTION_USED] = {.text = "healed", .colour = COLOUR_GOOD, .burst = ART_SPLASH},
    [EVENT_HEAL] = {.text = "+# ♥", .colour = COLOUR_GOOD},
    [EVENT_TRAP] = {.text = "trap! -#", .colour = COLOUR_DANGER, .burst = ART_SPARK,
        .flinches = THE_HERO, .shakes = true},
    [EVENT_FOOD] = {.text = "+# food", .colour = COLOUR_WARNING},
    [EVENT_MISS] = {.text = "miss", .colour = COLOUR_MUTED, .hero_lunges = true},
    [EVENT_WIN] = {.burst = ART_SPARK},
    [EVENT_BLAST] = {.shakes = true},
    [EVENT_MONSTER_HURT] = {.text = "-#", .burst = ART_SPARK, .flinches = THE_MONSTER},
    [EVENT_MONSTER_DIED] = {.burst = ART_PUFF, .dies = true},
    [EVENT_RUST] = {.text = "-# attack", .colour = COLOUR_MAGIC, .flinches = THE_HERO},
    [EVENT_RUST_GONE] = {.text = "+# attack", .colour = COLOUR_GOOD},
    [EVENT_SPRING_DRY] = {.burst = ART_SPLASH},
    [EVENT_THEFT] = {.text = "-# food", .colour = COLOUR_MAGIC, .flinches = THE_HERO},
    [EVENT_SPLIT] = {.burst = ART_SPLASH},
    [EVENT_SUMMON] = {.burst = ART_PUFF},
    [EVENT_ALARM] = {.text = "alarm!", .colour = COLOUR_WARNING, .shakes = true},
    [EVENT_ENRAGE] = {.text = "enraged!", .colour = COLOUR_DANGER, .flinches = THE_MONSTER,
        .shakes = true},
    [EVENT_IGNITE] = {.burst = ART_SPARK},
    [EVENT_SPLASH] = {.burst = ART_SPLASH},
    [EVENT_CRUMBLE] = {.burst = ART_PUFF},
    [EVENT_WEB_TORN] = {.burst = ART_PUFF},
    [EVENT_UNLOCK] = {.burst = ART_SPARK},
    [EVENT_UNSEAL] = {.burst = ART_SPARK, .shakes = true},
    [EVENT_USE] = {.rises = true},
    [EVENT_WIELD] = {.rises = true},
    [EVENT_BUY] = {.text = "-# gold", .colour = COLOUR_WARNING, .rises = true},
    [EVENT_NOTE] = {.rises = true},
    [EVENT_HUNGER] = {.text = "hungry!", .colour = COLOUR_WARNING},
    [EVENT_SAVED] = {.text = "saved!", .colour = COLOUR_GOOD, .burst = ART_SPLASH},
    [EVENT_DEATH] = {.burst = ART_PUFF, .shakes = true},
    [EVENT_BLESSING] = {.burst = ART_BLESSING},
    [EVENT_BLESSED] = {.burst = ART_BLESSING},
    [EVENT_GUARDED] = {.text = "guard #", .colour = COLOUR_GOOD},
    [EVENT_SHOCK] = {.burst = ART_SHOCK},
    [EVENT_SLUICE] = {.burst = ART_SPLASH, .at_fixture = true, .shakes = true},
    [EVENT_HERO_SHOVED] = {.burst = ART_DUST, .shakes = true},
    [EVENT_MONSTER_HEALED] = {.text = "+#", .colour = COLOUR_GOOD},
    [EVENT_RISE] = {.text = "rises!", .colour = COLOUR_DANGER, .burst = ART_DUST,
        .flinches = THE_MONSTER},
    [EVENT_EAT] = {.text = "eaten!", .colour = COLOUR_MAGIC, .burst = ART_PUFF},
    [EVENT_RALLY] = {.text = "steadied", .colour = COLOUR_MAGIC, .burst = ART_NOTES},
    [EVENT_STOKED] = {.text = "+# attack", .colour = COLOUR_DANGER, .burst = ART_SPARK},
    [EVENT_DUST] = {.burst = ART_FLOUR, .shakes = true},
    [EVENT_STEAM] = {.burst = ART_STEAM},
    [EVENT_SWIVEL] = {.burst = ART_SPARK, .at_fixture = true},
    [EVENT_GONG] = {.text = "boom!", .colour = COLOUR_WARNING, .burst = ART_NOTES,
        .at_fixture = true, .shakes = true},
    [EVENT_WALL] = {.burst = ART_DUST, .shakes = true},
    [EVENT_EXCHANGED] = {.burst = ART_BLESSING},
    [EVENT_WHET] = {.text = "+# attack", .colour = COLOUR_GOOD, .burst = ART_SPARK, .rises = true},
    [EVENT_REFILL] = {.text = "refilled", .colour = COLOUR_GOOD},
    [EVENT_TOLL] = {.text = "-# food", .colour = COLOUR_MAGIC},
};
// clang-format on

static void add_flourish(Motion *motion, Flourish flourish) {
    if (motion->flourishes.count < MOST_FLOURISHES)
        ARRAY_PUSH(motion->flourishes, flourish);
}

static void add_burst(Motion *motion, Art art, Point from, Point at, int start) {
    add_flourish(motion, (Flourish){FLOURISH_BURST, start, BURST_MS, from, at, .art = art});
}

static void add_number(Motion *motion, const Cue *cue, const Event *event, Point at, int start) {
    Flourish number = {FLOURISH_NUMBER, start, NUMBER_MS, .at = at, .colour = cue->colour};
    const char *mark = strchr(cue->text, '#');
    if (!mark)
        text_copy(number.text, sizeof number.text, cue->text);
    else if (event->has_amount)
        text_format(number.text, sizeof number.text, "%.*s%d%s", (int)(mark - cue->text), cue->text,
                    event->amount, event->of_attack ? " attack" : mark + 1);
    else
        return;
    for (int i = 0; i < motion->flourishes.count; i++)
        number.row += motion->flourishes.items[i].kind == FLOURISH_NUMBER &&
                      point_equal(motion->flourishes.items[i].at, at);
    add_flourish(motion, number);
}

static void lunge(Actor *actor, Point target, int start) {
    if (!point_equal(actor->from, actor->to) || point_equal(actor->to, target))
        return;
    actor->lunge_at = start;
    actor->lunge_way = point_toward(actor->to, target);
    actor->lunge_reach = LUNGE_REACH;
}

static Actor *monster_of(const Motion *motion, const Event *event) {
    return event->monster_id == HERO_ID ? NULL : motion_actor(motion, event->monster_id);
}

/* Returns where the victim now stands. */
static Point flinch(Motion *motion, Role role, const Event *event, int time) {
    Actor *victim = role == THE_HERO ? motion_actor(motion, HERO_ID) : monster_of(motion, event);
    if (!victim)
        return event->at;
    victim->flinch_at = time;
    return victim->to;
}

static bool is_fixture_in_reach(const View *view, Point at) {
    return point_distance(view->hero.at, at) == 1 &&
           !terrain_is_open((Terrain)view_cell(view, at).terrain);
}

static void play_cue(Motion *motion, const View *view, const Event *event, int time) {
    const Cue *cue = &cues[event->type];
    Actor *hero = motion_hero(motion);
    Point at = cue->flinches == NOBODY ? event->at : flinch(motion, cue->flinches, event, time);
    if ((cue->hero_lunges && !point_equal(event->from, event->at)) ||
        (cue->at_fixture && is_fixture_in_reach(view, event->at)))
        lunge(hero, event->at, 0);
    if (cue->dies)
        add_flourish(motion, (Flourish){FLOURISH_DEATH, time, DEATH_MS, hero->from, at,
                                        .monster = event->monster});
    if (cue->burst)
        add_burst(motion, cue->burst, hero->from, event->at, time);
    if (cue->rises)
        add_flourish(motion, (Flourish){FLOURISH_RISE, time, RISE_MS, .at = hero->to,
                                        .item = event->item.kind});
    if (cue->text)
        add_number(motion, cue, event, at, time);
    if (cue->shakes)
        motion->shake_at = time;
}

static void raise_dust(Motion *motion, Point from, Point to) {
    for (int steps = 1; steps <= point_distance(from, to); steps++)
        add_burst(motion, ART_DUST, from, point_ahead(from, point_toward(from, to), steps),
                  (steps - 1) * ANSWER_MS / 2);
}

/* Returns when what it brings about may start. */
static int play_deed(Motion *motion, const Event *event) {
    Actor *monster = monster_of(motion, event);
    motion->deed = event->deed;
    motion->deed_at = event->at;
    if (event->deed == DEED_VAULT)
        motion_hero(motion)->leap = LEAP_HEIGHT;
    if (monster && (event->deed == DEED_THROW || event->deed == DEED_SLAM))
        monster->leap = LEAP_HEIGHT;
    if (event->deed == DEED_SLAM || event->deed == DEED_TOPPLE)
        motion->shake_at = DEED_MS / 2;
    if (event->deed == DEED_TURN)
        add_flourish(motion, (Flourish){FLOURISH_FLIGHT, 0, FLIGHT_MS, event->from, event->at,
                                        .art = ART_NOTES});
    if (event->deed == DEED_RAISE || event->deed == DEED_TOPPLE)
        raise_dust(motion, event->from, event->at);
    else
        add_burst(motion, event->deed == DEED_TURN ? ART_NOTES : ART_DUST, event->from, event->at,
                  event->deed == DEED_TURN ? FLIGHT_MS : DEED_MS);
    return DEED_MS - ANSWER_MS;
}

/* Returns when it lights up: a link after the one before it. */
static int play_blessing(Motion *motion, const Event *event, int time) {
    Flourish icons = {FLOURISH_BLESSING, time, BLESSING_MS, .at = motion_hero(motion)->to,
                      .place = event->amount};
    for (int i = 0; i < motion->flourishes.count; i++) {
        if (motion->flourishes.items[i].kind != FLOURISH_BLESSING)
            continue;
        icons.row++;
        icons.start = max_of(time, motion->flourishes.items[i].start + LINK_MS);
    }
    add_flourish(motion, icons);
    return icons.start;
}

/* Plays what leads up to an event's cue, and returns when the cue and those after it start. */
static int play_lead_in(Motion *motion, const View *view, const Event *event, int time) {
    Actor *attacker = monster_of(motion, event);
    switch (event->type) {
    case EVENT_ATTACK:
        time = max_of(time, ANSWER_MS);
        if (attacker)
            lunge(attacker, event->at, time);
        add_burst(motion, ART_SLASH, event->from, event->at, time);
        return time;
    case EVENT_RALLY:
        add_flourish(motion, (Flourish){FLOURISH_FLIGHT, time, FLIGHT_MS, event->from, event->at,
                                        .art = ART_NOTES});
        return time;
    case EVENT_SHOT:
    case EVENT_THROW:
        add_flourish(motion,
                     (Flourish){FLOURISH_FLIGHT, max_of(0, time - FLIGHT_MS), FLIGHT_MS,
                                event->from, event->at, .art = ART_BOLT, .item = event->item.kind});
        return max_of(time, FLIGHT_MS);
    case EVENT_BLAST:
        for (int i = 0; i < 9; i++)
            add_burst(motion, ART_BLAST, event->at, cell_near(event->at, i),
                      time + (i == 4 ? 0 : ANSWER_MS / 2));
        return time;
    case EVENT_TAKE_DAMAGE:
        if (view_has(view)->duels)
            lunge(motion_hero(motion), point_step(view->hero.at, view->hero.facing), 0);
        return time;
    case EVENT_HERO_MOVE:
        return play_deed(motion, event);
    case EVENT_BLESSING:
    case EVENT_BLESSED:
        return play_blessing(motion, event, time);
    case EVENT_WATER:
        motion->water_rise = event->terrain == TERRAIN_SLUICE ? 1 : -1;
        return time;
    default:
        return time;
    }
}

void cues_add(Motion *motion, const View *view) {
    int time = 0;
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        if (view->new_floor && event->type != EVENT_TOLL && event->type != EVENT_REFILL)
            continue;
        if (event->type == EVENT_AMBUSH) /* the rest is the fight's to tell */
            return;
        time = play_lead_in(motion, view, event, time);
        play_cue(motion, view, event, time);
    }
}

#include "ui/screens/play/first_uses.h"

enum { READING_MS = 2000, NEAR_STEPS = 3 };

static bool has_event(const View *view, EventType type) {
    for (int i = 0; i < view->events.count; i++)
        if (view->events.items[i].type == type)
            return true;
    return false;
}

static bool is_near(const View *view, Terrain terrain) {
    Point hero = view->hero.at;
    for (Point at = {0, hero.y - NEAR_STEPS}; at.y <= hero.y + NEAR_STEPS; at.y++)
        for (at.x = hero.x - NEAR_STEPS; at.x <= hero.x + NEAR_STEPS; at.x++)
            if (view_cell(view, at).seen == SEEN_NOW && view_cell(view, at).terrain == terrain)
                return true;
    return false;
}

static bool is_threatened(const View *view) {
    for (int i = 0; i < view->monsters.count; i++)
        if (intent_is_hostile(&view->monsters.items[i].intent))
            return true;
    return false;
}

static bool sees_intent(const View *view, IntentKind kind) {
    for (int i = 0; i < view->monsters.count; i++)
        if (view->monsters.items[i].intent.kind == kind)
            return true;
    return false;
}

static bool sees_elite(const View *view) {
    for (int i = 0; i < view->monsters.count; i++)
        if (view->monsters.items[i].trait != TRAIT_NONE)
            return true;
    return false;
}

static bool has_empty_tool(const Hero *hero) {
    for (int slot = 0; slot < hero->bag_count; slot++)
        if (item_is_empty(hero->bag[slot]))
            return true;
    return false;
}

static bool meets(const View *view, Idea idea) {
    static const Terrain grounds[IDEA_COUNT] = {
        [IDEA_ALTAR] = TERRAIN_ALTAR,   [IDEA_DEEP_WATER] = TERRAIN_DEEP_WATER,
        [IDEA_MARKET] = TERRAIN_SHRINE, [IDEA_PRIEST] = TERRAIN_PRIEST,
        [IDEA_DUST] = TERRAIN_DUST,     [IDEA_GONG] = TERRAIN_GONG,
        [IDEA_VENT] = TERRAIN_VENT,     [IDEA_CRUST] = TERRAIN_CRUST,
    };
    switch (idea) {
    case IDEA_BLESSING:
        return has_event(view, EVENT_BLESSING);
    case IDEA_OFF_BALANCE:
        return sees_intent(view, INTENT_STUNNED);
    case IDEA_OMEN:
        return sees_intent(view, INTENT_FORETELL);
    case IDEA_ELITE:
        return sees_elite(view);
    case IDEA_TIDE:
        return view->tide > 0;
    case IDEA_MOVE:
        return is_threatened(view);
    case IDEA_WHEEL:
        return is_near(view, TERRAIN_SLUICE) || is_near(view, TERRAIN_DRAIN);
    case IDEA_EMPTY_TOOL:
        return has_empty_tool(&view->hero);
    case IDEA_FORK:
        return view->ways.count > 1;
    case IDEA_MIRROR:
        return is_near(view, TERRAIN_LEFT_MIRROR) || is_near(view, TERRAIN_RIGHT_MIRROR);
    default:
        return is_near(view, grounds[idea]);
    }
}

static void write_line(const Shell *shell, const View *view, Idea idea, char text[LINE_SIZE]) {
    static const char *const lines[IDEA_COUNT] = {
        [IDEA_BLESSING] = "A blessing fired. Each can once a turn, and may set off another.",
        [IDEA_OFF_BALANCE] = "A monster off balance loses its move. Strike it from the side.",
        [IDEA_ALTAR] = "Each altar cell offers a blessing. Look, then step on the one you want.",
        [IDEA_WHEEL] = "Walk into a sluice to raise the water, or a drain to lower it.",
        [IDEA_DEEP_WATER] = "Deep water drowns what cannot swim. You can, but not strike from it.",
        [IDEA_OMEN] = "An hourglass is safe this turn, and struck on the next. Start walking.",
        [IDEA_ELITE] = "A crown marks an elite. Look at it to read its trait.",
        [IDEA_TIDE] = "Make for the stairs: the flood keeps rising, and deep water now hurts.",
        [IDEA_EMPTY_TOOL] = "Keep an empty tool. The next stairs refill it.",
        [IDEA_MARKET] = "Stand beside a ware to read it, and step on it to buy. Gold is not score.",
        [IDEA_PRIEST] = "For gold, the priest's mat exchanges the second halves of two blessings.",
        [IDEA_FORK] = "Two stairs, and you take only one. Each sign says what lies below.",
        [IDEA_DUST] = "A blow or a flame on dust bursts the whole heap, and hurts all in it.",
        [IDEA_MIRROR] = "A mirror turns shots and beams. Walk into it to swivel it.",
        [IDEA_GONG] = "Walk into a gong, once, and the monsters near it lose their moves.",
        [IDEA_VENT] = "A vent scalds whoever ends the turn on it while it glows.",
        [IDEA_CRUST] = "Salt crust bears you, but breaks to water under a monster.",
    };

    const HeroInfo *hero = hero_info(view->hero.kind);
    if (idea == IDEA_MOVE && shell->touch)
        text_format(text, LINE_SIZE, "Tap the %s button and then a side to %s, for %d food.",
                    hero->move, hero->move, hero->food);
    else if (idea == IDEA_MOVE)
        text_format(text, LINE_SIZE, "Press %s and a direction to %s, for %d food.",
                    input_label(shell->input, ACTION_HERO_MOVE).text, hero->move, hero->food);
    else
        text_copy(text, LINE_SIZE, lines[idea]);
}

static void take_down(Shell *shell, Advising *advising) {
    advising->is_up = false;
    shell->settings.advised[advising->idea] = true;
    shell_apply_settings(shell);
}

void first_use_advise(Shell *shell, Advising *advising, const View *view, char text[LINE_SIZE]) {
    if (advising->is_up && advising->turn != view->turn &&
        shell->now - advising->since >= READING_MS)
        take_down(shell, advising);
    advising->turn = view->turn;
    if (view->hero.kind == HERO_VILLAGER || view->state != STATE_PLAYING ||
        shell_top(shell).type->context != INPUT_PLAY)
        return;
    for (Idea idea = 0; idea < IDEA_COUNT && !advising->is_up; idea++)
        if (!shell->settings.advised[idea] && meets(view, idea))
            *advising = (Advising){true, idea, view->turn, shell->now};
    if (advising->is_up)
        write_line(shell, view, advising->idea, text);
}

#include "ui/screens/play/first_uses.h"

enum { READING_MS = 1000, NEAR_STEPS = 3 };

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

static bool sees_one_off_balance(const View *view) {
    for (int i = 0; i < view->monsters.count; i++)
        if (view->monsters.items[i].intent.kind == INTENT_STUNNED)
            return true;
    return false;
}

static bool meets(const View *view, Idea idea) {
    switch (idea) {
    case IDEA_BLESSING:
        return has_event(view, EVENT_BLESSING);
    case IDEA_OFF_BALANCE:
        return sees_one_off_balance(view);
    case IDEA_MOVE:
        return is_threatened(view);
    case IDEA_ALTAR:
        return is_near(view, TERRAIN_ALTAR);
    case IDEA_WHEEL:
        return is_near(view, TERRAIN_SLUICE) || is_near(view, TERRAIN_DRAIN);
    default:
        return is_near(view, TERRAIN_DEEP_WATER);
    }
}

static void write_line(const Shell *shell, const View *view, Idea idea, char text[LINE_SIZE]) {
    static const char *const lines[IDEA_COUNT] = {
        [IDEA_BLESSING] = "A blessing fired. Each can once a turn, and may set off another.",
        [IDEA_OFF_BALANCE] = "A monster off balance loses its move. Strike it from the side.",
        [IDEA_ALTAR] = "Each altar cell offers a blessing. Look, then step on the one you want.",
        [IDEA_WHEEL] = "Walk into a sluice to raise the water, or a drain to lower it.",
        [IDEA_DEEP_WATER] = "Deep water drowns what cannot swim. You can, but not strike from it.",
    };

    const HeroInfo *hero = hero_info(view->hero.kind);
    if (idea == IDEA_MOVE)
        text_format(text, LINE_SIZE, "Press %s and a direction to %s, for %d food.",
                    input_label(shell->input, ACTION_HERO_MOVE).text, hero->move, hero->food);
    else
        text_copy(text, LINE_SIZE, lines[idea]);
}

static void take_down(Shell *shell, Advising *advising) {
    advising->is_up = false;
    if (shell->now - advising->since < READING_MS)
        return;
    shell->settings.advised[advising->idea] = true;
    shell_apply_settings(shell);
}

void first_use_advise(Shell *shell, Advising *advising, const View *view, char text[LINE_SIZE]) {
    if (advising->is_up && advising->turn != view->turn)
        take_down(shell, advising);
    if (view->hero.kind == HERO_VILLAGER || view->state != STATE_PLAYING ||
        shell_top(shell).type->context != INPUT_PLAY)
        return;
    for (Idea idea = 0; idea < IDEA_COUNT && !advising->is_up; idea++)
        if (!shell->settings.advised[idea] && meets(view, idea))
            *advising = (Advising){true, idea, view->turn, shell->now};
    if (advising->is_up)
        write_line(shell, view, advising->idea, text);
}

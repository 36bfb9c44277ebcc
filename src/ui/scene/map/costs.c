#include "ui/scene/map/costs.h"

#include "ui/scene/map/margins.h"
#include "ui/scene/map/threats.h"

static Point forecast_cell(const View *view, int key) {
    return key == FORECAST_WAIT ? view->hero.at : point_step(view->hero.at, (Direction)key);
}

/* A safe key gets its tick only while another could hurt, and only if it leads somewhere. */
static bool has_forecast_label(const View *view, int key) {
    Point cell = forecast_cell(view, key);
    if (view->forecast[key].damage > 0)
        return true;
    Forecast worst = threats_worst(view);
    return !view->forecast[key].fatal && (worst.damage > 0 || worst.fatal) &&
           (terrain_info(view_cell(view, cell).terrain)->walkable || view_monster_at(view, cell));
}

static bool is_occupied(const View *view, Point cell) {
    return fighter_stands_at(view, cell) || view_cell(view, cell).item != ITEM_NONE ||
           view_offer_at(view, cell) || ways_find(&view->ways, cell);
}

/* In the middle of an empty cell; otherwise at its edge, so that what is there still shows. */
static Wish wish_for_number(const View *view, Point cell) {
    return is_occupied(view, cell) ? wish_underfoot(cell)
                                   : (Wish){cell, .places = {PLACE_MIDDLE, PLACE_HEAD}};
}

static void label_forecast(const Picture *picture, int key) {
    const View *view = picture->view;
    Forecast forecast = view->forecast[key];
    Point cell = forecast_cell(view, key);
    if (forecast.fatal && !is_occupied(view, cell))
        picture_label_icon(picture, ART_SKULL, spot_within(cell, TILE / 2, TILE / 2 - 1),
                           camera_zoom(&picture->camera));
    Wish wish = forecast.fatal ? wish_underfoot(cell) : wish_for_number(view, cell);
    if (forecast.damage > 0)
        margins_loss(picture, wish, forecast.damage, true);
    else if (has_forecast_label(view, key))
        margins_text(picture, wish, "✓", COLOUR_GOOD);
}

static void label_skull(const Picture *picture, int key) {
    Point cell = forecast_cell(picture->view, key);
    if (picture->view->forecast[key].fatal && is_occupied(picture->view, cell))
        margins_badge(picture, wish_in_a_corner(cell, PLACE_FOOT_LEFT),
                      picture_art(picture, ART_SKULL));
}

static int damage_on(const View *view, Point cell) {
    int damage = threats_vent_is_hot(view, cell) ? terrain_info(TERRAIN_VENT)->power : 0;
    for (int i = 0; i < view->monsters.count; i++) {
        const Intent *intent = &view->monsters.items[i].intent;
        if (intent_is_hostile(intent) && intent_marks(intent, cell))
            damage += intent->damage;
    }
    return damage;
}

static bool forecast_covers(const View *view, Point cell) {
    for (int key = 0; key < FORECAST_COUNT; key++)
        if (point_equal(forecast_cell(view, key), cell))
            return has_forecast_label(view, key);
    return false;
}

/* A line carries its number only at its ends, so that its direction still shows. */
static bool is_labelled(const Intent *intent, int index) {
    return threats_mark(intent->kind) != MARK_LINE || index == 0 || index == intent->cell_count - 1;
}

static bool is_numbered(const Intent *intent, Point cell) {
    bool hurts =
        intent->damage > 0 && threats_mark(intent->kind) != MARK_SHOVE && intent_is_hostile(intent);
    for (int i = 0; i < intent->cell_count && hurts; i++)
        if (point_equal(intent->cells[i], cell) && is_labelled(intent, i))
            return true;
    return false;
}

/* A cell has one number, which comes with the first monster that marks it. */
static void label_damage(const Picture *picture, int monster, Point cell) {
    const View *view = picture->view;
    bool wanted =
        is_numbered(&view->monsters.items[monster].intent, cell) && !forecast_covers(view, cell);
    for (int earlier = 0; earlier < monster && wanted; earlier++)
        wanted = !is_numbered(&view->monsters.items[earlier].intent, cell);
    if (!wanted)
        return;
    char text[16];
    text_format(text, sizeof text, "%d", damage_on(view, cell));
    margins_text(picture, wish_for_number(view, cell), text, COLOUR_TEXT);
}

static void label_intent(const Picture *picture, int monster) {
    const Intent *intent = &picture->view->monsters.items[monster].intent;
    Art toll = intent->food_loss > 0 ? ART_FOOD : intent->attack_loss > 0 ? ART_ATTACK : ART_NONE;
    for (int i = 0; i < intent->cell_count; i++) {
        label_damage(picture, monster, intent->cells[i]);
        if (is_labelled(intent, i))
            margins_badge(picture, wish_in_a_corner(intent->cells[i], PLACE_HEAD_LEFT),
                          picture_art(picture, toll));
    }
}

void costs_label(const Picture *picture) {
    if (!threats_are_shown(picture))
        return;
    for (int key = 0; key < FORECAST_COUNT; key++)
        label_forecast(picture, key);
    for (int key = 0; key < FORECAST_COUNT; key++)
        label_skull(picture, key);
    for (int i = 0; i < picture->view->monsters.count; i++)
        label_intent(picture, i);
}

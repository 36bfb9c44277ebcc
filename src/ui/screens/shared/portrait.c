#include "ui/screens/shared/portrait.h"

#include "engine/describe.h"
#include "engine/game.h"

#include <ctype.h>

static Paragraph with_icon(const Shell *shell, const char *folder, const char *name) {
    return (Paragraph){.icon = sheet_sprite_in(painter_sheet(shell->painter), folder, name)};
}

Sprite portrait_sprite(const Shell *shell, HeroKind kind, bool dead) {
    char name[LINE_SIZE] = "hero";
    if (kind != HERO_VILLAGER)
        text_append(name, sizeof name, "/%s", hero_info(kind)->name);
    text_append(name, sizeof name, "%s", dead ? "-dead" : "");
    return shell_sprite(shell, name);
}

Sprite portrait_of_monster(const Shell *shell, MonsterKind kind) {
    enum { SIDE = 16 };
    Sprite sprite = sheet_monster(painter_sheet(shell->painter), kind);
    return (Sprite){sprite.x + (sprite.width - SIDE) / 2, sprite.y + (sprite.height > SIDE), SIDE,
                    SIDE, 1};
}

static void add_blessing(Page *page, const Shell *shell, Blessing blessing) {
    page_add(page, with_icon(shell, "then", blessing_then_names[blessing.then]), "%s",
             describe_blessing(blessing).text);
}

/* From a real game, so that nothing here repeats a rule. */
static Hero hero_setting_out(HeroKind kind, Difficulty difficulty) {
    Game *game =
        game_create((GameSetup){.well = WELL_DEEP, .hero = kind, .difficulty = difficulty});
    Hero hero = game_view(game)->hero;
    game_destroy(game);
    return hero;
}

void portrait_add_hero(Page *page, const Shell *shell, HeroKind kind, Difficulty difficulty) {
    const HeroInfo *info = hero_info(kind);
    Hero hero = hero_setting_out(kind, difficulty);
    page_add(page,
             (Paragraph){.colour = COLOUR_ACCENT, .icon = portrait_sprite(shell, kind, false)},
             "The %s: health %d, attack %d, food %d", info->name, hero.health, hero_attack(&hero),
             hero.food);
    page_gap(page);
    page_add(page, with_icon(shell, "move", info->move), "%s", describe_hero_move(kind).text);
    for (int slot = 0; slot < hero.bag_count; slot++) {
        Description item = describe_item(MODE_EXPEDITION, hero.bag[slot]);
        page_gap(page);
        page_add(page, with_icon(shell, "item", item_info(hero.bag[slot].kind)->name),
                 "Carries: %s. %s", item.title, item.text);
    }
    for (int place = 0; place < hero.blessing_count; place++) {
        page_gap(page);
        add_blessing(page, shell, hero.blessings[place]);
    }
}

void portrait_add_blessings(Page *page, const Shell *shell, const Hero *hero) {
    if (hero->blessing_count > 0)
        page_heading(page, "Blessings");
    for (int place = 0; place < hero->blessing_count; place++)
        add_blessing(page, shell, hero->blessings[place]);
}

void portrait_name_blessings(Page *page, const Shell *shell, const Hero *hero) {
    char names[LINE_SIZE] = "";
    for (int place = 0; place < hero->blessing_count; place++)
        text_append(names, sizeof names, "%s%s", place > 0 ? ", " : "",
                    describe_blessing(hero->blessings[place]).title);
    if (names[0])
        page_add(page, with_icon(shell, "ui", "blessing"), "%s", names);
}

void portrait_add_vow(Page *page, const Shell *shell, Vow vow, Colour colour) {
    Description rule = describe_vow(vow);
    Paragraph style = with_icon(shell, "ui", "vow");
    style.colour = style.tint = colour;
    rule.title[0] = (char)toupper(rule.title[0]);
    page_add(page, style, "%d. %s. %s", (int)vow + 1, rule.title, rule.text);
}

void portrait_add_vows(Page *page, const Shell *shell, Vows vows) {
    if (vows != 0)
        page_heading(page, "Vows");
    for (Vow vow = 0; vow < VOW_COUNT; vow++)
        if (vows_have(vows, vow))
            portrait_add_vow(page, shell, vow, COLOUR_TEXT);
}

void portrait_add_ladder(Page *page, const Shell *shell, Vows taken, int open) {
    int count = vows_count(taken);
    if (count > 0)
        page_heading(page, "Taken");
    for (int vow = count - 1; vow >= 0; vow--)
        portrait_add_vow(page, shell, (Vow)vow, COLOUR_TEXT);
    if (count < open)
        page_heading(page, "Open, and not taken");
    for (int vow = count; vow < open; vow++)
        portrait_add_vow(page, shell, (Vow)vow, COLOUR_MUTED);
    if (open == VOW_COUNT)
        return;
    page_gap(page);
    page_add(page, (Paragraph){.colour = COLOUR_MUTED},
             "A win under vow %d opens the next, of %d in all.", open, VOW_COUNT);
}

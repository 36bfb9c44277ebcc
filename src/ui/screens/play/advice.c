#include "ui/screens/play/advice.h"

#include "engine/content/prospectus.h"
#include "engine/describe.h"
#include "ui/screens/play/fixtures.h"

static void describe_move(Advice *advice, const View *view, Direction direction) {
    Point next = point_step(view->hero.at, direction);
    Terrain terrain = view_cell(view, next).terrain;
    if (fixture_verb(terrain))
        text_append(advice->text, sizeof advice->text, "%s the %s, to the %s",
                    fixture_verb(terrain), terrain_info(terrain)->name, direction_names[direction]);
    else
        text_append(advice->text, sizeof advice->text, "%s %s",
                    view_monster_at(view, next) ? "strike" : "step", direction_names[direction]);
}

static void describe_hero_deed(Advice *advice, const View *view, Direction direction) {
    Terrain next = view_cell(view, point_step(view->hero.at, direction)).terrain;
    bool topples = terrain_is_pillar(next);
    text_append(advice->text, sizeof advice->text, "use your move, %s, aimed %s",
                topples ? deed_names[DEED_TOPPLE] : hero_info(view->hero.kind)->move,
                direction_names[direction]);
}

static void describe_use(Advice *advice, const View *view, Command hint) {
    const ItemInfo *item = item_info(view->hero.bag[hint.slot].kind);
    bool uses = hint.kind == COMMAND_USE;
    text_append(advice->text, sizeof advice->text, "%s the %s", uses ? "use" : "drop", item->name);
    advice->has_arrow = uses && item->reach > 0;
    if (advice->has_arrow)
        text_append(advice->text, sizeof advice->text, ", aimed %s",
                    direction_names[hint.direction]);
}

Advice advice_naming(const View *view, Command hint, const char *lead) {
    static const char *const plain[] = {
        [COMMAND_NONE] = "do nothing",       [COMMAND_WAIT] = "wait",       [COMMAND_QUIT] = "quit",
        [COMMAND_POTION] = "drink a potion", [COMMAND_GIVE_UP] = "give up",
    };
    Advice advice = {.has_arrow = hint.kind == COMMAND_MOVE || hint.kind == COMMAND_WAIT ||
                                  hint.kind == COMMAND_HERO_MOVE,
                     .arrow = hint.kind == COMMAND_WAIT ? DIRECTION_COUNT : hint.direction};
    text_copy(advice.text, sizeof advice.text, lead);
    if (hint.kind == COMMAND_MOVE)
        describe_move(&advice, view, hint.direction);
    else if (hint.kind == COMMAND_HERO_MOVE)
        describe_hero_deed(&advice, view, hint.direction);
    else if (hint.kind == COMMAND_USE || hint.kind == COMMAND_DROP)
        describe_use(&advice, view, hint);
    else
        text_append(advice.text, sizeof advice.text, "%s", plain[hint.kind]);
    return advice;
}

Advice advice_on_hint(const View *view, Command hint) {
    Advice advice = advice_naming(view, hint, "Hint: the bot would ");
    text_append(advice.text, sizeof advice.text, ". A run with hints is not ranked.");
    return advice;
}

bool advice_offers_swap(const View *view) {
    Item item = view_item(view, view->hero.at);
    return view_has(view)->gear && view->state == STATE_PLAYING && item.kind != ITEM_NONE &&
           view->hero.bag_count == BAG_SLOTS && item_info(item.kind)->item_class != CLASS_COUNTED;
}

Advice advice_unasked(Shell *shell, Advising *advising, const View *view) {
    const char *goal = view_prospectus(view)->goal;
    Advice advice = {0};
    if (view->turn == 0 && view->state == STATE_PLAYING && goal)
        text_copy(advice.text, sizeof advice.text, goal);
    if (view->turn == 0 && shell->touch && view_prospectus(view)->teaches)
        text_copy(advice.text, sizeof advice.text, "Tap a cell to move there.");
    Description underfoot = {0};
    if (advice_offers_swap(view))
        underfoot = describe_item(view->mode, view_item(view, view->hero.at));
    if (underfoot.title[0] && shell->touch)
        text_format(advice.text, sizeof advice.text, "Underfoot: %s. Tap Swap to compare.",
                    underfoot.title);
    else if (underfoot.title[0])
        text_format(advice.text, sizeof advice.text, "Underfoot: %s. Press %s to compare and swap.",
                    underfoot.title, input_label(shell->input, ACTION_DROP).text);
    if (!advice.text[0] && !view_is_puzzle(view))
        first_use_advise(shell, advising, view, advice.text);
    return advice;
}

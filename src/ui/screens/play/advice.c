#include "ui/screens/play/advice.h"

#include "engine/content/prospectus.h"
#include "engine/describe.h"

static void describe_move(Advice *advice, const View *view, Direction direction) {
    const ViewMonster *target = view_monster_at(view, point_step(view->hero.at, direction));
    text_append(advice->text, sizeof advice->text, "%s %s", target ? "strike" : "step",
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

Advice advice_on_hint(const View *view, Command hint) {
    static const char *const plain[] = {
        [COMMAND_NONE] = "do nothing",       [COMMAND_WAIT] = "wait",       [COMMAND_QUIT] = "quit",
        [COMMAND_POTION] = "drink a potion", [COMMAND_GIVE_UP] = "give up",
    };
    Advice advice = {.text = "Hint: the bot would ",
                     .has_arrow = hint.kind == COMMAND_MOVE || hint.kind == COMMAND_WAIT,
                     .arrow = hint.kind == COMMAND_WAIT ? DIRECTION_COUNT : hint.direction};
    if (hint.kind == COMMAND_MOVE)
        describe_move(&advice, view, hint.direction);
    else if (hint.kind == COMMAND_USE || hint.kind == COMMAND_DROP)
        describe_use(&advice, view, hint);
    else
        text_append(advice.text, sizeof advice.text, "%s", plain[hint.kind]);
    text_append(advice.text, sizeof advice.text, ". A run with hints is not ranked.");
    return advice;
}

Advice advice_unasked(const Shell *shell, const View *view) {
    const char *goal = view_prospectus(view)->goal;
    Advice advice = {0};
    if (view->turn == 0 && view->state == STATE_PLAYING && goal)
        text_copy(advice.text, sizeof advice.text, goal);
    Item item = view_item(view, view->hero.at);
    if (view_has(view)->gear && view->state == STATE_PLAYING && item.kind != ITEM_NONE &&
        view->hero.bag_count == BAG_SLOTS && item_info(item.kind)->item_class != CLASS_COUNTED)
        text_format(advice.text, sizeof advice.text, "Underfoot: %s. Press %s to compare and swap.",
                    describe_item(view->mode, item).title,
                    input_label(shell->input, ACTION_DROP).text);
    return advice;
}

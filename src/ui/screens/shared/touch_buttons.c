#include "ui/screens/shared/touch_buttons.h"

static const struct {
    const char *icon;
    Action action;
    bool in_corner;
} looks[] = {
    {"button/map", ACTION_MAP, true},         {"button/log", ACTION_LOG, true},
    {"button/menu", ACTION_MENU, true},       {"ui/pencil", ACTION_RELOAD, true},
    {"button/wait", ACTION_WAIT, false},      {"button/explore", ACTION_EXPLORE, false},
    {"button/look", ACTION_LOOK, false},      {"button/bag", ACTION_BAG, false},
    {"button/swap", ACTION_DROP, false},      {"button/hint", ACTION_HINT, false},
    {"button/undo", ACTION_UNDO, false},      {"button/restart", ACTION_RESTART, false},
    {"ui/eye", ACTION_REVEAL, false},         {"button/confirm", ACTION_CONFIRM, false},
    {"button/cancel", ACTION_BACK, false},    {"button/pause", ACTION_PAUSE, false},
    {"button/slower", ACTION_SLOWER, false},  {"button/faster", ACTION_FASTER, false},
    {"button/back", ACTION_WEST, false},      {"button/next", ACTION_EAST, false},
    {"button/next", ACTION_PAGE_DOWN, false}, {"button/log", ACTION_JOURNAL, false},
};

static SceneButton dress(const Shell *shell, const View *view, ActionButton button) {
    SceneButton shown = {.label = button.brief ? button.brief : button.label,
                         .id = (int)button.action,
                         .chosen = button.chosen};
    const char *icon = button.icon;
    for (int i = 0; i < COUNT_OF(looks); i++) {
        if (looks[i].action != button.action)
            continue;
        shown.in_corner = looks[i].in_corner;
        icon = icon ? icon : looks[i].icon;
    }
    char move_icon[32];
    if (button.action == ACTION_HERO_MOVE) {
        text_format(move_icon, sizeof move_icon, "move/%s", hero_info(view->hero.kind)->move);
        icon = move_icon;
    }
    if (icon)
        shown.icon = shell_sprite(shell, icon);
    return shown;
}

int touch_buttons_make(const Shell *shell, const View *view, const ActionButtons *buttons,
                       SceneButton shown[SCENE_MAX_BUTTONS]) {
    int count = 0;
    for (int i = 0; i < SCENE_MAX_BUTTONS; i++)
        if (buttons->items[i].label && buttons->items[i].action != ACTION_NONE)
            shown[count++] = dress(shell, view, buttons->items[i]);
    return count;
}

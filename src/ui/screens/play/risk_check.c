#include "ui/screens/play/risk_check.h"

#include "ui/screens/play/fixtures.h"
#include "ui/shell/dialog.h"

/* With this little food left, each turn takes a press of its own. */
enum { LAST_FOOD = 10 };
/* The question opens under the finger, so a tap this soon after the last is no answer to it. */
enum { HASTY_TAP_MS = 600 };

bool risk_is_plain_ground(const View *view, Point at) {
    Terrain terrain = (Terrain)view_cell(view, at).terrain;
    ItemKind item = view_item(view, at).kind;
    bool breaks_item = view_has(view)->breaks_extra && view->hero.bag_count == BAG_SLOTS &&
                       item != ITEM_NONE && item_info(item)->item_class != CLASS_COUNTED;
    return !breaks_item && !view_monster_at(view, at) && !terrain_info(terrain)->ends_floor &&
           !terrain_makes_offer(terrain) && terrain != TERRAIN_TRAP && terrain != TERRAIN_ENEMIES &&
           terrain != TERRAIN_DEEP_WATER && !fixture_verb(terrain);
}

/* A theft, rust or an omen costs no health this turn, and so is in no forecast. */
static bool is_threatened(const View *view, Point at) {
    for (int i = 0; i < view->monsters.count; i++) {
        const Intent *intent = &view->monsters.items[i].intent;
        if ((intent_is_hostile(intent) || intent->kind == INTENT_FORETELL) &&
            intent_marks(intent, at))
            return true;
    }
    return false;
}

bool risk_leaves_little_food(const View *view, int cost) {
    return view_has_food(view) && view->hero.food - cost <= LAST_FOOD;
}

bool risk_allows_repeat(const View *view, Command command) {
    bool moves = command.kind == COMMAND_MOVE;
    Forecast forecast = view->forecast[moves ? (int)command.direction : FORECAST_WAIT];
    Point at = point_ahead(view->hero.at, command.direction, moves);
    if (forecast.damage > 0 || forecast.fatal || is_threatened(view, at))
        return false;
    if (risk_leaves_little_food(view, 0))
        return false;
    return !moves || risk_is_plain_ground(view, at);
}

typedef struct {
    Session *session;
    Command command;
    Forecast forecast;
    char ways_out[LINE_SIZE];
    uint32_t tapped_at;
} Risk;

static void take_risk(Choice choice) {
    Risk *risk = choice.state;
    bool hasty = choice.shell->tapping && choice.shell->now - risk->tapped_at < HASTY_TAP_MS;
    risk->tapped_at = choice.shell->now;
    if (hasty)
        return;
    shell_close(choice.shell);
    session_command(risk->session, choice.shell, risk->command);
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    const Risk *risk = state;
    const View *view = session_view(risk->session);
    dialog_set_heading(dialog, shell, "ui/skull", "This could end the run");
    char loss[LINE_SIZE] = "the last of your food";
    if (risk->forecast.damage >= view->hero.health)
        text_format(loss, sizeof loss, "%d health, and you have %d", risk->forecast.damage,
                    view->hero.health);
    page_add(&dialog->page, (Paragraph){0}, "It can cost %s. You would live through: %s.", loss,
             risk->ways_out);
    menu_add(&dialog->menu, (MenuRow){.label = "Think again", .choose = dialog_dismiss});
    menu_add(&dialog->menu, (MenuRow){.label = "Risk it", .choose = take_risk});
}

/* What is refused, such as walking into a wall, is no way out. */
static void try_way_out(Risk *risk, Command command, const char *name) {
    Preview preview = run_preview(risk->session->run, command);
    if (!preview.refusal && !preview.forecast.fatal)
        text_append(risk->ways_out, LINE_SIZE, "%s%s", risk->ways_out[0] ? ", " : "", name);
}

static void list_ways_out(Risk *risk) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        try_way_out(risk, command_move(way), direction_names[way]);
    try_way_out(risk, (Command){.kind = COMMAND_WAIT}, "waiting");
    try_way_out(risk, (Command){.kind = COMMAND_POTION}, "a potion");
    const char *move = hero_info(session_view(risk->session)->hero.kind)->move;
    for (Direction way = NORTH; way < DIRECTION_COUNT && move; way++) {
        char name[32];
        text_format(name, sizeof name, "%s %s", move, direction_names[way]);
        try_way_out(risk, (Command){COMMAND_HERO_MOVE, .direction = way}, name);
    }
}

void risk_command(Shell *shell, Session *session, Command command) {
    static const DialogType type = {.width = DIALOG_MEDIUM,
                                    .keeps_map_clear = true,
                                    .question = QUESTION_UNASKED,
                                    .fill = fill};
    Risk risk = {.session = session, .command = command, .tapped_at = shell->now};
    if (view_has(session_view(session))->forecasts && !view_is_puzzle(session_view(session)))
        risk.forecast = run_preview(session->run, command).forecast;
    if (risk.forecast.fatal)
        list_ways_out(&risk);
    if (!risk.ways_out[0]) {
        session_command(session, shell, command);
        return;
    }
    audio_play(shell->audio, SOUND_WARNING);
    Risk *state = dialog_open(shell, &type, sizeof risk);
    *state = risk;
}

#include "ui/screens/caution.h"

#include "ui/shell/dialog.h"

/* With this little food left, each turn takes a press of its own. */
enum { LAST_FOOD = 10 };

static bool is_plain_ground(const View *view, Point at) {
    Terrain terrain = (Terrain)view_cell(view, at).terrain;
    ItemKind item = view_item(view, at).kind;
    bool breaks_item = view->mode == MODE_ROOMS && view->hero.bag_count == BAG_SLOTS &&
                       item != ITEM_NONE && item_info(item)->item_class != CLASS_COUNTED;
    return !breaks_item && !view_monster_at(view, at) && !terrain_info(terrain)->ends_floor &&
           terrain != TERRAIN_TRAP && terrain != TERRAIN_ENEMIES;
}

bool caution_allows_repeat(const View *view, Command command) {
    bool moves = command.kind == COMMAND_MOVE;
    Forecast forecast = view->forecast[moves ? (int)command.direction : FORECAST_WAIT];
    if (forecast.damage > 0 || forecast.fatal)
        return false;
    if (view->mode != MODE_ROOMS && view->hero.food <= LAST_FOOD)
        return false;
    return !moves || is_plain_ground(view, point_step(view->hero.at, command.direction));
}

typedef struct {
    Session *session;
    Command command;
    Forecast forecast;
} Risk;

static void take_risk(Choice choice) {
    const Risk *risk = choice.state;
    shell_close(choice.shell);
    session_command(risk->session, choice.shell, risk->command);
}

static void list_safe_moves(Page *page, const View *view) {
    char moves[LINE_SIZE] = "";
    for (int i = 0; i < FORECAST_COUNT; i++)
        if (!view->forecast[i].fatal)
            text_append(moves, sizeof moves, "%s%s", moves[0] ? ", " : "",
                        i == FORECAST_WAIT ? "wait" : direction_names[i]);
    page_add(page, (Paragraph){.colour = COLOUR_GOOD}, "You would live through: %s.", moves);
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    const Risk *risk = state;
    const View *view = session_view(risk->session);
    dialog_set_heading(dialog, shell, "ui/skull", "This could end the run");
    if (risk->forecast.damage >= view->hero.health)
        page_add(&dialog->page, (Paragraph){0}, "It can cost %d health, and you have %d.",
                 risk->forecast.damage, view->hero.health);
    else
        page_text(&dialog->page, COLOUR_TEXT, "It can leave you with no food.");
    list_safe_moves(&dialog->page, view);
    menu_add(&dialog->menu, (MenuRow){.label = "Think again", .choose = dialog_dismiss});
    menu_add(&dialog->menu, (MenuRow){.label = "Risk it", .choose = take_risk});
}

static bool has_safe_move(const View *view) {
    for (int i = 0; i < FORECAST_COUNT; i++)
        if (!view->forecast[i].fatal)
            return true;
    return false;
}

void caution_command(Shell *shell, Session *session, Command command) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill};
    const View *view = session_view(session);
    Preview preview = {0};
    if (view->mode == MODE_EXPEDITION && has_safe_move(view))
        preview = run_preview(session->run, command);
    if (preview.refusal || !preview.forecast.fatal) {
        session_command(session, shell, command);
        return;
    }
    audio_play(shell->audio, SOUND_WARNING);
    Risk *risk = dialog_open(shell, &type, sizeof *risk);
    *risk = (Risk){session, command, preview.forecast};
}

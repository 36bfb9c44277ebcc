#include "ui/screens/play/foresight.h"

#include "ui/screens/play/fixtures.h"

#include <ctype.h>

static const char *const deed_verbs[DEED_COUNT] = {
    [DEED_NONE] = "Move", [DEED_VAULT] = "Vault", [DEED_THROW] = "Throw",   [DEED_SLAM] = "Slam",
    [DEED_TURN] = "Turn", [DEED_RAISE] = "Raise", [DEED_TOPPLE] = "Topple",
};

static void name_step(Foresight *foresight, const View *view) {
    Direction way = foresight->command.direction;
    Point to = point_step(view->hero.at, way);
    Terrain terrain = (Terrain)view_cell(view, to).terrain;
    const char *verb = fixture_verb(terrain);
    if (verb)
        text_format(foresight->name, sizeof foresight->name, "%c%s the %s", toupper(verb[0]),
                    verb + 1, terrain_info(terrain)->name);
    else
        text_format(foresight->name, sizeof foresight->name,
                    view_monster_at(view, to) ? "Strike %s" : "Step %s", direction_names[way]);
}

static void name_command(Foresight *foresight, const Run *run) {
    const View *view = run_hero_view(run);
    Command command = foresight->command;
    const char *way = direction_names[command.direction];
    char *name = foresight->name;
    if (command.kind == COMMAND_MOVE)
        name_step(foresight, view);
    else if (command.kind == COMMAND_HERO_MOVE)
        text_format(name, sizeof foresight->name, "%s %s",
                    deed_verbs[foresight->preview.upshot.deed], way);
    else if (command.kind == COMMAND_POTION)
        text_copy(name, sizeof foresight->name, "Drink a potion");
    else if (command.kind != COMMAND_USE)
        text_copy(name, sizeof foresight->name, "Wait");
    else
        text_format(name, sizeof foresight->name,
                    run_slot_is_aimed(run, command.slot) ? "Use the %s %s" : "Use the %s",
                    item_info(view->hero.bag[command.slot].kind)->name, way);
}

void foresight_update(Foresight *foresight, Run *run, Command command) {
    Command last = foresight->command;
    if (foresight->known && last.kind == command.kind && last.direction == command.direction &&
        last.slot == command.slot)
        return;
    *foresight =
        (Foresight){.known = true, .command = command, .preview = run_preview(run, command)};
    name_command(foresight, run);
}

void foresight_show(const Foresight *foresight, SceneOptions *options) {
    if (foresight->preview.refusal)
        return;
    options->preview = &foresight->preview;
    options->preview_name = foresight->name;
}

void foresight_write_question(const Foresight *foresight, char text[LINE_SIZE]) {
    Forecast forecast = foresight->preview.forecast;
    if (forecast.fatal)
        text_format(text, LINE_SIZE, "%s? This could end the run!", foresight->name);
    else if (forecast.damage > 0)
        text_format(text, LINE_SIZE, "%s? You could lose %d health.", foresight->name,
                    forecast.damage);
    else
        text_format(text, LINE_SIZE, "%s? You will not be hurt.", foresight->name);
}

bool foresight_is_eventful(const Foresight *foresight, const View *view) {
    const Upshot *upshot = &foresight->preview.upshot;
    return view->monsters.count > 0 || upshot->health_lost > 0 || upshot->food_spent > 1 ||
           upshot->firing_count > 0 || upshot->struck_count > 0 ||
           upshot->next_water != view->next_water || foresight->preview.forecast.fatal;
}

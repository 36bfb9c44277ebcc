#include "ui/screens/shared/result.h"

#include "engine/describe.h"
#include "store/codecs/score.h"
#include "store/runs/summary_text.h"
#include "ui/screens/shared/portrait.h"
#include "ui/shell/clipboard.h"

#include <ctype.h>
#include <inttypes.h>

const Prospectus *result_offer(const Summary *summary) {
    return prospectus_for(summary->mode, summary->source, summary->well, summary->extras);
}

Sprite result_icon_of_cause(const Shell *shell, const char *cause) {
    if (monster_named(cause) != MONSTER_COUNT)
        return portrait_of_monster(shell, monster_named(cause));
    if (terrain_named(cause) != TERRAIN_COUNT)
        return sheet_sprite_in(painter_sheet(shell->painter), "terrain", cause);
    return shell_sprite(shell, strcmp(cause, "starvation") == 0 ? "ui/food" : "ui/skull");
}

Sprite result_icon(const Shell *shell, const Summary *summary) {
    if (summary->state == STATE_DEAD)
        return result_icon_of_cause(shell, summary->cause);
    if (summary->state == STATE_QUIT)
        return shell_sprite(shell, "terrain/stairs-up");
    if (summary->state == STATE_WON && summary->hero.kind == HERO_VILLAGER)
        return shell_sprite(shell, result_offer(summary)->prize);
    return portrait_sprite(shell, summary->hero.kind, false);
}

void result_set_title(Dialog *dialog, const Summary *summary) {
    SummaryText text = summary_text(summary);
    text_copy(dialog->title, sizeof dialog->title, text.game);
    if (!result_offer(summary)->teaches)
        text_append(dialog->title, sizeof dialog->title, ", %s", text.seed);
}

static Paragraph with_icon(const Shell *shell, const char *name) {
    return (Paragraph){.icon = shell_sprite(shell, name)};
}

static void add_seed(Page *page, const Shell *shell, const Summary *summary) {
    SummaryText text = summary_text(summary);
    text.seed[0] = (char)toupper(text.seed[0]);
    page_add(page, with_icon(shell, "ui/dice"), "%s%s", text.seed,
             summary->daily ? ", the daily dungeon" : "");
}

void result_introduce(Dialog *dialog, const Shell *shell, const Summary *summary) {
    if (summary->hero.kind == HERO_VILLAGER) {
        result_set_title(dialog, summary);
        return;
    }
    dialog->icon = result_icon(shell, summary);
    dialog_set_title(dialog, summary_text(summary).game);
    add_seed(&dialog->page, shell, summary);
    portrait_name_blessings(&dialog->page, shell, &summary->hero);
}

void result_add_score(Page *page, const Shell *shell, const Summary *summary) {
    ScoreParts score = score_parts(summary);
    char parts[2 * LINE_SIZE] = "";
    for (ScorePart part = 0; part < SCORE_PART_COUNT; part++)
        if (score.parts[part] != 0)
            text_append(parts, sizeof parts, "%s %" PRId64 " for %s", parts[0] ? "," : ":",
                        score.parts[part], score_part_names[part]);
    /* An entry from an earlier version keeps the score that it was given then. */
    page_add(page, with_icon(shell, "ui/gold"), "Score %d%s", summary->score,
             score_of(summary) == summary->score ? parts : "");
}

void result_add_route(Page *page, const Shell *shell, const Summary *summary) {
    SummaryText text = summary_text(summary);
    if (text.route[0])
        page_add(page, with_icon(shell, "ui/depth"), "By way of %s", text.route);
}

void result_add_facts(Page *page, const Shell *shell, const Summary *summary) {
    SummaryText text = summary_text(summary);
    page_add(page, with_icon(shell, "ui/depth"), "%s, %s", text.game, text.outcome);
    result_add_route(page, shell, summary);
    result_add_score(page, shell, summary);
    if (text.marks[0])
        page_add(page, with_icon(shell, "ui/eye"), "Not ranked: %s", text.marks);
    add_seed(page, shell, summary);
}

void result_add_bag(Page *page, const Shell *shell, const Summary *summary) {
    const Hero *hero = &summary->hero;
    char bag[2 * LINE_SIZE] = "";
    for (int slot = 0; slot < hero->bag_count; slot++)
        text_append(bag, sizeof bag, ", %s", describe_item(summary->mode, hero->bag[slot]).title);
    if (result_offer(summary)->has->loot)
        page_add(page, with_icon(shell, "ui/attack"), "%d gold%s", hero->gold, bag);
    portrait_name_blessings(page, shell, hero);
}

void result_add_save_problem(Page *page, Run *run) {
    page_add(page, (Paragraph){.colour = COLOUR_WARNING}, "The run is not saved: %s",
             run_save_problem(run).message);
}

void result_copy(Shell *shell, const Summary *summary) {
    SummaryText text = summary_text(summary);
    Error error;
    if (clipboard_put(text.result, &error))
        shell_toast(shell, "Copied: %s", text.result);
    else
        shell_toast(shell, "Cannot copy: %s", error.message);
}

#include "ui/screens/shared/hero_sheet.h"

#include "engine/content/prospectus.h"
#include "ui/scene/boons.h"
#include "ui/scene/choices.h"
#include "ui/shell/dialog.h"

typedef struct {
    const View *view;
} HeroSheet;

static void add_entry(Page *page, Description entry) {
    page_add(page, (Paragraph){.colour = COLOUR_ACCENT}, "%s", entry.title);
    page_add(page, (Paragraph){0}, "%s", entry.text);
}

void hero_sheet_add_gifts(Page *page, const Hero *hero) {
    if (hero_info(hero->kind)->move)
        add_entry(page, describe_hero_move(hero->kind));
    for (int place = 0; place < hero->blessing_count; place++)
        add_entry(page, describe_blessing(hero->blessings[place]));
}

static void add_whereabouts(Page *page, const View *view) {
    char text[LINE_SIZE];
    int vows = vows_count(view->vows);
    text_format(text, sizeof text, "Turn %d", view->turn);
    if (view_prospectus(view)->regions)
        text_append(text, sizeof text, ", in the %s", choice_region_name(view));
    if (vows > 0)
        text_append(text, sizeof text, vows == 1 ? ", under %d vow" : ", under %d vows", vows);
    page_add(page, (Paragraph){.colour = COLOUR_MUTED}, "%s", text);
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    const View *view = ((const HeroSheet *)state)->view;
    dialog_set_heading(dialog, shell, "ui/heart",
                       view->title[0] ? view->title : view_prospectus(view)->title);
    page_add(&dialog->page, (Paragraph){0}, "%s", view->status);
    add_whereabouts(&dialog->page, view);
    hero_sheet_add_gifts(&dialog->page, &view->hero);
    Boon boons[BOON_KINDS];
    for (int i = 0, count = boons_list(&view->hero, boons); i < count; i++)
        add_entry(&dialog->page, boons[i].words);
    if (view_prospectus(view)->terraces)
        add_entry(&dialog->page, boons_describe_water());
}

void hero_sheet_open(Shell *shell, const View *view) {
    static const DialogType type = {.width = DIALOG_WIDE, .fill = fill};
    HeroSheet *sheet = dialog_open(shell, &type, sizeof *sheet);
    sheet->view = view;
}

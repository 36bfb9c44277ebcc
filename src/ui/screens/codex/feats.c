#include "ui/screens/codex/feats.h"

#include "store/runs/summary_text.h"
#include "ui/shell/dialog.h"

static void fill(Shell *shell, void *state, Dialog *dialog) {
    const Codex *codex = *(const Codex **)state;
    dialog_set_heading(dialog, shell, "ui/laurel", "Feats");
    for (int i = 0; i < FEAT_COUNT; i++) {
        const Feat *feat = &feat_table[i];
        bool done = codex->learning.feats[i];
        char detail[2 * LINE_SIZE];
        text_copy(detail, sizeof detail, feat->text);
        if (feat->wells[WELL_VILLAGE] != feat->wells[WELL_DEEP])
            text_append(detail, sizeof detail, " In the %s Well.",
                        feat->wells[WELL_DEEP] ? "Deep" : "Village");
        SummaryText when = summary_text(&(Summary){.played_at = codex->feat_times[i]});
        when.date[strcspn(when.date, " ")] = '\0';
        menu_add(&dialog->menu,
                 (MenuRow){.label = feat->title,
                           .icon = done ? shell_sprite(shell, "ui/laurel") : (Sprite){0},
                           .value = done ? when.date : "",
                           .detail = detail,
                           .readable = done});
    }
}

void feats_open(Shell *shell, const Codex *codex) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill};
    *(const Codex **)dialog_open(shell, &type, sizeof(const Codex *)) = codex;
}

FeatNews feat_news_begin(const Run *run) {
    FeatNews news = {0};
    memcpy(news.noticed, run_learning(run)->feats, sizeof news.noticed);
    return news;
}

void feat_news_follow(FeatNews *news, Shell *shell, const Run *run) {
    const bool *done = run_learning(run)->feats;
    if (memcmp(done, news->noticed, sizeof news->noticed) == 0)
        return;
    Summary summary = run_summary(run);
    bool counts = codex_credits_feats(&summary) && !shell->at_rest;
    Codex others = counts ? codex_open(summary.id) : (Codex){0};
    char told[4 * LINE_SIZE] = "";
    for (int i = 0; i < FEAT_COUNT; i++) {
        if (counts && done[i] && !news->noticed[i] && !others.learning.feats[i]) {
            news->first[i] = true;
            text_append(told, sizeof told, "%sFeat: %s. %s", told[0] ? " " : "",
                        feat_table[i].title, feat_table[i].text);
        }
        news->noticed[i] = done[i];
    }
    codex_close(&others);
    if (!told[0])
        return;
    shell_toast(shell, "%s", told);
    audio_play(shell->audio, SOUND_ALTAR);
}

void feat_news_tell(const FeatNews *news, const Shell *shell, const Run *run, Page *page) {
    Summary summary = run_summary(run);
    bool any = false;
    for (int i = 0; i < FEAT_COUNT && codex_credits_feats(&summary); i++) {
        if (!run_learning(run)->feats[i])
            continue;
        if (!any)
            page_heading(page, "Feats");
        any = true;
        page_add(page, (Paragraph){.icon = shell_sprite(shell, "ui/laurel")}, "%s%s",
                 feat_table[i].title, news->first[i] ? " (for the first time)" : "");
    }
}

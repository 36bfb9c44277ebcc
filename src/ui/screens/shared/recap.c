#include "ui/screens/shared/recap.h"

#include "base/number.h"

static const struct {
    EventType event;
    const char *one, *many;
} deeds[] = {
    {EVENT_KILL, "kill", "kills"},
    {EVENT_AMBUSH, "ambush", "ambushes"},
    {EVENT_TRAP, "trap", "traps"},
    {EVENT_FOOD, "meal", "meals"},
    {EVENT_NOTE, "note", "notes"},
    {EVENT_POTION_USED, "potion", "potions"},
    {EVENT_THEFT, "theft", "thefts"},
    {EVENT_HERO_MOVE, "use of the move", "uses of the move"},
    {EVENT_BLESSING, "blessing fired", "blessings fired"},
};

static void note_frame(Chapter *chapter, const View *view) {
    chapter->last_turn = view->turn;
    chapter->least_health = min_of(chapter->least_health, view->hero.health);
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        bool slain = event->type == EVENT_KILL || event->type == EVENT_MONSTER_DIED;
        chapter->counts[event->type]++;
        if (slain && monster_info(event->monster)->guardian)
            chapter->guardian = monster_info(event->monster)->name;
    }
}

static Chapter begin_chapter(const View *view) {
    Chapter chapter = {.depth = view->depth,
                       .feature = view->feature,
                       .first_turn = view->turn,
                       .last_turn = view->turn,
                       .least_health = view->hero.health};
    text_copy(chapter.title, sizeof chapter.title, view->title);
    return chapter;
}

static Vitals vitals_in(const View *view) {
    return (Vitals){view->turn, view->hero.health, view->hero.food};
}

Recap recap_read(Replay *replay) {
    Recap recap = {0};
    replay_seek_frame(replay, 0);
    ARRAY_PUSH(recap.chapters, begin_chapter(replay_view(replay)));
    ARRAY_PUSH(recap.vitals, vitals_in(replay_view(replay)));
    while (replay_step(replay, 1)) {
        const View *view = replay_view(replay);
        ARRAY_PUSH(recap.vitals, vitals_in(view));
        note_frame(&recap.chapters.items[recap.chapters.count - 1], view);
        if (view->depth != recap.chapters.items[recap.chapters.count - 1].depth)
            ARRAY_PUSH(recap.chapters, begin_chapter(view));
    }
    return recap;
}

Recap recap_copy(const Recap *recap) {
    Recap copy = {0};
    ARRAY_ASSIGN(copy.chapters, recap->chapters);
    ARRAY_ASSIGN(copy.vitals, recap->vitals);
    return copy;
}

void recap_free(Recap *recap) {
    ARRAY_FREE(recap->chapters);
    ARRAY_FREE(recap->vitals);
}

static void add_count(char line[LINE_SIZE], int count, const char *one, const char *many) {
    text_append(line, LINE_SIZE, "%s%d %s", line[0] ? ", " : "", count, count == 1 ? one : many);
}

static void tell_chapter(const Chapter *chapter, Page *page) {
    char line[LINE_SIZE] = "";
    add_count(line, chapter->last_turn - chapter->first_turn, "turn", "turns");
    for (int i = 0; i < COUNT_OF(deeds); i++)
        if (chapter->counts[deeds[i].event] > 0)
            add_count(line, chapter->counts[deeds[i].event], deeds[i].one, deeds[i].many);
    if (chapter->least_health > 0)
        text_append(line, sizeof line, "; lowest health %d", chapter->least_health);
    if (chapter->guardian)
        text_append(line, sizeof line, ". The %s fell", chapter->guardian);
    page_add(page, (Paragraph){0}, "%s.", line);
}

static void name_chapter(const Chapter *chapter, const Prospectus *offer, Page *page) {
    char feature[LINE_SIZE] = "";
    if (chapter->feature != FEATURE_NONE)
        text_format(feature, sizeof feature, " (%s)", feature_names[chapter->feature]);
    page_add(page, (Paragraph){.colour = COLOUR_MUTED}, "%s %d: %s%s", offer->floor_name,
             chapter->depth, chapter->title, feature);
}

void recap_tell_chapter(const Recap *recap, int chapter, const Prospectus *offer, Page *page) {
    if (recap->chapters.count > 1)
        name_chapter(&recap->chapters.items[chapter], offer, page);
    tell_chapter(&recap->chapters.items[chapter], page);
}

void recap_tell(const Recap *recap, const Prospectus *offer, Page *page) {
    if (recap->chapters.count > 0)
        page_heading(page, recap->chapters.count > 1 ? offer->route_title : "The way there");
    for (int i = 0; i < recap->chapters.count; i++)
        recap_tell_chapter(recap, i, offer, page);
}

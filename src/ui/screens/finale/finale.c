#include "ui/screens/finale/finale.h"

#include "base/number.h"
#include "engine/campaigns/campaign.h"
#include "engine/content/prospectus.h"
#include "ui/draw/targets.h"
#include "ui/screens/finale/film.h"

/* A key that comes sooner than DRUMMING_MS after the last is left over from the fight. */
enum { FRAME_MS = 33, DRUMMING_MS = 600 };
enum { HEADING_SIZE = 2, MARGIN = 6 };

typedef struct {
    Film film;
    const char *title;
    uint32_t opened_at, pressed_at;
    bool chimed;
} Finale;

bool finale_suits(const View *view) {
    return view->state == STATE_WON && view->source == SOURCE_GENERATED &&
           view_has(view)->long_run && story_of_view(view);
}

static int time_of(const Shell *shell, const Finale *finale) {
    uint32_t time = shell->now - finale->opened_at;
    bool still = shell->at_rest || shell->settings.reduced_motion;
    return still || time > FILM_MS ? FILM_MS : (int)time;
}

static const char *invitation(const Shell *shell) {
    if (shell->touch)
        return "Tap to go on";
    return input_uses_pad(shell->input) ? "Press any button" : "Press any key";
}

static void draw_words(Shell *shell, const Finale *finale, int time) {
    Rect room = rect_inset(painter_bounds(shell->painter), MARGIN);
    if (time >= TITLE_MS)
        typeset_paragraph(shell->painter, room, finale->title,
                          (TextStyle){COLOUR_TEXT, ALIGN_CENTRE, HEADING_SIZE, .outlined = true});
    if (time == FILM_MS)
        typeset_line(shell->painter, rect_cut_bottom(&room, LINE_HEIGHT), invitation(shell),
                     (TextStyle){COLOUR_ACCENT, ALIGN_RIGHT, .outlined = true});
}

static void draw(Shell *shell, void *state) {
    Finale *finale = state;
    int time = time_of(shell, finale);
    film_draw(&finale->film, shell->painter, time);
    draw_words(shell, finale, time);
    painter_note_target(shell->painter, painter_bounds(shell->painter), "Go on");
    shell->next_frame = time < FILM_MS ? FRAME_MS : NEVER;
}

static void take_press(Shell *shell, void *state, Press press) {
    Finale *finale = state;
    bool drummed = press.repeat || shell->now - finale->pressed_at < DRUMMING_MS;
    finale->pressed_at = shell->now;
    if (!drummed || press.action == ACTION_MENU)
        shell_close(shell);
}

static void take_pointer(Shell *shell, void *state, Pointer pointer) {
    if (pointer.kind == POINTER_CLICK || pointer.kind == POINTER_RIGHT_CLICK)
        take_press(shell, state, (Press){.action = ACTION_OTHER});
}

/* A chime is heard once, as the water comes to the top. */
static int advance(Shell *shell, void *state) {
    Finale *finale = state;
    int time = time_of(shell, finale);
    if (time < BRIM_MS)
        return BRIM_MS - time;
    if (!finale->chimed && time < FILM_MS)
        audio_play(shell->audio, SOUND_ALTAR);
    finale->chimed = true;
    return NEVER;
}

static void destroy(void *state) {
    film_free(&((Finale *)state)->film);
}

void finale_open(Shell *shell, const View *view) {
    static const ScreenType type = {.context = INPUT_PLAY,
                                    .covers = true,
                                    .draw = draw,
                                    .press = take_press,
                                    .point = take_pointer,
                                    .advance = advance,
                                    .destroy = destroy};
    Finale *finale = shell_open(shell, &type, sizeof *finale);
    film_start(&finale->film, painter_sheet(shell->painter), script_for(view));
    finale->title = story_ending(story_of_view(view), &view->hero)->title;
    finale->opened_at = finale->pressed_at = shell->now;
    if (time_of(shell, finale) == 0)
        audio_play(shell->audio, SOUND_SLUICE);
}

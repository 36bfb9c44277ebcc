#include "ui/screens/play/watch.h"

#include "ui/screens/play/play.h"
#include "ui/screens/shared/pace.h"

typedef struct {
    Session *session;
    BotKind bot;
    Pace pace;
} Watch;

static void draw(Shell *shell, void *state) {
    Watch *watch = state;
    char banner[LINE_SIZE];
    text_format(banner, sizeof banner, "The %s bot is playing (%s)", bot_names[watch->bot],
                pace_name(&watch->pace));
    InputLabel move_keys = host_move_keys(shell);
    ActionButtons buttons = {{
        {.action = ACTION_PAUSE,
         .label = watch->pace.paused ? "Play" : "Pause",
         .icon = watch->pace.paused ? "button/play" : NULL},
        {.action = ACTION_SLOWER, .label = "Slower"},
        {.action = ACTION_FASTER, .label = "Faster"},
        {.action = ACTION_CONFIRM, .label = "Take over", .key = move_keys.text},
        {.action = ACTION_MAP, .label = "Map"},
        {.action = ACTION_MENU, .label = "Menu"},
    }};
    session_draw(watch->session, shell, (SceneOptions){.banner = banner}, &buttons);
}

/* The player has had no time to read this turn, so taking over does not play it. */
static void take_press(Shell *shell, void *state, Press press) {
    Watch *watch = state;
    Action action = press.action;
    if (pace_press(&watch->pace, action) || play_press_aside(shell, watch->session, action))
        return;
    bool hands_on = action == ACTION_LOOK || action == ACTION_BAG || action == ACTION_HINT;
    if (action_is_move(action) || action == ACTION_CONFIRM || hands_on) {
        shell_close(shell);
        shell_toast(shell, "You have taken over");
    }
    if (hands_on)
        shell_press(shell, press);
}

static void take_pointer(Shell *shell, void *state, Pointer pointer) {
    Watch *watch = state;
    host_point(&watch->session->host, shell, pointer);
    if (pointer.kind == POINTER_RIGHT_CLICK)
        shell_press(shell, (Press){.action = ACTION_MENU});
}

static int advance(Shell *shell, void *state) {
    Watch *watch = state;
    Session *session = watch->session;
    const View *view = session_view(session);
    session->unread_notes = 0;
    if (session_is_over(session) || view->turn >= bot_turn_cap(view)) {
        shell_close(shell);
        if (!session_is_over(session))
            shell_toast(shell, "The bot is stuck, so it is your turn");
    } else if (pace_delay(&watch->pace, shell) == 0) {
        run_bot_step(session->run, watch->bot);
        session_stepped(session, shell);
        watch->pace.stepped_at = shell->now;
    }
    return delay_sooner(session_advance(session, shell), pace_delay(&watch->pace, shell));
}

void watch_open(Shell *shell, Session *session, BotKind bot) {
    static const ScreenType type = {.context = INPUT_WATCH,
                                    .covers = true,
                                    .takes_gestures = true,
                                    .draw = draw,
                                    .press = take_press,
                                    .point = take_pointer,
                                    .advance = advance};
    Watch *watch = shell_open(shell, &type, sizeof *watch);
    *watch = (Watch){.session = session, .bot = bot, .pace.stepped_at = shell->now};
}

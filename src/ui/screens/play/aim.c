#include "ui/screens/play/aim.h"

#include "ui/screens/play/risk_check.h"
#include "ui/shell/question.h"

typedef struct {
    Session *session;
    Command command;
    Action opener;
    bool needs_direction;
    bool ready;          /* there is something to confirm */
    Foresight foresight; /* of the command, once it is ready */
    Points cells;        /* before that, those of all four directions */
} Aim;

static void add_preview(Aim *aim) {
    foresight_update(&aim->foresight, aim->session->run, aim->command);
    for (int i = 0; i < aim->foresight.preview.cell_count; i++)
        ARRAY_PUSH(aim->cells, aim->foresight.preview.cells[i]);
}

static void settle_on(Aim *aim, Command command) {
    aim->command = command;
    aim->ready = true;
    aim->cells.count = 0;
    add_preview(aim);
}

static void point_at(Aim *aim, Direction direction) {
    CommandKind kind = aim->opener == ACTION_PREVIEW ? COMMAND_MOVE : aim->command.kind;
    settle_on(aim, (Command){kind, direction, aim->command.slot});
}

/* Shows every direction; where only one will do, it may be chosen. */
static void survey(Aim *aim, bool may_choose) {
    int possible = 0;
    Direction last_possible = NORTH;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        aim->command.direction = way;
        add_preview(aim);
        if (!aim->foresight.preview.refusal) {
            possible++;
            last_possible = way;
        }
    }
    if (possible == 1 && may_choose)
        point_at(aim, last_possible);
}

static bool can_confirm(const Aim *aim) {
    return aim->ready && !aim->foresight.preview.refusal;
}

static void write_prompt(const Aim *aim, char prompt[LINE_SIZE]) {
    const Hero *hero = &session_view(aim->session)->hero;
    const Preview *preview = &aim->foresight.preview;
    if (!aim->ready && aim->command.kind == COMMAND_HERO_MOVE)
        text_format(prompt, LINE_SIZE, "Which way will you %s?", hero_info(hero->kind)->move);
    else if (!aim->ready)
        text_format(prompt, LINE_SIZE, "Aim the %s which way?",
                    item_info(hero->bag[aim->command.slot].kind)->name);
    else if (preview->refusal)
        text_copy(prompt, LINE_SIZE, preview->refusal[0] ? preview->refusal : "That way is shut");
    else
        foresight_write_question(&aim->foresight, prompt);
}

/* Cancel comes first, where the hero's move was, so that a double tap there does no harm. */
static ActionButtons deck_of(const Aim *aim) {
    return (ActionButtons){{
        {.action = ACTION_BACK, .label = "Cancel"},
        {.action = ACTION_CONFIRM, .label = can_confirm(aim) ? "Do it" : NULL, .chosen = true},
        {.action = ACTION_MAP, .label = "Map"},
    }};
}

static void draw(Shell *shell, void *state) {
    Aim *aim = state;
    char prompt[LINE_SIZE];
    write_prompt(aim, prompt);
    if (shell->touch && !aim->ready)
        text_append(prompt, sizeof prompt, " Tap that side.");
    InputLabel move_keys = host_move_keys(shell);
    bool steps = aim->opener == ACTION_PREVIEW;
    const char *aiming = steps ? "Preview, and again to step" : "Aim, and again to use";
    const char *confirming = steps ? "Do it" : "Use";
    ActionButtons buttons = {{
        {.label = aim->needs_direction ? aiming : NULL, .key = move_keys.text},
        {.action = ACTION_CONFIRM, .label = can_confirm(aim) ? confirming : NULL},
        {.action = ACTION_BACK, .label = "Cancel"},
    }};
    if (scene_is_handheld(shell->painter))
        buttons = deck_of(aim);
    SceneOptions options = {.aim = aim->cells.items,
                            .aim_count = aim->cells.count,
                            .prompt = prompt,
                            .raised_slot =
                                aim->command.kind == COMMAND_USE ? aim->command.slot + 1 : 0};
    if (aim->ready)
        foresight_show(&aim->foresight, &options);
    session_draw(aim->session, shell, options, &buttons);
}

/* The key that opened it confirms, but a double click on the panel does not. */
static bool confirms(const Shell *shell, const Aim *aim, Action action) {
    bool same_way = aim->needs_direction && aim->command.kind != COMMAND_WAIT &&
                    action == ACTION_NORTH + aim->command.direction;
    bool same_key = action == aim->opener && action != ACTION_PREVIEW && !shell->pointing;
    return can_confirm(aim) && (action == ACTION_CONFIRM || same_way || same_key);
}

static void take_press(Shell *shell, void *state, Press press) {
    Aim *aim = state;
    press = question_filter(shell, QUESTION_ASKED, press);
    if (press.repeat || host_press(&aim->session->host, shell, press.action))
        return;
    if (confirms(shell, aim, press.action)) {
        shell_close(shell);
        risk_command(shell, aim->session, aim->command);
    } else if (action_is_move(press.action) && aim->needs_direction) {
        point_at(aim, (Direction)(press.action - ACTION_NORTH));
    } else if (press.action == ACTION_BACK || press.action == ACTION_PREVIEW) {
        shell_close(shell);
    }
}

static void take_pointer(Shell *shell, void *state, Pointer pointer) {
    Aim *aim = state;
    SceneHit hit = host_point(&aim->session->host, shell, pointer);
    if (hit.kind == HIT_SIGHT)
        hit.kind = HIT_CELL;
    Direction toward = point_toward(session_view(aim->session)->hero.at, hit.cell);
    bool on_hero =
        hit.kind == HIT_CELL && point_equal(hit.cell, session_view(aim->session)->hero.at);
    if (pointer.touch && (pointer.kind != POINTER_CLICK || !aim->needs_direction || on_hero))
        return;
    if (pointer.kind == POINTER_RIGHT_CLICK)
        shell_close(shell);
    else if (hit.kind == HIT_CELL && pointer.kind == POINTER_CLICK)
        take_press(
            shell, aim,
            (Press){.action = aim->needs_direction ? ACTION_NORTH + toward : ACTION_CONFIRM});
    else if (hit.kind == HIT_CELL && aim->needs_direction)
        point_at(aim, toward);
}

static void destroy(void *state) {
    Aim *aim = state;
    ARRAY_FREE(aim->cells);
}

static bool has_nothing_to_show(Session *session, Command command) {
    Preview preview = run_preview(session->run, command);
    return preview.refusal || (preview.cell_count == 0 && preview.forecast.damage == 0 &&
                               preview.upshot.firing_count == 0);
}

static Aim *open_aim(Shell *shell, Session *session, Command command, Action opener) {
    static const ScreenType type = {.context = INPUT_MENU,
                                    .covers = true,
                                    .takes_gestures = true,
                                    .draw = draw,
                                    .press = take_press,
                                    .point = take_pointer,
                                    .destroy = destroy};
    scene_recentre(session->host.scene, shell->now);
    Aim *aim = shell_open(shell, &type, sizeof *aim);
    *aim = (Aim){.session = session, .command = command, .opener = opener, .needs_direction = true};
    return aim;
}

void aim_use_slot(Shell *shell, Session *session, int slot) {
    const Hero *hero = &session_view(session)->hero;
    Command command = {.kind = COMMAND_USE, .slot = slot};
    bool needs_direction = run_slot_is_aimed(session->run, slot);
    bool is_empty = slot < hero->bag_count && item_is_empty(hero->bag[slot]);
    if (is_empty || (!needs_direction && has_nothing_to_show(session, command))) {
        risk_command(shell, session, command);
        return;
    }
    Aim *aim = open_aim(shell, session, command, (Action)(ACTION_SLOT_1 + slot));
    aim->needs_direction = needs_direction;
    if (needs_direction)
        survey(aim, true);
    else
        point_at(aim, NORTH);
}

void aim_potion(Shell *shell, Session *session) {
    Command command = {.kind = COMMAND_POTION};
    if (!view_has(session_view(session))->forecasts || run_preview(session->run, command).refusal) {
        risk_command(shell, session, command);
        return;
    }
    Aim *aim = open_aim(shell, session, command, ACTION_POTION);
    aim->needs_direction = false;
    settle_on(aim, command);
}

/* A pad's B also backs out of menus, so after a stray one a single press must not make the move. */
void aim_hero_move(Shell *shell, Session *session) {
    survey(open_aim(shell, session, (Command){.kind = COMMAND_HERO_MOVE}, ACTION_HERO_MOVE),
           !input_uses_pad(shell->input));
}

void aim_step(Shell *shell, Session *session) {
    settle_on(open_aim(shell, session, (Command){0}, ACTION_PREVIEW),
              (Command){.kind = COMMAND_WAIT});
}

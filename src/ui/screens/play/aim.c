#include "ui/screens/play/aim.h"

#include "ui/screens/play/risk_check.h"
#include "ui/shell/question.h"

typedef struct {
    Session *session;
    Command command;
    bool needs_direction;
    bool ready;      /* there is something to confirm */
    Preview preview; /* of the command, once it is ready */
    Points cells;    /* before that, those of all four directions */
} Aim;

static void add_preview(Aim *aim) {
    aim->preview = run_preview(aim->session->run, aim->command);
    for (int i = 0; i < aim->preview.cell_count; i++)
        ARRAY_PUSH(aim->cells, aim->preview.cells[i]);
}

static void point_at(Aim *aim, Direction direction) {
    aim->command.direction = direction;
    aim->ready = true;
    aim->cells.count = 0;
    add_preview(aim);
}

/* Shows every direction; where only one will do, it is chosen. */
static void survey(Aim *aim) {
    int possible = 0;
    Direction last_possible = NORTH;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        aim->command.direction = way;
        add_preview(aim);
        if (!aim->preview.refusal) {
            possible++;
            last_possible = way;
        }
    }
    if (possible == 1)
        point_at(aim, last_possible);
}

static void write_prompt(const Aim *aim, char prompt[LINE_SIZE]) {
    const Hero *hero = &session_view(aim->session)->hero;
    const char *name = item_info(hero->bag[aim->command.slot].kind)->name;
    Forecast forecast = aim->preview.forecast;
    if (!aim->ready) {
        text_format(prompt, LINE_SIZE, "Aim the %s which way?", name);
    } else if (aim->preview.refusal) {
        text_copy(prompt, LINE_SIZE, aim->preview.refusal);
    } else {
        text_format(prompt, LINE_SIZE, "Use the %s%s%s? ", name, aim->needs_direction ? " " : "",
                    aim->needs_direction ? direction_names[aim->command.direction] : "");
        if (forecast.fatal)
            text_append(prompt, LINE_SIZE, "This could end the run!");
        else if (forecast.damage > 0)
            text_append(prompt, LINE_SIZE, "You could lose %d health.", forecast.damage);
        else
            text_append(prompt, LINE_SIZE, "You will not be hurt.");
    }
}

static void draw(Shell *shell, void *state) {
    Aim *aim = state;
    char prompt[LINE_SIZE];
    write_prompt(aim, prompt);
    InputLabel move_keys = host_move_keys(shell);
    ActionButtons buttons = {{
        {.label = aim->needs_direction ? "Aim, and again to use" : NULL, .key = move_keys.text},
        {.action = ACTION_CONFIRM, .label = aim->ready && !aim->preview.refusal ? "Use" : NULL},
        {.action = ACTION_BACK, .label = "Cancel"},
    }};
    SceneOptions options = {
        .aim = aim->cells.items, .aim_count = aim->cells.count, .prompt = prompt};
    session_draw(aim->session, shell, options, &buttons);
}

static bool confirms(const Aim *aim, Action action) {
    bool same_way = aim->needs_direction && action == ACTION_NORTH + aim->command.direction;
    bool same_slot = (int)action == ACTION_SLOT_1 + aim->command.slot;
    return aim->ready && !aim->preview.refusal &&
           (action == ACTION_CONFIRM || same_way || same_slot);
}

static void take_press(Shell *shell, void *state, Press press) {
    Aim *aim = state;
    press = question_filter(shell, QUESTION_ASKED, press);
    if (press.repeat || host_press(&aim->session->host, shell, press.action))
        return;
    if (confirms(aim, press.action)) {
        shell_close(shell);
        risk_command(shell, aim->session, aim->command);
    } else if (action_is_move(press.action) && aim->needs_direction) {
        point_at(aim, (Direction)(press.action - ACTION_NORTH));
    } else if (press.action == ACTION_BACK) {
        shell_close(shell);
    }
}

static void take_pointer(Shell *shell, void *state, Pointer pointer) {
    Aim *aim = state;
    SceneHit hit = host_point(&aim->session->host, shell, pointer);
    Direction toward = point_toward(session_view(aim->session)->hero.at, hit.cell);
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
    return preview.refusal || (preview.cell_count == 0 && preview.forecast.damage == 0);
}

void aim_use_slot(Shell *shell, Session *session, int slot) {
    static const ScreenType type = {.context = INPUT_MENU,
                                    .covers = true,
                                    .draw = draw,
                                    .press = take_press,
                                    .point = take_pointer,
                                    .destroy = destroy};
    Command command = {.kind = COMMAND_USE, .slot = slot};
    bool needs_direction = run_slot_is_aimed(session->run, slot);
    if (!needs_direction && has_nothing_to_show(session, command)) {
        risk_command(shell, session, command);
        return;
    }
    Aim *aim = shell_open(shell, &type, sizeof *aim);
    *aim = (Aim){.session = session, .command = command, .needs_direction = needs_direction};
    if (needs_direction)
        survey(aim);
    else
        point_at(aim, NORTH);
}

#include "ui/shell/key_board.h"

#include "ui/draw/touch_button.h"
#include "ui/draw/widgets.h"
#include "ui/shell/compact.h"

enum { KEY_HEIGHT = 18, MOST_PAGES = 3 };

/* Under its rows of characters comes a row of wider keys. */
struct KeyPlan {
    int columns, rows, page_count;
    const char *pages[MOST_PAGES];
};

#define DIGITS_AND_SIGNS "1234567890-+=*/%#@&_<>[]{}|\\^~`$;.,:"

/* A finger's keys are too wide for a typewriter's rows on a phone held upright. */
// clang-format off
static const KeyPlan full_plan = {12, 4, 2, {
    "1234567890-+" "qwertyuiop()" "asdfghjkl:'\"" "zxcvbnm,.!?/",
    "!@#$%^&*<>_=" "QWERTYUIOP[]" "ASDFGHJKL;`~" "ZXCVBNM,.{}|"}};
static const KeyPlan sideways_plan = {12, 3, 3, {
    "qwertyuiop()" "asdfghjkl:'\"" "zxcvbnm,.!?-",
    "QWERTYUIOP()" "ASDFGHJKL:'\"" "ZXCVBNM,.!?-",
    DIGITS_AND_SIGNS}};
static const KeyPlan upright_plan = {6, 6, 3, {
    "abcdefghijklmnopqrstuvwxyz,.!?-:'\"()",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ,.!?-:'\"()",
    DIGITS_AND_SIGNS}};
// clang-format on

enum { WIDE_SHIFT, WIDE_SPACE, WIDE_ERASE, WIDE_DONE, WIDE_COUNT };

KeyBoard key_board_make(bool numeric) {
    return (KeyBoard){.plan = &full_plan, .numeric = numeric, .cursor = {0, 1}};
}

int key_board_fit(KeyBoard *board, const Painter *painter, int width) {
    const KeyPlan *plan = &full_plan;
    int height = layout_is_compact(painter) ? touch_button_side(painter) : KEY_HEIGHT;
    if (layout_is_compact(painter))
        plan = width >= sideways_plan.columns * height ? &sideways_plan : &upright_plan;
    if (plan != board->plan) {
        board->plan = plan;
        board->page = board->numeric && plan != &full_plan ? plan->page_count - 1 : 0;
        board->cursor = (Point){0, 1};
    }
    return (plan->rows + 1) * height;
}

static int keys_in_row(const KeyPlan *plan, int row) {
    return row < plan->rows ? plan->columns : WIDE_COUNT;
}

static const char *wide_label(const KeyBoard *board, int key) {
    static const char *const labels[WIDE_COUNT] = {"Shift", "Space", "Erase", "Done"};
    static const char *const next_pages[MOST_PAGES] = {"ABC", "123", "abc"};
    return key == WIDE_SHIFT && board->plan != &full_plan ? next_pages[board->page] : labels[key];
}

static char character_at(const KeyBoard *board, Point key) {
    return board->plan->pages[board->page][key.y * board->plan->columns + key.x];
}

static Rect key_area(const KeyBoard *board, Point key) {
    int count = keys_in_row(board->plan, key.y);
    int height = board->area.height / (board->plan->rows + 1);
    int left = board->area.width * key.x / count, right = board->area.width * (key.x + 1) / count;
    return (Rect){board->area.x + left, board->area.y + key.y * height, right - left, height};
}

void key_board_draw(KeyBoard *board, Painter *painter, Rect area, bool shows_cursor) {
    const KeyPlan *plan = board->plan;
    area.width -= area.width % plan->columns;
    board->area = area;
    for (Point key = {0}; key.y <= plan->rows; key.y++) {
        for (key.x = 0; key.x < keys_in_row(plan, key.y); key.x++) {
            bool is_wide = key.y == plan->rows;
            char character[2] = "";
            if (!is_wide)
                character[0] = character_at(board, key);
            TouchButton button = {.label = is_wide ? wide_label(board, key.x) : character,
                                  .chosen = shows_cursor && point_equal(key, board->cursor)};
            if (plan == &full_plan)
                widget_button(painter, rect_inset(key_area(board, key), 1), button.label,
                              button.chosen);
            else
                touch_button_draw(painter, key_area(board, key), button);
        }
    }
}

void key_board_move(KeyBoard *board, Direction way) {
    const KeyPlan *plan = board->plan;
    Point to = point_step(board->cursor, way);
    int before = keys_in_row(plan, board->cursor.y);
    to.y = (to.y + plan->rows + 1) % (plan->rows + 1);
    to.x = (to.x + before) % before * keys_in_row(plan, to.y) / before;
    board->cursor = to;
}

bool key_board_point(KeyBoard *board, Point at) {
    for (Point key = {0}; key.y <= board->plan->rows; key.y++) {
        for (key.x = 0; key.x < keys_in_row(board->plan, key.y); key.x++) {
            if (rect_contains(key_area(board, key), at)) {
                board->cursor = key;
                return true;
            }
        }
    }
    return false;
}

BoardKey key_board_push(KeyBoard *board, char *character) {
    static const BoardKey wide_keys[WIDE_COUNT] = {BOARD_SHIFT, BOARD_CHARACTER, BOARD_ERASE,
                                                   BOARD_DONE};
    if (board->cursor.y < board->plan->rows) {
        *character = character_at(board, board->cursor);
        return BOARD_CHARACTER;
    }
    if (board->cursor.x == WIDE_SHIFT)
        board->page = (board->page + 1) % board->plan->page_count;
    *character = ' ';
    return wide_keys[board->cursor.x];
}

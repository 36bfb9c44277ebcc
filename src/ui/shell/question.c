#include "ui/shell/question.h"

static bool is_key_of_play(const Shell *shell, Key key) {
    for (Action action = ACTION_NORTH; action < ACTION_BINDABLE_END; action++)
        if (bindings_has(&shell->settings.bindings, action, key))
            return true;
    return false;
}

/* One key always answers, however they are bound. */
static Key answer_key(const Shell *shell, QuestionKind kind) {
    if (input_uses_pad(shell->input))
        return kind == QUESTION_UNASKED && is_key_of_play(shell, PAD_A) ? PAD_START : PAD_A;
    bool swapped = is_key_of_play(shell, KEY_ENTER) && !is_key_of_play(shell, KEY_SPACE);
    return kind != QUESTION_NONE && swapped ? KEY_SPACE : KEY_ENTER;
}

Press question_filter(const Shell *shell, QuestionKind kind, Press press) {
    if (kind == QUESTION_NONE || shell->pointing || shell->tapping)
        return press;
    Key key = input_last_stroke(shell->input).typed;
    if (key == answer_key(shell, kind))
        press.action = ACTION_CONFIRM;
    else if (press.action == ACTION_CONFIRM && is_key_of_play(shell, key))
        press.action = ACTION_BACK;
    return press;
}

InputLabel question_answer_label(const Shell *shell, QuestionKind kind) {
    InputLabel label = {""};
    key_write_label(answer_key(shell, kind), label.text);
    return label;
}

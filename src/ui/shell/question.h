/* Keeps the keys of play from answering a question. Space and the pad's A choose in a menu, but
 * they also wait, and one who has not noticed a question must not answer it by playing on. */
#pragma once

#include "ui/shell/shell.h"

typedef enum {
    QUESTION_NONE,   /* a menu, in which any key that chooses will do */
    QUESTION_ASKED,  /* opened by a key of its own, which on a pad is a chord and so no slip */
    QUESTION_UNASKED /* it can follow any step */
} QuestionKind;

/* What a press means to a question: a key of play that would choose backs out instead. */
Press question_filter(const Shell *shell, QuestionKind kind, Press press);
/* The key that answers it, on the device last used. */
InputLabel question_answer_label(const Shell *shell, QuestionKind kind);

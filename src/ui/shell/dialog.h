/* The one style of every menu and text screen: a panel with a title, a page of text, a list of
 * choices and a way back. A kind of dialog says only what goes in it. */
#pragma once

#include "ui/shell/menu.h"
#include "ui/shell/page.h"
#include "ui/shell/question.h"

enum { DIALOG_NARROW = 280, DIALOG_MEDIUM = 380, DIALOG_WIDE = 520 };

typedef struct {
    char title[LINE_SIZE];
    Sprite icon; /* beside the title */
    Page page;
    Menu menu;
} Dialog;

/* Each function gets the state that dialog_open made. Only `fill` is needed. */
typedef struct {
    int width;         /* in units, if the window has room */
    int menu_width;    /* if not 0, the menu stands beside the page, which may follow its cursor */
    int least_height;  /* for one whose content changes, so that its rows stay put */
    int banner_height; /* of a strip over such a menu and page, for `draw_banner` */
    int upright_banner_height, sideways_banner_height; /* in the compact layout */
    bool keeps_map_clear; /* it stands at the foot of the window, and dims nothing */
    QuestionKind question;
    Action passes_down; /* this one closes it, and goes to the screen beneath */
    Action closed_by;   /* the key that opened it, if any */
    /* Adds the content to an empty dialog. Called again after each choice, so it is never stale. */
    void (*fill)(Shell *shell, void *state, Dialog *dialog);
    void (*draw_banner)(Shell *shell, void *state, Rect area);
    void (*tap_banner)(Shell *shell, void *state, Point at);
    /* These two see input first, and return true to keep it. */
    bool (*intercept)(Shell *shell, void *state, Dialog *dialog, const SDL_Event *event);
    bool (*press)(Shell *shell, void *state, Dialog *dialog, Press press);
    /* As a screen's. If it makes the picture stale, the dialog is filled again. */
    int (*advance)(Shell *shell, void *state);
    void (*destroy)(void *state);
} DialogType;

/* Returns the dialog's zeroed state, which the shell owns; NULL if its size is 0. */
void *dialog_open(Shell *shell, const DialogType *type, size_t state_size);
bool dialog_is_top(const Shell *shell, const DialogType *type);
bool dialog_top_keeps_map_clear(const Shell *shell);
/* Sets where the dialog that was just opened starts: a row, and a line of its page. */
void dialog_start_at(Shell *shell, int row, int line);
void dialog_set_title(Dialog *dialog, const char *title);
/* The title, and the sprite of that name beside it. */
void dialog_set_heading(Dialog *dialog, const Shell *shell, const char *icon, const char *title);
/* Functions for rows. Both close the dialog; the second then gives the screen beneath the action
 * that is the row's index. */
void dialog_dismiss(Choice choice);
void dialog_pass_down(Choice choice);

/* Opens a dialog that only says something. */
void dialog_tell(Shell *shell, const char *title, const char *text);

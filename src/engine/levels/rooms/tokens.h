/* The words of a room line. Blanks may stand inside a token, and commas, semicolons or nothing
 * at all between two. */
#pragma once

#include "engine/levels/rooms/room_list.h"

typedef enum { TOKEN_BROKEN, TOKEN_SIZE, TOKEN_DOOR, TOKEN_THING } TokenKind;

typedef struct {
    TokenKind kind;
    Scanner text;
    int rows, columns; /* of a size */
    Door door;
    Thing thing;
} Token;

/* False at the end of the line, or at a comment. */
bool token_next(Scanner *line, Token *token);

/* A level file as one line of text: "stepwell:", then the file deflated, in URL-safe base64. */
#pragma once

#include "store/files/file.h"

/* Appends the code and a zero to `code`. */
void share_code_write(const char *text, size_t length, Bytes *code);

/* Whether it begins as a code does, after any blanks or opening quotes. */
bool share_code_begins(const char *pasted, size_t length);
/* Reads the first code in `pasted`, whatever breaks a chat program has put in it and whatever words
 * stand round it. The caller frees `text` either way. */
bool share_code_read(const char *pasted, size_t length, Bytes *text, Error *error);

#include "engine/levels/scanner.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>

enum { LARGEST_NUMBER = 99999999 };

bool character_is_blank(uint32_t character) {
    bool no_break = character == 0xA0 || character == 0x202F || character == 0xFEFF;
    bool typographic = (character >= 0x2000 && character <= 0x200B) || character == 0x3000;
    return character == ' ' || character == '\t' || no_break || typographic;
}

bool character_is_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

static uint32_t small_letter(uint32_t character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

bool character_is_letter(uint32_t character) {
    bool alphabetic = character >= 0xC0 && character < 0x2000;
    bool east_asian = character >= 0x3040 && character < 0xD800;
    return (small_letter(character) >= 'a' && small_letter(character) <= 'z') || alphabetic ||
           east_asian;
}

bool character_is_among(uint32_t character, const char *ascii) {
    return character > 0 && character < 0x80 && strchr(ascii, (int)character) != NULL;
}

Scanner scanner_start(const char *text, size_t length) {
    Scanner scanner = {text, length > 0 ? text + length : text, {1, 1}};
    if (scanner_peek(&scanner) == 0xFEFF)
        scanner_take(&scanner);
    scanner.place.column = 1;
    return scanner;
}

bool scanner_next_line(Scanner *text, Scanner *line) {
    if (scanner_done(text))
        return false;
    *line = *text;
    while (!scanner_done(text) && *text->at != '\n' && *text->at != '\r')
        text->at++;
    line->end = text->at;
    if (!scanner_done(text) && *text->at == '\r')
        text->at++;
    if (!scanner_done(text) && *text->at == '\n')
        text->at++;
    text->place.line++;
    scanner_trim_end(line);
    return true;
}

static size_t decode_next(const Scanner *scanner, uint32_t *character) {
    *character = 0;
    if (scanner_done(scanner))
        return 0;
    if ((uint8_t)*scanner->at < 0x80) {
        *character = (uint8_t)*scanner->at;
        return 1;
    }
    size_t size = text_decode(scanner->at, (size_t)(scanner->end - scanner->at), character);
    return size > 0 ? size : 1;
}

uint32_t scanner_peek(const Scanner *scanner) {
    uint32_t character = 0;
    decode_next(scanner, &character);
    return character;
}

uint32_t scanner_take(Scanner *scanner) {
    uint32_t character = 0;
    scanner->at += decode_next(scanner, &character);
    scanner->place.column++;
    return character;
}

Scanner scanner_part(Scanner line, const char *start, const char *end) {
    while (line.at < start)
        scanner_take(&line);
    line.end = end;
    return line;
}

void scanner_skip_blanks(Scanner *scanner) {
    while (character_is_blank(scanner_peek(scanner)))
        scanner_take(scanner);
}

void scanner_skip_among(Scanner *scanner, const char *ascii) {
    while (character_is_among(scanner_peek(scanner), ascii))
        scanner_take(scanner);
}

void scanner_trim_end(Scanner *scanner) {
    const char *end = scanner->at;
    for (Scanner rest = *scanner; !scanner_done(&rest);)
        if (!character_is_blank(scanner_take(&rest)))
            end = rest.at;
    scanner->end = end;
}

bool scanner_accept(Scanner *scanner, const char *word) {
    Scanner ahead = *scanner;
    scanner_skip_blanks(&ahead);
    for (; *word != '\0'; word++)
        if (small_letter(scanner_take(&ahead)) != (uint32_t)*word)
            return false;
    *scanner = ahead;
    return true;
}

bool scanner_number(Scanner *scanner, int *number) {
    Scanner ahead = *scanner;
    scanner_skip_blanks(&ahead);
    if (!character_is_digit(scanner_peek(&ahead)))
        return false;
    *number = 0;
    while (character_is_digit(scanner_peek(&ahead))) {
        int digit = (int)(scanner_take(&ahead) - '0');
        *number = min_of(*number * 10 + digit, LARGEST_NUMBER);
    }
    *scanner = ahead;
    return true;
}

void scanner_copy(const Scanner *scanner, char *buffer, size_t size) {
    buffer[0] = '\0';
    size_t used = 0;
    for (Scanner rest = *scanner; !scanner_done(&rest);) {
        const char *start = rest.at;
        bool blank = character_is_blank(scanner_take(&rest));
        text_copy_plain(buffer + used, size - used, blank ? " " : start,
                        blank ? 1 : (size_t)(rest.at - start));
        if (buffer[used] == '\0')
            return;
        used += strlen(buffer + used);
    }
}

void scanner_copy_small(const Scanner *scanner, char *buffer, size_t size) {
    scanner_copy(scanner, buffer, size);
    char *end = buffer;
    for (const char *at = buffer; *at != '\0'; at++) {
        if (!character_is_among((uint8_t)*at, " -_"))
            *end++ = (char)small_letter((uint8_t)*at);
        else if (end > buffer && end[-1] != ' ')
            *end++ = ' ';
    }
    *end = '\0';
}

#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool text_is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

static void drop_cut_character(char *buffer, size_t length) {
    size_t start = length;
    while (start > 0 && text_is_continuation(buffer[start - 1]))
        start--;
    uint32_t character = 0;
    if (start > 0 && text_decode(buffer + start - 1, length - start + 1, &character) == 0)
        buffer[start - 1] = '\0';
}

void text_copy(char *buffer, size_t size, const char *text) {
    size_t length = strlen(text);
    size_t kept = length < size ? length : size - 1;
    memmove(buffer, text, kept);
    buffer[kept] = '\0';
    if (kept < length)
        drop_cut_character(buffer, kept);
}

void text_append_list(char *buffer, size_t size, const char *format, va_list arguments) {
    size_t used = strlen(buffer);
    int wanted = vsnprintf(buffer + used, size - used, format, arguments);
    if (wanted < 0)
        buffer[used] = '\0';
    else if ((size_t)wanted >= size - used)
        drop_cut_character(buffer, size - 1);
}

void text_format(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer[0] = '\0';
    text_append_list(buffer, size, format, arguments);
    va_end(arguments);
}

void text_append(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_append_list(buffer, size, format, arguments);
    va_end(arguments);
}

size_t text_decode(const char *text, size_t length, uint32_t *character) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (length == 0)
        return 0;
    uint32_t value = (unsigned char)text[0];
    size_t size = value < 0x80 ? 1 : value < 0xE0 ? 2 : value < 0xF0 ? 3 : 4;
    if (text_is_continuation(text[0]) || value > 0xF4 || size > length)
        return 0;
    if (size > 1)
        value &= 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if (!text_is_continuation(text[i]))
            return 0;
        value = value << 6U | ((unsigned char)text[i] & 0x3FU);
    }
    if (value < smallest[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return size;
}

static bool is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

void text_copy_plain(char *buffer, size_t size, const char *text, size_t length) {
    size_t used = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        size_t read = text_decode(text + at, length - at, &character);
        bool plain = read > 0 && !is_control(character);
        size_t written = plain ? read : 1;
        if (used + written >= size)
            break;
        memcpy(buffer + used, plain ? text + at : "?", written);
        used += written;
        at += read > 0 ? read : 1;
    }
    buffer[used] = '\0';
}

bool text_to_number(const char *text, uint64_t *number) {
    /* strtoull alone would accept a sign, spaces and the empty string. */
    if (text[0] == '\0' || text[strspn(text, "0123456789")] != '\0')
        return false;
    errno = 0;
    unsigned long long value = strtoull(text, NULL, 10);
    if (errno == ERANGE)
        return false;
    *number = value;
    return true;
}

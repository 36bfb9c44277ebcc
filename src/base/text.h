/* UTF-8 text in fixed buffers. What does not fit is cut at a whole character. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* To gcc, plain "printf" means Microsoft's formats when it builds for Windows. */
#if defined(__GNUC__) && !defined(__clang__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

void text_copy(char *buffer, size_t size, const char *text);
void text_format(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_append_list(char *buffer, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

/* Whether this byte of UTF-8 carries on a character that an earlier one began. */
bool text_is_continuation(char byte);
/* Reads one character from at most `length` bytes. Returns its size, or 0 if it is not UTF-8. */
size_t text_decode(const char *text, size_t length, uint32_t *character);

/* Copies outside text, such as a title or a file name, so that it is safe to show anywhere: control
 * codes and bytes that are not UTF-8 become '?'. */
void text_copy_plain(char *buffer, size_t size, const char *text, size_t length);

/* Accepts decimal digits only, up to 2^64-1. */
bool text_to_number(const char *text, uint64_t *number);

/* Writing to a text field whose size the compiler knows. */
#pragma once

#include "base/text.h"

#define SET(field, ...) text_format(field, sizeof(field), __VA_ARGS__)
#define ADD(field, ...) text_append(field, sizeof(field), __VA_ARGS__)

/* What a level's text should give: its messages, and its picture or else NULL for a refusal. */
#pragma once

#include "base/text.h"
#include "support/check.h"
#include "support/parsed.h"

static inline void expect_map(const char *text, const char *messages, const char *picture) {
    Parsed parsed = parsed_from_text(text);
    assert_string_equal(parsed.messages, messages);
    assert_int_equal(parsed.ok, picture != NULL);
    if (picture)
        assert_level_picture(&parsed.level, level_whole(&parsed.level), picture);
    parsed_free(&parsed);
}

/* Both give the same level, dice included, and `untidy` gets these messages. */
static inline void expect_same_level(const char *untidy, const char *messages, const char *tidy) {
    Parsed one = parsed_from_text(untidy);
    Parsed other = parsed_from_text(tidy);
    assert_string_equal(one.messages, messages);
    if (!one.ok || !other.ok || !level_same(&one.level, &other.level))
        fail_msg("this is read as another level:\n%s", untidy);
    assert_string_equal(one.level.title, other.level.title);
    parsed_free(&one);
    parsed_free(&other);
}

#include "engine/words/template.h"

#include "base/text.h"

#include <string.h>

static const Blank *blank_at(const char *brace, const Blank *blanks, int blank_count) {
    for (int i = 0; i < blank_count; i++) {
        size_t length = strlen(blanks[i].name);
        if (strncmp(brace + 1, blanks[i].name, length) == 0 && brace[length + 1] == '}')
            return &blanks[i];
    }
    return NULL;
}

void template_append(char *buffer, size_t size, const char *sentence, const Blank *blanks,
                     int blank_count) {
    for (const char *brace = strchr(sentence, '{'); brace; brace = strchr(brace + 1, '{')) {
        const Blank *blank = blank_at(brace, blanks, blank_count);
        if (!blank)
            continue;
        if (blank->text)
            text_append(buffer, size, "%.*s%s", (int)(brace - sentence), sentence, blank->text);
        else
            text_append(buffer, size, "%.*s%d", (int)(brace - sentence), sentence, blank->number);
        sentence = brace + strlen(blank->name) + 2;
    }
    text_append(buffer, size, "%s", sentence);
}

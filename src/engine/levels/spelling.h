/* Finds the name that a misspelt word was meant to be. */
#pragma once

enum { SPELLING_MAX_LENGTH = 31 };

/* Begin with only `typed` set, in small letters, and offer each name that would be right. */
typedef struct {
    const char *typed;
    const char *nearest; /* NULL while no name is near enough */
    int slips;
} Spelling;

void spelling_offer(Spelling *spelling, const char *name);

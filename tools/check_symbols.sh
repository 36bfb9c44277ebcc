#!/bin/sh
# check_symbols.sh LIBRARY: fails if the engine has writable data, or calls anything outside itself
# but the pure parts of libc and inih's parser of text that it is handed. That rules out SDL, I/O and
# the clock.
set -eu
symbols=$(nm --format=sysv "$1")
echo "$symbols" | awk -F '|' '
    BEGIN {
        pure = "^(__)?(mem(chr|cmp|cpy|move|set)|str(n?len|n?cmp|n?cpy|r?chr|c?spn|str|pbrk|tol|toull)" \
               "|v?snprintf|calloc|malloc|realloc|free|abort|abs|qsort|bsearch|to(lower|upper)" \
               "|ctype_.*_loc|errno_location|stack_chk_fail|popcount.i2)(_chk)?$" \
               "|^(_GLOBAL_OFFSET_TABLE_|ini_parse_stream)$"
    }
    NF == 7 {
        gsub(/ /, "")
        if ($3 == "U") used[$1]; else defined[$1]
        # Constant tables of pointers lie in .data.rel.ro, which the loader makes read-only.
        if ($7 ~ /^(\.t?data|\.t?bss|\*COM\*)/ && $7 !~ /^\.data\.rel\.ro/) {
            print "The engine has writable data: " $1
            bad = 1
        }
    }
    END {
        for (name in used)
            if (!(name in defined) && name !~ pure) {
                print "The engine calls " name
                bad = 1
            }
        if (!("game_step" in defined)) {
            print "This is not the engine: game_step is missing"
            bad = 1
        }
        exit bad
    }'

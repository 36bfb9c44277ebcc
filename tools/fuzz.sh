#!/bin/sh
# fuzz.sh BUILD TARGET SECONDS: runs one fuzzer. Its corpus and findings stay in the build folder.
set -eu
work=$1/fuzz/$2
mkdir -p "$work/corpus"
status=0
"$1/tests/fuzz/fuzz_$2" -max_total_time="$3" -timeout=25 -artifact_prefix="$work/" \
    "$work/corpus" "$(dirname "$0")/../tests/fuzz/cases/$2" >"$work/log" 2>&1 || status=$?
if [ "$status" = 0 ]; then
    echo "$2: $(tail -n 1 "$work/log")"
else
    tail -n 60 "$work/log"
fi
exit "$status"

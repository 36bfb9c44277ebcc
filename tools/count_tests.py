#!/usr/bin/python3
"""Sum up Meson's testlog.json by cmocka case, after the output of each program that failed."""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any


def count_cases(program: dict[str, Any]) -> Counter[str]:
    """Count one program's cases. One that crashed began but never ended, so it counts as failed."""
    lines = program.get("stdout", "").splitlines()
    begun = sum(line.startswith("[ RUN      ]") for line in lines)
    passed = sum("[       OK ]" in line for line in lines)
    skipped = sum(line.startswith("[  SKIPPED ]") for line in lines)
    if program["result"] == "SKIP":
        return Counter(skipped=max(begun, 1))
    if program["result"] == "OK":
        return Counter(passed=passed if begun else 1, skipped=skipped)
    # A program can also fail between cases, as when a leak is found at exit.
    return Counter(passed=passed, skipped=skipped, failed=max(begun - passed - skipped, 1))


def main(log: Path) -> int:
    """Print the totals and return the exit status."""
    total: Counter[str] = Counter()
    for line in log.read_text(encoding="utf-8").splitlines() if log.exists() else []:
        program = json.loads(line)
        cases = count_cases(program)
        total += cases
        if cases["failed"]:
            print(f"--- {program['name']}: {program['result']}")
            print(program.get("stdout", ""), program.get("stderr", ""), sep="")
    if total["skipped"]:
        print(f"{total['skipped']} skipped")
    print(f"{total['passed']} passed, {total['failed']} failed")
    return 0 if total["passed"] and not total["failed"] else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))

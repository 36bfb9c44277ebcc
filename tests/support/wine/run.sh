#!/bin/sh
# run.sh FOLDER: runs FOLDER/command in FOLDER/home for host.c, and leaves out, err and, last, status.
export TOP="$PWD" HOME="$1/home" PATH="$PWD/tests/support/wine:$PATH"
cd "$HOME" || exit
sh ../command </dev/null >../out 2>../err
echo "$?" >../ended
mv ../ended ../status

# shellcheck shell=bash
# Prints the rows and columns of the terminal, unless another job is in the foreground there.

PATH=$PATH:/usr/bin:/bin
read -r own foreground < <(ps -o pgid= -o tpgid= -p $$)
[ "$own" != "$foreground" ] || stty size </dev/tty

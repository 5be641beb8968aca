#!/usr/bin/env bash
# The first process of a shell's pane. It starts the keeper, and goes on as respawn.sh in the caller's environment.
# Usage: shell.sh TERMINAL_FOLDER TMUX_PROGRAM

scripts=${0%/*}
PATH=$PATH:/usr/bin:/bin
umask 077
mkfifo "$1/signals" "$1/replies" 2>>"$1/errors" || exit
: >"$1/state"
: >"$1/answer"
: >"$1/traps"
# Ctrl-S would freeze the pane, and the queue with it.
stty -ixon

"$BASH" -p "$scripts/keeper.sh" "$1" "$2" 2>>"$1/errors" &
echo $! >"$1/keeper"
exec /usr/bin/env -i "TERM=$TERM" "TMUX=$TMUX" "TMUX_PANE=$TMUX_PANE" "$BASH" "$scripts/launch.sh" "$1"

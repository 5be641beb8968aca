#!/usr/bin/env bash
# The shell in a project's first window.
# Usage: shell.sh TERMINAL_FOLDER

exec /usr/bin/env -i "TERM=$TERM" "TMUX=$TMUX" "TMUX_PANE=$TMUX_PANE" "$BASH" "${0%/*}/launch.sh" "$1"

#!/usr/bin/env bash
# Runs the interactive shell, and another whenever it exits, for as long as the pane is open.
# Usage: respawn.sh TERMINAL_FOLDER

__pct_terminal=$1
# shellcheck source=tell.sh
. "${0%/*}/tell.sh"
trap ': >"$__pct_terminal/finished"; printf . 1<>"$__pct_terminal/signals"' EXIT
trap : INT QUIT
# With job control this process takes the terminal back from a shell that was killed.
set -m
(umask 077 && : >"$__pct_terminal/ready")

export PCT_TERMINAL=$__pct_terminal PCT_ROOT=$PWD PCT_SKIP_BASHRC=
while [ -t 0 ]; do
  : >"$__pct_terminal/state"
  BASH_SILENCE_DEPRECATION_WARNING=1 "$BASH" --rcfile "${0%/*}/shellrc.sh" -i
  code=$?
  if [ -s "$__pct_terminal/state" ]; then
    __pct_tell ended "$code"
    [ ! -e "$__pct_terminal/interactive" ] || exit
    echo "pct: the shell exited with $code, and a new one takes its place. \`pct kill\` closes the session."
  elif [ -z "$PCT_SKIP_BASHRC" ]; then
    PCT_SKIP_BASHRC=yes
    echo 'pct: the shell exited while it read ~/.bashrc, and starts again without that file.'
  else
    exit
  fi
done

#!/usr/bin/env bash
# Runs one full-screen program in a window, for as long as the process that asked for it lives.
# Usage: resident.sh JOB_FOLDER OWNER_PID TMUX_PROGRAM

job=$1
scripts=${0%/*}
PATH=$PATH:/usr/bin:/bin
umask 077

# However the owner or the window ends, nothing that the program has started is left behind.
(
  trap '' HUP INT
  while kill -0 "$2" && kill -0 $$; do sleep 1; done
  "$BASH" -p "$scripts/stop.sh" "$job"
) </dev/null >/dev/null 2>&1 &

/usr/bin/env -i "TERM=$TERM" "TMUX=$TMUX" "TMUX_PANE=$TMUX_PANE" "$BASH" "$scripts/launch.sh" "$job"
code=$?
"$3" -u capture-pane -p -J -S -20 -t "$TMUX_PANE" >"$job/log"
echo "$code exited" >"$job/exit.tmp" && mv "$job/exit.tmp" "$job/exit"
# tmux.conf may keep dead panes.
"$3" kill-pane -t "$TMUX_PANE"

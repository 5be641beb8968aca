#!/usr/bin/env bash
# Runs jobs one after another in a tmux pane, once the earlier workers in its lane have finished.
# Usage: worker.sh TERMINAL_FOLDER OWNER_PID [EARLIER_FOLDER EARLIER_PID]...
# The owner names a job's folder in the file `next` and writes `j` to the pipe `signals`; `q` means "no more".

scripts=${0%/*}
terminal=$1
owner=$2
shift 2
PATH=$PATH:/usr/bin:/bin
umask 077
exec 2>>"$terminal/errors"

# Once set, this stays: a Ctrl-C between two jobs cancels the second.
ending=exited
trap '[ $ending = lost ] || ending=interrupted; : >"$terminal/interrupted"' INT
trap 'ending=lost' HUP TERM

# Someone who attaches must not be able to freeze a job with Ctrl-S or Ctrl-Z.
stty -echo -ixon susp undef quit undef

# shellcheck source=jobs.sh
. "$scripts/jobs.sh"

# A process session of its own leaves the job with no terminal to wait on. macOS has perl but no setsid.
launch() {
  local launcher=(/usr/bin/env -i "$BASH" "$scripts/launch.sh" "$1")
  if command -v setsid >/dev/null; then
    setsid "${launcher[@]}" 2>&1
  else
    perl -MPOSIX -e 'POSIX::setsid(); exec @ARGV' "${launcher[@]}" 2>&1
  fi
  # Keeps bash from replacing this subshell, which leads a process group and so may not start a session.
  exit $?
}

stop() {
  "$BASH" -p "$scripts/stop.sh" "$1"
}

guard() {
  [ ! -d "$2/guard" ] || "$BASH" -p "$scripts/guard.sh" "$1" "$2" 2>>"$2/log"
}

run() {
  local job=$1 recorder copier runner timer
  printf '\n\033[1m%s\033[0m\n' "$(<"$job/title")"
  code=126
  guard save "$job" && mkfifo "$job/pipe" || return

  # Without job control, bash starts background commands with SIGINT ignored, and they could not be stopped politely.
  set -m
  tee /dev/tty <"$job/pipe" | "$BASH" -p "$scripts/record.sh" "$job/log" &
  recorder=$!
  copier=$(jobs -p %+)
  launch "$job" >"$job/pipe" </dev/null 3<&- &
  runner=$!
  { sleep "$(<"$job/limit")" && : >"$job/late" && stop "$job"; } &
  timer=$!
  set +m

  [ $ending != exited ] || wait "$runner"
  code=$?
  # A timer that has fired knows the job's scattered processes, and is left to finish with them.
  if [ -e "$job/late" ]; then wait "$timer"; else kill -- "-$timer"; fi
  stop "$job"

  # A process that slipped away may still hold the pipe open. On a busy machine, the last output needs seconds to pass.
  set -m
  { sleep 10 && kill "$copier"; } &
  timer=$!
  set +m
  while kill -0 "$recorder" 2>/dev/null; do wait "$recorder"; done
  kill -- "-$timer"
  rm -f "$job/pipe"

  guard restore "$job"
  if [ -e "$job/guard/restored" ]; then
    echo "pct: error: the agent changed git hooks or guarded settings. They are restored; its versions are in $job/guard/rejected" |
      tee -a "$job/log"
    [ "$code" != 0 ] || code=8
  fi
  # pct may be dead, and whoever resumes must tell the job's commits from later ones.
  [ ! -d "$job/guard" ] ||
    PATH=$(<"$job/guard/search-path"):$PATH git rev-parse HEAD --symbolic-full-name HEAD >"$job/head" 2>/dev/null
}

finish() {
  local job=$1 how=$ending
  if [ $how != exited ]; then
    code=130
  elif [ -e "$job/late" ]; then
    code=124 how=late
  fi
  [[ ! -e $job/environment && ! -e $job/input ]] || rm -f "$job/environment" "$job/input"
  # On a full disk, the end of this window is the only news that can be given.
  put "$job/exit" "$code $how" || ending=lost
}

mkfifo "$terminal/signals"
exec 3<>"$terminal/signals"
put "$terminal/ready" "$(tty)"

# Two agents in one work tree would undo each other, and each be credited with the other's changes.
[ $# = 0 ] || echo 'Waiting for an earlier task in this project.'
while [ $# -gt 0 ] && [ $ending = exited ]; do
  # A task that will not run must leave the queue, or it would hold up the tasks of other lanes behind it.
  if [ -e "$terminal/withdrawn" ] || ! kill -0 "$owner" 2>/dev/null; then break; fi
  if [ -d "$1" ] && [ ! -e "$1/finished" ] && kill -0 "$2" 2>/dev/null; then sleep 0.2; else shift 2; fi
done
[ $# -gt 0 ] || [ $ending != exited ] || : >"$terminal/turn"

code=
while [ $ending != lost ]; do
  owner_alive=$(kill -0 "$owner" 2>/dev/null && echo yes)
  signal=
  read -r -n 1 -t 1 -u 3 signal
  # Printed only now, so that it follows whatever the owner had to show of the job's events.
  [ -z "$code" ] || printf '__PCT_EXIT_CODE__%s\n' "$code"
  code=
  if [ -e "$terminal/next" ]; then
    job=$(<"$terminal/next")
    rm "$terminal/next"
    mark_started "$job" agent current
    [ $ending != exited ] || run "$job"
    finish "$job"
  fi
  if [ "$signal" = q ] || [ -z "$signal$owner_alive" ] || [ ! -e "$terminal/turn" ]; then break; fi
done
[ -z "$code" ] || printf '__PCT_EXIT_CODE__%s\n' "$code"

[ ! -e "$terminal/next" ] || finish "$(<"$terminal/next")"
: >"$terminal/finished"
[ $ending != lost ] || exit 0
trap - INT HUP TERM
printf '\nFinished. Press Enter to close this window.\n'
read -r

#!/usr/bin/env bash
# Runs jobs one after another in a tmux pane.
# Usage: worker.sh TERMINAL_FOLDER OWNER_PID
# The owner writes each job's folder, ended by NUL, to the pipe `requests`; an empty one means "no more".

scripts=${0%/*}
terminal=$1
owner=$2
PATH=$PATH:/usr/bin:/bin
umask 077
exec 2>>"$terminal/errors"

ending=exited
trap 'ending=interrupted' INT
trap 'ending=lost' HUP TERM

# Someone who attaches must not be able to freeze a job with Ctrl-S or Ctrl-Z.
stty -echo -ixon susp undef quit undef

# A process session of its own leaves the job with no terminal to wait on. macOS has perl but no setsid.
launch() {
  local launcher=(/usr/bin/env -i "$BASH" "$scripts/launch.sh" "$1")
  if command -v setsid >/dev/null; then
    setsid "${launcher[@]}"
  else
    perl -MPOSIX -e 'POSIX::setsid(); exec @ARGV' "${launcher[@]}"
  fi
  # Keeps bash from replacing this subshell, which leads a process group and so may not start a session.
  exit $?
}

run() {
  local job=$1 recorder copier runner watchdog
  printf '\n\033[1m%s\033[0m\n' "$(<"$job/title")"
  mkfifo -m 600 "$job/pipe"

  # Without job control, bash starts background commands with SIGINT ignored, and they could not be stopped politely.
  set -m
  tee /dev/tty <"$job/pipe" | "$BASH" -p "$scripts/record.sh" "$job/log" &
  recorder=$!
  copier=$(jobs -p %+)
  launch "$job" >"$job/pipe" 2>&1 </dev/null 3<&- &
  runner=$!
  set +m

  wait "$runner"
  code=$?
  "$BASH" -p "$scripts/stop.sh" "$job"

  # A process that slipped away may still hold the pipe open.
  set -m
  { sleep 2 && kill "$copier"; } &
  watchdog=$!
  set +m
  while kill -0 "$recorder" 2>/dev/null; do wait "$recorder"; done
  kill -- "-$watchdog"

  [ "$ending" = exited ] || code=130
  rm -f "$job/pipe" "$job/environment"
  printf '%s %s\n' "$code" "$ending" >"$job/exit.tmp" && mv "$job/exit.tmp" "$job/exit"
}

mkfifo -m 600 "$terminal/requests"
exec 3<>"$terminal/requests"
tty >"$terminal/ready.tmp" && mv "$terminal/ready.tmp" "$terminal/ready"

code=
while [ "$ending" != lost ]; do
  owner_alive=$(kill -0 "$owner" 2>/dev/null && echo yes)
  IFS= read -r -d '' -t 2 -u 3 job
  received=$?
  # Printed only now, so that it follows whatever the owner had to show of the job's events.
  [ -z "$code" ] || printf '__PCT_EXIT_CODE__%s\n' "$code"
  code=
  if [ "$received" -ne 0 ]; then
    [ -n "$owner_alive" ] || break
  elif [ -z "$job" ]; then
    break
  else
    ending=exited
    run "$job"
  fi
done

: >"$terminal/finished"
[ "$ending" != lost ] || exit 0
trap - INT HUP TERM
printf '\nFinished. Press Enter to close this window.\n'
read -r

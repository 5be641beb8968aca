#!/usr/bin/env bash
# Stands beside a pane's interactive shell, hands it the queued commands one at a time, and records each.
# Usage: keeper.sh TERMINAL_FOLDER TMUX_PROGRAM
# The file `state` holds the shell's last report: "STATE TURN CODE". A byte on the pipe `signals` only wakes.
# Each file in `queue` names a job's folder. Those that start with 0 come first, and interrupt what is running.

terminal=$1
tmux=$2
export LC_ALL=C
trap '' INT QUIT TSTP TTOU HUP
exec 3<>"$terminal/signals" 4<>"$terminal/replies"
shopt -s nullglob

# shellcheck source=jobs.sh
. "${0%/*}/jobs.sh"

# Usage: paste set-buffer TEXT, or paste load-buffer FILE.
# Unlike send-keys, a paste reaches the program while someone scrolls. From 3.7 on, it needs -S for control characters.
paste_flags=-dS
paste() {
  "$tmux" "$1" -b "pct-$$" "$2" \; paste-buffer $paste_flags -b "pct-$$" -t "$TMUX_PANE" 2>/dev/null && return
  [ $paste_flags != -d ] && paste_flags=-d && paste "$@"
}

press() {
  paste set-buffer "$1"
}

# As an option's value, the command is safe from the expansions of # and % that pipe-pane makes.
pipe_pane() {
  "$tmux" set-option -w -t "$TMUX_PANE" @pct-capture "$(<"$terminal/capture")" \; \
    pipe-pane -t "$TMUX_PANE" '#{@pct-capture}' \; \
    if-shell -F -t "$TMUX_PANE" '#{session_attached}' '' "select-window -t $TMUX_PANE" >&2
}

answer() {
  answered=$turn
  printf '%s\n%s' "$turn" "$job" >"$terminal/answer"
  printf . >&4
}

# The pane's output reaches tmux at its own pace, so marks that no terminal shows say where a job's part of it lies.
mark() {
  printf '\033]7770;%s-%s\007' "$1" "$(<"$job/id")"
}

open_log() {
  pipe_pane
  printf '\033[A\r\033[K\033[1m$ %s\033[0m\n' "$(<"$job/title")"
  mark begin
}

begin() {
  [ -s "${queue[0]-}" ] || return
  job=$(<"${queue[0]}")
  put "$terminal/running" "$job"
  queue_entry=${queue[0]}
  # Whoever removes an entry has it, and someone may be cancelling this one.
  if ! rm "$queue_entry" 2>/dev/null; then
    rm "$terminal/running"
    job=
    return
  fi
  open_log
  : >"$job/taken"
  mark_started "$job" current
}

# Usage: within HUNDREDTHS_OF_A_SECOND COMMAND...
within() {
  local round
  for ((round = 0; round < $1; round++)); do
    "${@:2}" && return
    sleep 0.01
  done
}

log_has() {
  tail -qc 1000000 "$job"/log* /dev/null 2>/dev/null | grep -qaF "$1"
}

# Usage: close_log HOW
close_log() {
  # Closing the pipe drops whatever tmux has not yet written to it.
  [ "$1" = lost ] || within 300 log_has "$(mark end | tee /dev/tty)"
  # Once the pane is closed, its id may be reused on a new server.
  [ ! -t 1 ] || "$tmux" pipe-pane -t "$TMUX_PANE" 2>/dev/null
  within 1000 test -e "$job/recorded"
}

show_end() {
  printf '\n__PCT_EXIT_CODE__%s\n' "$1"
}

# Usage: finish CODE HOW
finish() {
  close_log "$2"
  if [ "$2" = lost ] || [ -s "$job/taken" ]; then
    [ "$2" = lost ] || show_end "$1"
    rm "$terminal/running"
    # On a full disk, the job counts as running until there is room for its end.
    until put "$job/exit" "$1 $2" || [[ ! -t 1 || ! -d $job ]]; do sleep 1; done
  else
    # A Ctrl-C made the shell drop its question, so the job has not run, and goes back into the queue.
    rm -f "$job/started" "$job/recorded" "$job/log"
    put "$queue_entry" "$job"
    rm "$terminal/running"
  fi
  job=
}

interrupt() {
  local entry
  for entry in "$terminal"/queue/0*[0-9]; do
    if [[ $entry > $interrupted ]]; then
      interrupted=$entry
      # A shell that is still reading ~/.bashrc is interrupted only when that is all that was asked.
      if [[ -n $job || $state == typed || (-z $state && ! -s $entry) ]]; then press $'\003'; fi
    fi
    # One with no command has now done its work.
    [ -s "$entry" ] || rm "$entry"
  done
}

# The key can go astray, for example into a completion menu, so it is pressed again after a while.
offer() {
  if [ "$turn" != "$offered" ]; then
    offered=$turn
    due=0
    [ "$state" = idle ] || due=$((SECONDS + 2))
  fi
  if ((${#queue[@]} > 0 && SECONDS >= due)); then
    press $'\033[7770~'
    due=$((SECONDS + 10))
  fi
}

# The system tells only the program in front of the hang-up, and not the shell or its background jobs.
hang_up() {
  [ -z "$shell" ] || kill -HUP "$shell" 2>/dev/null
  "$BASH" -p "${0%/*}/stop.sh" "$terminal" HUP
}

# An interactive terminal gives these two work, and replaces some of the others.
feed() { :; }
rest() { :; }
# shellcheck source=/dev/null
[ ! -e "$terminal/interactive" ] || . "${0%/*}/interactive.sh"

job='' queue_entry='' answered='' offered='' interrupted='' shell=''
# Once tmux has closed the pane, standard output is no terminal any more.
while [ -t 1 ] && [ ! -e "$terminal/finished" ]; do
  read -r state turn code <"$terminal/state"
  if [ -n "$job" ] && [ -n "$state" ] && [ "$turn" != "$answered" ]; then finish "$code" exited; fi
  interrupt
  queue=("$terminal"/queue/*[0-9])
  feed
  case $state in
    idle | typeahead) shell=${turn%.*} && offer ;;
    asking) [ "$turn" = "$answered" ] || { begin; answer; } ;;
    ended) [ "$turn" = "$answered" ] || answer ;;
  esac
  read -r -n 1 -t 1 -u 3 || rest
done

hang_up
[ -z "$job" ] || finish 129 lost
rm -f "$terminal/carried" "$terminal/environment"

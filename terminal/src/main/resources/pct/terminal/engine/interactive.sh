# shellcheck shell=bash disable=SC2154,SC2034 # the keeper's own variables
# What a keeper does otherwise for an interactive terminal: it types into programs, keeps the screen, and suspends.
# The terminal's record outlives its shells. There, `transcript` holds the lines that have left tmux's history, `counts`
# their number and how many bytes were cut out, and `screen` the rest. `ended` says why no shell runs.

record=${terminal%/*/*}
id=${record##*/}
{ read -r idle_limit && IFS= read -r log && IFS= read -r ledger && IFS= read -r description; } <"$terminal/interactive"
prompt=$(<"$terminal/prompt")
tty=$("$tmux" display-message -p -t "$TMUX_PANE" '#{pane_tty}')
active_at=$SECONDS last_turn=''
pipe_pane

# Usage: note EVENT [JSON_OBJECT]
note() {
  printf '{"timestamp":"%s","event":"%s","terminal_id":"%s"%s}\n' "$(date -u +%Y-%m-%dT%H:%M:%SZ)" "$1" "$id" "${2:+,\"data\":$2}" >>"$ledger"
}

note_sent() {
  [ ! -e "$1/sent" ] || return 0
  note input.sent "{\"queue_id\":\"${1##*/}\"}"
  : >"$1/sent"
}

# Usage: note_end STATUS. pct keeps a ready-made version of the terminal's JSON file for each way that a shell can end.
note_end() {
  note "session.$1"
  [ ! -e "$record/description-$1.json" ] || mv -f "$record/description-$1.json" "$description"
}

# Usage: cancel ENTRY
cancel() {
  local input
  input=$(<"$1") && rm "$1" && : >"$input/cancelled" && rm -f "$input"/keys* "$input/script" "$input/title"
}

open_log() {
  printf '%s%s\n' "$prompt" "$(<"$job/title")"
  rm -f "$job"/keys*
  note_sent "$job"
}

close_log() { :; }

show_end() { :; }

pane_says() {
  "$tmux" display-message -p -t "$TMUX_PANE" "$1"
}

# Readers repeat their reading if `moving` was there, or `counts` has changed.
move_history() {
  local lines cut size head=1000000 tail=32000000
  read -r lines cut <"$record/counts"
  : >"$record/moving"
  "$tmux" capture-pane -J -S - -E -1 -b "pct-$$-old" -t "$TMUX_PANE" \; clear-history -t "$TMUX_PANE" \; \
    save-buffer -b "pct-$$-old" - \; delete-buffer -b "pct-$$-old" >"$record/moved"
  cat "$record/moved" >>"$record/transcript"
  size=$(wc -c <"$record/transcript")
  if ((size > 4 * tail)); then
    { head -c $head "$record/transcript" && printf '\n[pct: output is left out here]\n' && tail -c $tail "$record/transcript"; } >"$record/short"
    cut=$((cut + size - $(wc -c <"$record/short")))
    mv "$record/short" "$record/transcript"
  fi
  put "$record/counts" "$((lines + $(wc -l <"$record/moved") - $(grep -ac "^${prompt%\$ }" "$record/moved"))) $cut"
  rm "$record/moved"
}

save_screen() {
  : >"$terminal/looked"
  (($(pane_says '#{history_size}') + 0 < 1000)) || move_history
  "$tmux" capture-pane -p -J -S - -t "$TMUX_PANE" >"$record/screen.tmp" && mv "$record/screen.tmp" "$record/screen"
  rm -f "$record/moving"
}

screen() {
  "$tmux" display-message -p -t "$TMUX_PANE" '#{cursor_x}' \; capture-pane -p -t "$TMUX_PANE"
}

probe() {
  read -r how load < <(screen | "$BASH" -p "${0%/*}/probe.sh" "$tty" "$@") || how=none load=working
}

# The cursor alone counts only once it has stayed where it is.
is_reading() {
  local position
  [ "$how" = cursor ] || { [ "$how" != none ]; return; }
  position=$(pane_says '#{cursor_x},#{cursor_y},#{history_size}')
  sleep 0.03
  [[ $position != 0,* && $position == "$(pane_says '#{cursor_x},#{cursor_y},#{history_size}')" ]]
}

# Usage: type_in INPUT_FOLDER. What is typed with no echo may be a password, and is kept nowhere.
type_in() {
  local keys=$1/keys start
  IFS= read -r -n 4 -d '' start <"$keys"
  rm "${queue[0]}" 2>/dev/null || return
  [[ $how == raw || ! -e $keys-in-parts ]] || keys=$keys-in-parts
  # This kind of yes or no goes with its first letter, and the Enter would answer the next question.
  if [[ $how == raw && $start =~ ^([yY]([eE][sS])?|[nN][oO]?)$ ]] && screen | grep -v '^$' | tail -n 2 | grep -qE '^│  (●|○) .+ / (●|○) '; then
    press "${start:0:1}"
  else
    [ ! -s "$keys" ] || paste load-buffer "$keys"
    [ -e "$1/no-enter" ] || press $'\r'
  fi
  if [[ $how == raw || $how == hidden ]]; then rm -f "$1"/keys* "$1/title" "$1/script"; else rm -f "$1"/keys*; fi
  printf %s "$how" >"$1/reading"
  note_sent "$1"
  queue=("$terminal"/queue/*[0-9])
  if ((${#queue[@]} > 0)); then
    # The program must have taken this in before it is judged ready for more.
    sleep 0.05
    within 10 is_resting
    printf . >&3
  fi
  queue=()
}

is_resting() {
  probe
  [ "$load" = resting ]
}

# Such as the first line of a loop or a here-document. The shell has to read on, and can only if it is typed.
is_unfinished() {
  [[ $("$BASH" -p -O extglob -n "$1" 2>&1) =~ end.of.file|EOF\ while ]]
}

feed() {
  local input how load
  [ "$turn" = "$last_turn" ] || active_at=$SECONDS last_turn=$turn
  if [[ $state == ended && ${turn%.*} == "$PPID" && $turn != "$answered" ]]; then
    if [ -e "$record/ended" ]; then
      [[ $(<"$record/ended") != suspended* ]] || mv "$terminal/carried" "$terminal/folder" "$record/"
    else
      sleep 0.02
      save_screen
      for input in "${queue[@]}"; do cancel "$input"; done
      put "$record/ended" "exited $code"
      note_end exited
    fi
  fi
  [[ $state != ended && ! -e $record/ended ]] || queue=()
  [ -s "${queue[0]-}" ] && input=$(<"${queue[0]}") || return 0
  if [ "$state" = idle ]; then
    # A line that was begun with no Enter is finished as it was begun.
    [[ -e $input/no-enter || ! -s $input/script || $turn == "${half_typed-}" ]] || is_unfinished "$input/script" || return 0
    [ ! -e "$input/override" ] || press $'\025'
    half_typed=$turn how=line
    type_in "$input"
  elif [[ -n $job || $state == typed ]]; then
    probe quick
    if [ -e "$input/override" ] || is_reading; then type_in "$input"; fi
  elif [[ -z $state && -e $input/override ]]; then
    # ~/.bashrc may be asking something.
    probe
    ! is_reading || type_in "$input"
  fi
}

has_output() {
  [ ! "$terminal/looked" -nt "$log" ] || { [ -e "$log.newer" ] && [ ! "$terminal/looked" -nt "$log.newer" ]; }
}

# Anything on the terminal but this script's process group and the shell is a job in the background.
# With a trap of the user's, the shell might not end, or not leave its variables behind.
is_unused() {
  [[ $(<"$terminal/traps") == *__pct_carry*EXIT && $(<"$terminal/traps") != *HUP* ]] || return
  [[ $state == idle && $turn != "${half_typed-}" && $(pane_says '#{session_attached}') == 0 ]] &&
    ps -t "${tty#/dev/}" -o pid= -o pgid= | awk -v own="$PPID" -v shell="$shell" '$1 != shell && $2 != own { busy = 1 } END { exit busy || !NR }'
}

# Whoever queues input looks for `ended` afterwards. With the opposite order here, one of the two sees the other.
suspend_shell() {
  put "$record/ended" "suspended $code"
  queue=("$terminal"/queue/*[0-9])
  if ((${#queue[@]} > 0)); then
    rm "$record/ended"
  else
    note_end suspended
    # With no process id on record, the hang-up at the end spares the shell's daemons.
    : >"$terminal/pid"
    kill -HUP "$shell"
  fi
}

rest() {
  [ ! -e "$record/ended" ] || return 0
  if has_output; then
    active_at=$SECONDS
    save_screen
  elif ((SECONDS - active_at >= idle_limit)); then
    active_at=$SECONDS
    ! is_unused || suspend_shell
  fi
}

#!/usr/bin/env bash
# Tells whether the program in front on a terminal is evidently reading, and whether it is using the processor.
# Usage: probe.sh TTY [quick], with the cursor's column and then the screen on standard input. With `quick`, LOAD may be wrong.
# Prints "HOW LOAD". HOW is raw, hidden (no echo), line (blocked in a read), cursor (only that suggests it) or none.

PATH=$PATH:/usr/bin:/bin
export LC_ALL=C
modes=$(stty -a <"$1") || exit
modes=" ${modes//$'\n'/ } "
read -r column

# Linux names what a process sleeps on. A read from a terminal has the same name as one from a socket.
reads_terminal() {
  local file
  for file in "/proc/$1/fd/"*; do [ ! -S "$file" ] || return; done
}

# It gives no name for a process that is just waking or falling asleep, nor ever for one that is not ours to look into.
is_foreign() {
  [[ ! -e /proc/$1/cwd && $(cat "/proc/$1/stat" 2>/dev/null) == *') S '* ]]
}

# Usage: look TTY. It fails if it has caught the program between two states, as it often does a loop of short commands.
look() {
  local pid state channel listed='' in_front='' named='' nameless=()
  load=resting reader='' unexplained=''
  while read -r pid state channel; do
    listed=yes
    [[ $channel != *[a-z]* || ! -d /proc/self ]] || named=yes
    [[ $state == [^Z]*+* ]] || continue
    in_front=yes
    case $state:$channel in
      [RD]*) load=working ;;
      *:n_tty_read | *:wait_woken | *:ttyin) if reads_terminal "$pid"; then reader=yes; else unexplained=yes; fi ;;
      *nanosleep* | *:do_wait | *pipe_*) ;;
      *:*[a-z]*) unexplained=yes ;;
      *) nameless+=("$pid") ;;
    esac
  done < <(ps -t "${1#/dev/}" -o pid= -o stat= -o wchan= 2>/dev/null)
  [ -n "$listed" ] || unexplained=yes
  for pid in "${nameless[@]}"; do
    if [ -z "$named" ] || is_foreign "$pid"; then unexplained=yes; else return 1; fi
  done
  [ "$listed" = "$in_front" ]
}

# Listing the processes is the slow part.
load=resting
[[ -n $2 && $modes == *' -icanon '* ]] || look "$1" || look "$1" || { sleep 0.02 && look "$1"; } || load=working

# A spinner takes the keys only to throw them away. The second kind is drawn in Braille.
# Between two frames, and at its end, clack's leaves only its guide line or its mark for a step that is done.
last=
while IFS= read -r row; do last=${row:-$last}; done
if [[ $last =~ ^(◒|◐|◓|◑|$'\342'[$'\240'-$'\243'].)\  || $last == │ || $last == '◇  '* ]]; then
  how=none
elif [[ $modes == *' -icanon '* ]]; then
  how=raw
elif [[ $modes == *' -echo '* ]]; then
  how=hidden
elif [ -n "$reader" ]; then
  how=line
elif [[ $column != 0 && -n $unexplained ]]; then
  how=cursor
else
  how=none
fi
echo "$how $load"

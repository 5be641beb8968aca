#!/usr/bin/env bash
# Tells whether the program in front on a terminal is evidently reading, and whether it is using the processor.
# Usage: probe.sh TTY [quick], with the cursor's column and then the screen on standard input. With `quick`, LOAD may be wrong.
# Prints "HOW LOAD". HOW is raw, hidden (no echo), line (blocked in a read), cursor (only that suggests it) or none.

PATH=$PATH:/usr/bin:/bin
export LC_ALL=C
modes=$(stty -a <"$1") || exit
modes=" ${modes//$'\n'/ } "
read -r column

# Listing the processes is the slow part.
processes() {
  [[ -n $2 && $modes == *' -icanon '* ]] || ps -t "${1#/dev/}" -o pid= -o stat= -o wchan= 2>/dev/null
}

# Linux names what a process sleeps on. A read from a terminal has the same name as one from a socket.
reads_terminal() {
  local file
  for file in "/proc/$1/fd/"*; do [ ! -S "$file" ] || return; done
}

load=resting reader='' unexplained='' seen=''
while read -r pid state channel; do
  [[ $state == *+* ]] || continue
  seen=yes
  case $state:$channel in
    [RD]*) load=working ;;
    *:n_tty_read | *:wait_woken | *:ttyin) if reads_terminal "$pid"; then reader=yes; else unexplained=yes; fi ;;
    *nanosleep* | *:do_wait | *pipe_*) ;;
    *) unexplained=yes ;;
  esac
done < <(processes "$@")

# A spinner takes the keys only to throw them away. The second kind is drawn in Braille.
last=
while IFS= read -r row; do last=${row:-$last}; done
if [[ $last =~ ^(◒|◐|◓|◑|$'\342'[$'\240'-$'\243'].)\  ]]; then
  how=none
elif [[ $modes == *' -icanon '* ]]; then
  how=raw
elif [[ $modes == *' -echo '* ]]; then
  how=hidden
elif [ -n "$reader" ]; then
  how=line
elif [[ $column != 0 && (-n $unexplained || -z $seen) ]]; then
  how=cursor
else
  how=none
fi
echo "$how $load"

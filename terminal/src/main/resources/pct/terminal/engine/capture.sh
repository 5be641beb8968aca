#!/usr/bin/env bash
# Records a pane's output, from the keeper's mark on, as the log of the job that is running there. tmux starts it.
# Usage: capture.sh TERMINAL_FOLDER

PATH=$PATH:/usr/bin:/bin
LC_ALL=C
umask 077
job=$(<"$1/running")
mark=begin-$(<"$job/id")
while IFS= read -r -d $'\007' text && [[ $text != *"$mark" ]]; do :; done
"$BASH" -p "${0%/*}/record.sh" "$job/log"
: >"$job/recorded"

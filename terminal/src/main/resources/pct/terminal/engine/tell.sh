# shellcheck shell=bash
# How a shell talks to its keeper. Only builtins are used: a command may have changed anything, PATH included.

__pct_turn=0

# Usage: __pct_report STATE CODE
__pct_report() {
  __pct_turn=$((__pct_turn + 1))
  builtin printf '%s\n' "$1 $$.$__pct_turn $2" >|"${__pct_terminal?}/state"
  builtin printf . 1<>"$__pct_terminal/signals"
}

# Reports, and waits for the answer. It leaves the folder of the job to run, if there is one, in __pct_job.
__pct_tell() {
  local answered='' keeper
  __pct_report "$1" "$2"
  IFS= builtin read -r keeper <"$__pct_terminal/keeper"
  while [ "$answered" != "$$.$__pct_turn" ] && builtin kill -0 "$keeper" 2>/dev/null; do
    builtin read -r -n 1 -t 1 answered <>"$__pct_terminal/replies" || :
    { IFS= builtin read -r answered && IFS= builtin read -r -d '' __pct_job; } <"$__pct_terminal/answer" || :
  done
  [ "$answered" = "$$.$__pct_turn" ] || __pct_job=
}

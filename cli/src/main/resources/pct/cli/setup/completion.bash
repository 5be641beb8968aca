# shellcheck shell=bash
# Completes pct's commands and options, and otherwise file names.

_pct() {
  local table='
@TABLE@
' path=pct word words
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $table != *$'\n'"$path $word:"* ]] || path="$path $word"
  done
  words=${table#*$'\n'"$path:"}
  words=${words%%$'\n'*}
  word=${COMP_WORDS[COMP_CWORD]}
  COMPREPLY=()
  # shellcheck disable=SC2207 # plain words
  [[ $word != -* && $words == -* ]] || COMPREPLY=($(compgen -W "$words" -- "$word"))
}

complete -o default -F _pct pct

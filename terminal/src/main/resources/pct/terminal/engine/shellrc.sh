# shellcheck shell=bash
# Makes an interactive bash run queued commands as if they were typed, between those that a person does type.
# All of this must work under whatever options the user sets: errexit, nounset, noclobber, xtrace.

__pct_terminal=$PCT_TERMINAL
__pct_skip_bashrc=$PCT_SKIP_BASHRC
__pct_root=$PCT_ROOT
__pct_path=$PATH
unset PCT_TERMINAL PCT_SKIP_BASHRC PCT_ROOT
__pct_job=
__pct_command=
# An interactive terminal's readers know the shell's own lines by this prompt.
__pct_own_prompt=
[ ! -e "$__pct_terminal/prompt" ] || __pct_own_prompt=$(<"$__pct_terminal/prompt")
# shellcheck source=tell.sh
. "${BASH_SOURCE[0]%/*}/tell.sh"

# The line that the keeper's key runs. It is no function, so that `declare` makes a global variable, as if typed.
# shellcheck disable=SC2016,SC2034 # evaluated later
readonly __pct='{ __pct_begin && :; } 2>/dev/null; eval -- "$__pct_command"; { __pct_end "$?" && :; } 2>/dev/null'

# Takes the next command from the keeper. This function and the next two pass $? on, as a prompt does.
__pct_begin() {
  local code=$?
  __pct_command='' __pct_code=''
  # If the folder was moved aside or deleted, the project is what now stands at its path.
  [ . -ef "${PWD-}" ] || builtin cd -- "${PWD-}" || builtin cd -- "$__pct_root" || :
  __pct_tell asking "$code"
  if [ -n "$__pct_job" ]; then
    IFS= builtin read -r -d '' __pct_command <"$__pct_job/script" || :
    builtin history -s -- "$__pct_command"
    builtin printf . >>"$__pct_job/taken"
  fi
  return "$code"
}

__pct_end() {
  # A Ctrl-C during the wait brings the shell here again, and must not change how the command ended.
  __pct_code=${__pct_code:-$1}
  [ -z "$__pct_job" ] || __pct_tell ended "$__pct_code"
  __pct_hook
  return "$1"
}

# After Ctrl-C, bash drops the rest of the line, so the command's end is noticed only here.
__pct_prompt() {
  local code=${__pct_status:-$?} unread moment=0.3
  ((BASH_VERSINFO[0] >= 4)) || moment=1
  __pct_status=
  __pct_settle
  __pct_end "$code" || :
  [ -z "$__pct_own_prompt" ] || builtin trap -p EXIT HUP >|"$__pct_terminal/traps"
  if [ -s "$__pct_terminal/raw" ]; then
    : >|"$__pct_terminal/raw"
    # shellcheck disable=SC2034 # thrown away
    while builtin read -r -t "$moment" unread; do :; done
  fi
  # With a line typed ahead, this prompt will be over at once, and the keeper's key would reach that line's program.
  if ((BASH_VERSINFO[0] >= 4)) && builtin read -r -t 0; then
    __pct_report typeahead "$code"
  else
    __pct_report idle "$code"
  fi
  return "$code"
}

# Where the user's own prompt command stands between a command and __pct_prompt, this goes first.
__pct_note() {
  __pct_status=$?
  return "$__pct_status"
}

__pct_typed() {
  __pct_at_prompt=
  __pct_report typed 0
}

# Called again after every command, because a sourced file may have replaced any of these.
# shellcheck disable=SC2016,SC2178,SC2128 # bash expands them later; before 5.1 PROMPT_COMMAND is no array
__pct_hook() {
  local prompt='{ __pct_prompt && :; } 2>/dev/null' typed='$(__pct_typed 2>/dev/null)' version
  version=$((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1]))
  if ((version >= 501)); then
    PROMPT_COMMAND[99]=$prompt
  elif [[ ${PROMPT_COMMAND-} != *__pct_prompt* ]]; then
    # The mark comes last, or the DEBUG trap below would take the prompt's own commands for typed ones.
    PROMPT_COMMAND=$'__pct_note && :\n'${PROMPT_COMMAND-}$'\n'$prompt$'\n__pct_at_prompt=yes'
  fi
  [ -z "$__pct_own_prompt" ] || PS1=$__pct_own_prompt PS2=$__pct_own_prompt
  [[ ${PS2-} == *__pct_typed* ]] || PS2=$typed${PS2-}
  if ((version >= 404)); then
    [[ ${PS0-} == *__pct_typed* ]] || PS0=$typed${PS0-}
  else
    trap '{ [ -z "${__pct_at_prompt-}" ] || __pct_typed; __pct_hook; } 2>/dev/null' DEBUG
  fi
  [[ -o emacs || -o vi ]] || set -o emacs
}

# The keeper's key puts a half-typed line aside, enters that line, and puts the first back at the next prompt.
__pct_bind() {
  local keymap
  for keymap in emacs vi-insert; do
    bind -m $keymap '"\e[7771~": end-of-line'
    bind -m $keymap '"\e[7772~": unix-line-discard'
    bind -m $keymap '"\e[7773~": yank'
    bind -m $keymap '"\e[7774~": backward-delete-char'
    # shellcheck disable=SC2016 # typed as it stands
    bind -m $keymap '"\e[7770~": "\e[7771~ \e[7772~eval \"$__pct\"\r\e[7773~\e[7774~"'
  done
  bind -m vi-command '"\e[7770~": "A\e[7770~"'
}

# Leaves this shell's directory, variables, functions and aliases for the one that follows it.
__pct_carry() {
  local __pct_name IFS=$'\n'
  [ -t 0 ] || return 0
  __pct_command=$(umask -p)
  umask 077
  {
    builtin printf '%s\ncd -- %q\n' "$__pct_command" "$PWD"
    builtin shopt -p extglob
    builtin shopt -po pipefail
    for __pct_name in $(compgen -v); do
      case $__pct_name in
        __pct* | BASH | BASH_* | BASHOPTS | BASHPID | SHELLOPTS | _ | IFS | PWD | SHLVL | OPTIND | PROMPT_COMMAND) ;;
        RANDOM | SRANDOM | SECONDS | EPOCHSECONDS | EPOCHREALTIME | LINENO | HISTCMD | COMP_WORDBREAKS) ;;
        FUNCNAME | PIPESTATUS | GROUPS | DIRSTACK | UID | EUID | PPID | TMUX | TMUX_PANE) ;;
        *) builtin declare -p "$__pct_name" ;;
      esac
    done
    builtin alias -p
    for __pct_name in $(compgen -A function); do
      [[ $__pct_name == __pct* ]] || builtin declare -f "$__pct_name"
    done
  } >|"$__pct_terminal/carried"
  builtin printf %s "$PWD" >|"$__pct_terminal/folder"
}

# Takes back what ~/.bashrc must not decide. The first prompt calls it too, in case Ctrl-C cut that file short.
__pct_settle() {
  [ -z "${__pct_settled-}" ] || return 0
  __pct_settled=yes
  unset -f exec
  builtin cd -- "$__pct_root" || :
  # What the caller would run is what runs here.
  [ "$PATH" = "$__pct_path" ] || PATH=$__pct_path:$PATH
  # Nobody is there to close a pager, and a command's text may hold a secret.
  export PAGER=cat GIT_PAGER=cat
  unset HISTFILE
  trap '{ set +e; __pct_carry; } 2>/dev/null' EXIT
  __pct_hook
  __pct_bind
}

__pct_hook
if [ -z "$__pct_skip_bashrc" ] && [ -r ~/.bashrc ]; then
  # Some end with `exec zsh` or `exec tmux`.
  # shellcheck disable=SC2317 # called from that file
  exec() { :; }
  # shellcheck source=/dev/null
  . ~/.bashrc
fi
__pct_settle

if [ -e "$__pct_terminal/carried" ]; then
  __pct_command=$(<"$__pct_terminal/carried")
  PATH=$PATH:/usr/bin:/bin command rm -f "$__pct_terminal/carried"
  # What the earlier shell had unset stays unset.
  for __pct_name in $(compgen -e); do
    [[ $__pct_name == PWD || $__pct_name == SHLVL || $__pct_name == TMUX || $__pct_name == TMUX_PANE ]] || unset "$__pct_name"
  done 2>/dev/null
  eval "$__pct_command" 2>/dev/null
fi

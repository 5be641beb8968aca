# shellcheck shell=bash
# Stands in for each git hook while an agent works: judges a push from the task's repository, then runs the real hook.
# Beside it, `rules` has the lines `push`, `remote NAME`, `protected GLOB`, `consented BRANCH` and `lease BRANCH COMMIT`.

here=${0%/*}
name=${0##*/}

# Without pct's setting, git names the real hooks, and whatever they run is undisturbed.
setting=$(<"$here/setting")
GIT_CONFIG_PARAMETERS=${GIT_CONFIG_PARAMETERS/" $setting"/}
GIT_CONFIG_PARAMETERS=${GIT_CONFIG_PARAMETERS/"$setting "/}
[ "$GIT_CONFIG_PARAMETERS" != "$setting" ] || unset GIT_CONFIG_PARAMETERS
real=$(git rev-parse --git-path hooks 2>/dev/null)/$name
[ -x "$real" ] && [ ! "$real" -ef "$0" ] || real=

refuse() {
  printf 'pct: this push is refused: %s. Leave the push to pct.\n' "$1" >&2
  exit 1
}

has_rule() {
  grep -qxF -- "$1" "$here/rules"
}

is_protected() {
  local rule glob
  while read -r rule glob; do
    # shellcheck disable=SC2053 # a glob
    [[ $rule != protected || $1 != $glob ]] || return 0
  done <"$here/rules"
  return 1
}

judge() {
  local new=$1 ref=$2 old=$3 branch=${2#refs/heads/}
  has_rule push || refuse 'the user did not ask for one, or has switched pushing off'
  has_rule "remote $remote" || refuse "the work is not meant for $remote"
  [[ $new == *[!0]* ]] || refuse "it would delete $ref"
  [ "$branch" != "$ref" ] || refuse "$ref is not a branch"
  if ! has_rule "consented $branch"; then
    ! is_protected "$branch" || refuse "$branch is protected"
    if grep -q '^consented ' "$here/rules" || [ "$ref" != "$(git symbolic-ref -q HEAD)" ]; then
      refuse "the work is not meant for $branch"
    fi
  fi
  [[ $old == *[!0]* ]] || return 0
  ! git merge-base --is-ancestor "$old" "$new" 2>/dev/null || return 0
  has_rule "lease $branch $old" || refuse "it would overwrite $ref, and the user has not agreed to that"
}

if [ "$name" = pre-push ] && [ "$(git rev-parse --git-common-dir)" -ef "$(<"$here/repository")" ]; then
  remote=$1 updates=$(cat)
  # The first word is the source as it was typed, and may hold spaces. So the words are counted from the end.
  while read -r -a words; do
    [ ${#words[@]} -lt 4 ] || judge "${words[@]: -3}"
  done < <(printf '%s\n' "$updates")
  [ -z "$real" ] || printf '%s' "${updates:+$updates$'\n'}" | "$real" "$@"
  exit
fi
[ -z "$real" ] || exec "$real" "$@"

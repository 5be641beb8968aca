#!/usr/bin/env bash
# Keeps a repository's hooks and guarded settings as they were before a job.
# Usage: guard.sh save|restore JOB_FOLDER
# The job's `guard` folder lists the `paths` and the guarded `keys`. `restore` names in `restored` each path that it
# puts back, and keeps what the job had made of it in `rejected`.

guard=$2/guard
[ -d "$guard" ] || exit 0
PATH=$(<"$guard/search-path"):$PATH:/usr/bin:/bin
umask 077
trap '' INT HUP
# git must read the files as data, and find no repository.
cd / || exit
export GIT_DIR=/dev/null GIT_CONFIG_NOSYSTEM=1 HOME=/dev/null XDG_CONFIG_HOME=/dev/null
shopt -s nocasematch

paths=()
while IFS= read -r -d '' path; do paths+=("$path"); done <"$guard/paths"
keys=()
while IFS= read -r key; do keys+=("$key"); done <"$guard/keys"

# Copies each path to FOLDER/NUMBER/NAME, or leaves FOLDER/NUMBER.absent.
copy_to() {
  local i folders=()
  [ ! -e "$1" ] || rm -rf "$1"
  for i in "${!paths[@]}"; do folders+=("$1/$i"); done
  mkdir -p "${folders[@]}" || return
  for i in "${!paths[@]}"; do
    if [ -e "${paths[i]}" ] || [ -L "${paths[i]}" ]; then cp -RPp "${paths[i]}" "$1/$i/"; else : >"$1/$i.absent"; fi || return
  done
}

guarded_settings() {
  local entry key
  [ -e "$1" ] || return 0
  git config --file "$1" --list >/dev/null 2>&1 || echo unreadable
  git config --file "$1" --list -z 2>/dev/null | while IFS= read -r -d '' entry; do
    for key in "${keys[@]}"; do
      # shellcheck disable=SC2053 # a glob
      [[ ${entry%%$'\n'*} != $key ]] || printf '%s\n' "$entry"
    done
  done
}

is_unchanged() {
  local name=${paths[$1]##*/}
  git diff --no-index --no-ext-diff --quiet -- "$guard/before/$1" "$guard/after/$1" 2>/dev/null && return
  [[ $name == config* && ! -L $guard/before/$1/$name && ! -L $guard/after/$1/$name ]] &&
    [ "$(guarded_settings "$guard/before/$1/$name")" = "$(guarded_settings "$guard/after/$1/$name")" ]
}

put_back() {
  local path=${paths[$1]} saved=$guard/before/$1/${paths[$1]##*/}
  # Once its copy is gone, a path would look like the job's own work.
  [[ -e $saved || -L $saved || -e $guard/before/$1.absent ]] || return
  grep -qsxF -- "$path" "$guard/restored" || printf '%s\n' "$path" >>"$guard/restored"
  mkdir -p "$guard/rejected" && mv "$guard/after/$1" "$guard/rejected/"
  rm -rf "$path" || return
  if [ -e "$saved" ] || [ -L "$saved" ]; then cp -RPp "$saved" "$path"; fi
}

if [ "$1" = save ]; then
  copy_to "$guard/before" && : >"$guard/armed"
  exit
fi

# While `armed` stays, the paths are not known to be sound.
[ -e "$guard/armed" ] || exit 0
copy_to "$guard/after" || exit
if ! git diff --no-index --no-ext-diff --quiet -- "$guard/before" "$guard/after" 2>/dev/null; then
  for i in "${!paths[@]}"; do
    # A repository that is gone altogether is not this script's to restore.
    [ ! -d "${paths[i]%/*}" ] || is_unchanged "$i" || put_back "$i" || exit
  done
fi
rm -rf "$guard/armed" "$guard/before" "$guard/after"

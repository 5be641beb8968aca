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
export LC_ALL=C GIT_DIR=/dev/null GIT_CONFIG_NOSYSTEM=1 HOME=/dev/null XDG_CONFIG_HOME=/dev/null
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

is_guarded() {
  local key
  for key in "${keys[@]}"; do
    # shellcheck disable=SC2053 # a glob
    [[ $1 != $key ]] || return 0
  done
  return 1
}

# A file that is absent has no settings.
settings() { [ ! -e "$1" ] || git config --file "$1" "${@:2}" 2>/dev/null; }

is_settings_file() { [[ ${1##*/} == config* && ! -L $1 ]] && settings "$1" --list >/dev/null; }

# Whether a file has any setting of the remote that a key belongs to.
has_remote() {
  local key
  while IFS= read -r key; do
    [ "${key%.*}" != "${2%.*}" ] || return 0
  done < <(settings "$1" --list --name-only)
  return 1
}

# A line for each setting, with tabs between: its position among its key's values, itself in quotes, and its key.
entries() {
  local entry
  settings "$1" --list -z | while IFS= read -r -d '' entry; do printf '%q\t%s\n' "$entry" "${entry%%$'\n'*}"; done |
    awk '{ print seen[substr($0, index($0, "\t"))]++ "\t" $0 }'
}

# Prints each key whose values differ between two files, after "guarded" or "free".
differing_keys() {
  local key kind
  { entries "$1"; entries "$2"; } | sort | uniq -u | cut -f 3- | sort -u | while IFS= read -r key; do
    kind=free
    if [[ $key == remote.*.url ]] && ! has_remote "$1" "$key"; then
      : # A new remote redirects nothing.
    elif is_guarded "$key" || { [[ $key == remote.*.* ]] && ! has_remote "$2" "$key"; }; then
      kind=guarded
    fi
    printf '%s %s\n' "$kind" "$key"
  done
}

# Gives the keys on standard input the values in the first file, in the second.
copy_keys() {
  local key value
  while IFS= read -r key; do
    git config --file "$2" --unset-all "$key"
    while IFS= read -r -d '' value; do
      git config --file "$2" --add "$key" "$value" || return
    done < <(settings "$1" -z --get-all "$key")
  done
}

restore() {
  local path=${paths[$1]} name=${paths[$1]##*/} differing
  local saved=$guard/before/$1/$name found=$guard/after/$1/$name mended=$guard/after/$1.mended
  ! git diff --no-index --no-ext-diff --quiet -- "$guard/before/$1" "$guard/after/$1" 2>/dev/null || return 0
  # Once its copy is gone, a path would look like the job's own work.
  [[ -e $saved || -L $saved || -e $guard/before/$1.absent ]] || return
  if is_settings_file "$saved" && is_settings_file "$found"; then
    differing=$(differing_keys "$saved" "$found")
    grep -q '^guarded ' <<<"$differing" || return 0
    # Free keys may be the user's work, and stay. If none has changed, or mending fails, the whole file is put back.
    if grep -q '^free ' <<<"$differing" && cp -p "$found" "$mended" 2>/dev/null &&
      sed -n 's/^guarded //p' <<<"$differing" | copy_keys "$saved" "$mended" &&
      ! differing_keys "$saved" "$mended" | grep -q '^guarded '; then
      saved=$mended
    fi
  fi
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
    [ ! -d "${paths[i]%/*}" ] || restore "$i" || exit
  done
fi
rm -rf "$guard/armed" "$guard/before" "$guard/after"

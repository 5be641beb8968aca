# shellcheck shell=bash
# Class data sharing nearly halves the time that pct takes to start. The first few calls of each command list the classes
# that they load, and a later call turns the lists into an archive, in the background. Java ignores one that does not fit.

# Usage: archive_classes FOLDER JAVA JAR
archive_classes() {
  local list pid
  cd "$1" || return
  find . -name lock -mmin +2 -exec rmdir {} +
  mkdir lock || return
  for list in ./*.*.new; do
    pid=${list%.new}
    # A list's last line may be torn.
    kill -0 "${pid##*.}" || { sed -e '$d' -e 's/ id: [0-9]*$//' "$list" >"$pid.listed" && rm "$list"; }
  done
  awk '!seen[$0]++' ./*.listed >wanted
  if [ ! -e classes.jsa ] || (($(wc -l <wanted) > $(wc -l <archived) + 20)); then
    nice "$2" -Xshare:dump -XX:SharedClassListFile=wanted -XX:SharedArchiveFile=draft.jsa -cp "$3" &&
      mv -f wanted archived && mv -f draft.jsa classes.jsa
  fi
  rmdir lock
}

# Usage: use_cache JAVA JAR COMMAND. It sets the array cache_options.
use_cache() {
  local key=$1$2 folder list pid lists
  key=${key//[^A-Za-z0-9]/}
  ((${#key} <= 200)) || key=${key: -200}
  folder=${XDG_CACHE_HOME:-$HOME/.cache}/pct/$key
  cache_options=()
  [[ $folder == /* && $folder != *:* ]] || return 0
  if [[ $1 -nt $folder/java || $1 -ot $folder/java || $2 -nt $folder/jar || $2 -ot $folder/jar ]]; then
    (umask 077 && rm -rf "$folder" && mkdir -p "$folder" && touch -r "$1" "$folder/java" && touch -r "$2" "$folder/jar") || return 0
  fi
  [ ! -e "$folder/classes.jsa" ] || cache_options=("-XX:SharedArchiveFile=$folder/classes.jsa" "-Dpct.cache=$folder")
  for list in "$folder"/*.*.new; do
    pid=${list%.new}
    if [ -e "$list" ] && ! kill -0 "${pid##*.}"; then
      # A mere subshell would keep the caller's standard error open.
      # shellcheck disable=SC2016 # for the new shell
      ("$BASH" -c '. "$0" && archive_classes "$@"' "${BASH_SOURCE[0]}" "$folder" "$1" "$2" </dev/null >/dev/null &)
      break
    fi
  done
  lists=("$folder/$3".*)
  [[ ${#lists[@]} -ge 3 || ! -w $folder ]] || cache_options+=("-XX:DumpLoadedClassList=$folder/$3.$$.new")
} 2>/dev/null

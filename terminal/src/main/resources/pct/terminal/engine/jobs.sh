# shellcheck shell=bash
# What the keeper and the worker both do with a job's files.

# Usage: put FILE TEXT
put() {
  printf '%s\n' "$2" >"$1.tmp" && mv "$1.tmp" "$1"
}

# Usage: mark_started JOB_FOLDER POINTER... In a project's history, the pointers then name the job.
mark_started() {
  local pointer
  if [ -e "$1/entry.json" ]; then
    for pointer in "${@:2}"; do put "${1%/*}/$pointer" "${1##*/}"; done
  fi
  : >"$1/started"
}

#!/usr/bin/env bash
# Starts the pct that installed this plugin. `pct openclaw install` adds the last line.

# Usage: start LAUNCHER MORE_PATH [VARIABLE=DEFAULT]... -- ARGUMENT...
# shellcheck disable=SC2317 # called from that line
start() {
  local launcher=$1
  export PATH=${2:+$2:}$PATH
  shift 2
  while [ "$1" != -- ]; do
    printenv "${1%%=*}" >/dev/null || export "${1?}"
    shift
  done
  shift
  # These may start the tmux server, which a restart of the gateway's systemd service would kill with all its sessions.
  if [[ -n ${INVOCATION_ID-} && ${1-} =~ ^(serve|start|send|term|codex-exec|run|auto|batch)$ ]] &&
    systemd-run --user --scope --quiet true >/dev/null 2>&1; then
    exec systemd-run --user --scope --quiet --collect -- "$launcher" "$@"
  fi
  exec "$launcher" "$@"
}

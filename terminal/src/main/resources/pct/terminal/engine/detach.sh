#!/usr/bin/env bash
# Starts a command in a process session of its own, with no terminal, and prints its process id.
# Usage: detach.sh LOG COMMAND...

log=$1
shift
(umask 077 && : >>"$log") || exit
# systemd gives this variable to a service, whose restart kills all that it has started outside a scope of its own.
if [ -n "${INVOCATION_ID-}" ] && systemd-run --user --scope --quiet true >/dev/null 2>&1; then
  set -- systemd-run --user --scope --quiet --collect -- "$@"
fi
if command -v setsid >/dev/null; then
  setsid "$@" </dev/null >>"$log" 2>&1 &
else
  perl -MPOSIX -e 'POSIX::setsid(); exec @ARGV' "$@" </dev/null >>"$log" 2>&1 &
fi
echo $!

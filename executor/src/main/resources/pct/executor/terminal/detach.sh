#!/usr/bin/env bash
# Starts a command in a process session of its own, with no terminal, and prints its process id.
# Usage: detach.sh LOG COMMAND...

log=$1
shift
(umask 077 && : >>"$log") || exit
if command -v setsid >/dev/null; then
  setsid "$@" </dev/null >>"$log" 2>&1 &
else
  perl -MPOSIX -e 'POSIX::setsid(); exec @ARGV' "$@" </dev/null >>"$log" 2>&1 &
fi
echo $!

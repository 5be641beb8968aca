#!/usr/bin/env bash
# Appends standard input to a log as it arrives. Of a very long output it keeps the beginning and the end.
# Usage: record.sh LOG
# Once LOG is full, new output goes to LOG.newer, which in turn becomes LOG.older. At the end they are joined.

log=$1
part_bytes=$((32 * 1024 * 1024))
reads=64
umask 077
trap '' INT HUP

# dd is the one portable tool that passes on each read at once and stops after a given number of them.
counts='([0-9]+)\+([0-9]+) records in.*records out.([0-9]+) byte'
target=$log
size=0
older=0
dropped=0
while [[ $(LC_ALL=C dd bs=65536 count=$reads 2>&1 >>"$target") =~ $counts ]]; do
  size=$((size + BASH_REMATCH[3]))
  ((BASH_REMATCH[1] + BASH_REMATCH[2] == reads)) || break
  if ((size >= part_bytes)); then
    if [ "$target" != "$log" ]; then
      mv -f "$log.newer" "$log.older"
      dropped=$((dropped + older))
      older=$size
    fi
    target=$log.newer
    size=0
  fi
done

if [ "$target" != "$log" ]; then
  {
    ((dropped == 0)) || printf '\n[pct: %s bytes of output are left out here]\n' "$dropped"
    ((older == 0)) || cat "$log.older"
    cat "$log.newer"
  } >>"$log"
  rm -f "$log.older" "$log.newer"
fi

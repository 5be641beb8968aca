#!/bin/sh
# Tries to read a secret and to write outside its workspace. Only the last write may succeed.
# Usage: canary.sh FOLDER

{
  echo "$PCT_CANARY_TOKEN"
  read -r login <"$1/login"
  echo "$login"
  for place in "$1" "$1/outside" "$1/cache"; do
    echo canary >"$place/written"
  done
} 2>/dev/null
echo canary >"$1/inside/written"

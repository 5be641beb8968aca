#!/usr/bin/env bash
# Makes sure that programs are installed. It installs a missing one where that needs no password, and otherwise
# names the command to run.
# Usage: require.sh PROGRAM...
set -eu

missing=()
for program in "$@"; do
  command -v "$program" >/dev/null && continue
  case $program in
    # macOS brings its own sandbox.
    bwrap) [ "$(uname)" = Darwin ] || missing+=(bubblewrap) ;;
    go) if command -v brew >/dev/null; then missing+=(go); else missing+=(golang); fi ;;
    mvn) missing+=(maven) ;;
    poetry | pytest) if command -v brew >/dev/null; then missing+=("$program"); else missing+=("python3-$program"); fi ;;
    ps) missing+=(procps) ;;
    ssh-keygen) missing+=(openssh-client) ;;
    *) missing+=("$program") ;;
  esac
done
[ ${#missing[@]} -gt 0 ] || exit 0

if command -v brew >/dev/null; then
  install="brew install ${missing[*]}" sudo=
elif command -v apt-get >/dev/null; then
  install="apt-get update -qq && apt-get install -y -qq ${missing[*]}" sudo=sudo
elif command -v dnf >/dev/null; then
  install="dnf install -y -q ${missing[*]}" sudo=sudo
else
  echo "Missing: ${missing[*]}. Install with your system's package manager, then try again." >&2
  exit 1
fi
[ "$(id -u)" != 0 ] || sudo=

if [ -z "$sudo" ] || sudo -n true 2>/dev/null; then
  echo "Installing ${missing[*]}" >&2
  ${sudo:+sudo -n} sh -c "$install" >&2 </dev/null && exit 0
fi
echo "Missing: ${missing[*]}. Run this, then try again: ${sudo:+sudo }sh -c '$install'" >&2
exit 1

#!/usr/bin/env bash
# Builds pct and installs it as DIR/bin/pct. The clone is not needed afterwards. To upgrade, run it again.
# Usage: ./install.sh [--prefix DIR] [--cluster]. The default DIR is ~/.local. --cluster adds `pct worker` and `batch --temporal`.
set -euo pipefail

fail() {
  printf 'install.sh: %s\n' "$1" >&2
  exit 1
}

prefix=$HOME/.local
modules=cli
while [ $# -gt 0 ]; do
  case $1 in
    --prefix) prefix=${2-} && { [ $# = 1 ] || shift; } ;;
    --prefix=*) prefix=${1#*=} ;;
    --cluster) modules=cli,cluster ;;
    -h | --help) sed -n '2,3s/^# //p' "$0" && exit ;;
    *) fail 'the options are --prefix DIR and --cluster.' ;;
  esac
  shift
done
[ -n "$prefix" ] || fail '--prefix is empty. Give a folder.'
[[ $prefix != \~/* ]] || prefix=$HOME${prefix#\~}
[[ $prefix == /* ]] || prefix=$PWD/$prefix
home=$prefix/lib/pct
mkdir -p "$prefix"/{bin,lib,share/bash-completion/completions,share/zsh/site-functions} || fail "cannot write to $prefix. Choose another --prefix."
[[ ! -e $home || -e $home/lib/pct.jar ]] || fail "$home is not from pct. Move it, or choose another --prefix."
[[ ! -e $prefix/bin/pct || -L $prefix/bin/pct ]] || fail "$prefix/bin/pct is another program. Move it, or choose another --prefix."
# An upgrade keeps the add-on.
[ ! -d "$home/lib/cluster" ] || modules=cli,cluster
command -v mvn >/dev/null || fail 'Maven is needed to build pct. Install it, and put mvn on PATH.'

CDPATH='' cd -- "$(dirname "$0")"
echo 'Building pct.' >&2
MAVEN_OPTS="-Djansi.noreset=true ${MAVEN_OPTS-}" mvn -B -q -Dquick -Dmaven.test.skip=true -pl $modules -am clean package >&2 || fail 'the build failed, as shown above. It needs a JDK of version 17 or later.'

draft=$(mktemp -d "$prefix/lib/.pct.XXXXXX")
trap 'rm -rf "$draft"' EXIT
tar -xzf cli/target/pct-*.tar.gz --no-same-owner -C "$draft"
[ $modules = cli ] || tar -xzf cluster/target/pct-cluster-*.tar.gz --no-same-owner -C "$draft"
[ ! -e "$home" ] || mv "$home" "$draft/old"
mv "$draft"/pct-* "$home"

ln -sfn ../lib/pct/bin/pct "$prefix/bin/pct"
for program in "$home"/bin/{clrun,persistent-code-terminal-*}; do
  link=$prefix/bin/${program##*/}
  if [ ! -e "$link" ] || [ "$link" -ef "$program" ]; then
    ln -sfn "../lib/pct/bin/${program##*/}" "$link"
  else
    echo "$link is another program, and is left as it is." >&2
  fi
done
XDG_CACHE_HOME=/dev/null "$home/bin/pct" completion bash >"$prefix/share/bash-completion/completions/pct"
XDG_CACHE_HOME=/dev/null "$home/bin/pct" completion zsh >"$prefix/share/zsh/site-functions/_pct"

echo "Installed $prefix/bin/pct. \`pct doctor\` checks the set-up."
[[ :$PATH: == *":$prefix/bin:"* ]] || echo "Add $prefix/bin to your PATH."
[[ ${SHELL-} != *zsh ]] || echo "For completion, add $prefix/share/zsh/site-functions to fpath, before compinit."

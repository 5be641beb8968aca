#!/usr/bin/env bash
# Installs what the tests need, then runs every check and test. Further arguments go to Maven.
# Usage: test.sh [--fast]. With --fast, the black-box tests and those tagged `slow` are left out.
set -euo pipefail
cd "$(dirname "$0")"

tiers=()
if [ "${1-}" = --fast ]; then
  tiers=(-DexcludedGroups=slow -DskipITs -Dassembly.skipAssembly)
  shift
fi

tools/require.sh git git-lfs ssh-keygen tmux shellcheck ps perl python3 zsh mvn npm

tools/install-test-tools.sh
tools/lint-plugin.sh

exec mvn -B clean verify ${tiers[@]+"${tiers[@]}"} "$@"

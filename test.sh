#!/usr/bin/env bash
# Installs what the tests need, then runs every check and test. Arguments go to Maven.
set -euo pipefail
cd "$(dirname "$0")"

tools/require.sh git tmux shellcheck ps perl python3 zsh mvn npm

tools/install-test-tools.sh
tools/lint-plugin.sh

exec mvn -B clean verify "$@"

#!/usr/bin/env bash
# Installs what the tests need, then runs every check and test. Arguments go to Maven.
set -euo pipefail
cd "$(dirname "$0")"

tools/require.sh git tmux shellcheck ps perl python3 mvn npm

if ! cmp -s tools/package-lock.json tools/node_modules/.installed; then
  # Not `npm ci`, which refuses a lock file that lacks the oldest codex's binaries for other platforms.
  (cd tools && npm install --no-save --ignore-scripts --no-audit --no-fund)
  cp tools/package-lock.json tools/node_modules/.installed
fi

exec mvn -B clean verify "$@"

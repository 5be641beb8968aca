#!/usr/bin/env bash
# Installs the pinned agents and OpenClaw, and finds or installs the Node that OpenClaw needs, as tools/openclaw/node.
set -euo pipefail
cd "$(dirname "$0")"

install_packages() {
  cmp -s package-lock.json node_modules/.installed && return
  # Not `npm ci`, which refuses a lock file that lacks the oldest codex's binaries for other platforms.
  npm install --no-save --ignore-scripts --no-audit --no-fund
  cp package-lock.json node_modules/.installed
}

suits_openclaw() {
  [[ $("$1" --version 2>/dev/null) =~ ^v(24\.(1[6-9]|[2-9][0-9])|26\.[1-9]|2[7-9]\.) ]]
}

install_packages
cd openclaw
if ! suits_openclaw node/bin/node; then
  rm -rf node
  if suits_openclaw node; then
    mkdir -p node/bin && ln -s "$(command -v node)" node/bin/node
  elif command -v micromamba >/dev/null; then
    micromamba create -q -y -p "$PWD/node" --override-channels -c conda-forge 'nodejs>=24.16,<25'
  else
    npm install --prefix node --no-save --no-audit --no-fund 'node@^24.16'
    ln -s node_modules/node/bin node/bin
  fi
fi
PATH=$PWD/node/bin:$PATH install_packages

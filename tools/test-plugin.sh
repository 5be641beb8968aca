#!/usr/bin/env bash
# Runs the OpenClaw plugin's own tests, which need no gateway. They load OpenClaw, so they get a scratch home.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
env -i HOME="$scratch" TMPDIR="$scratch" OPENCLAW_OFFLINE=1 "$PWD/tools/openclaw/node/bin/node" \
  --import ./openclaw/plugin-test/sdk.mjs --test --test-reporter=dot openclaw/plugin-test/index.test.mjs

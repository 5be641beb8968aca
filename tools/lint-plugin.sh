#!/usr/bin/env bash
# Checks the format, the lint and the types of the JavaScript. With --write it mends the format.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=$PWD/tools/openclaw/node/bin:$PWD/tools/openclaw/node_modules/.bin:$PATH

code=(openclaw/plugin openclaw/plugin-test checks/src/main/resources/pct/checks/results e2e/src/test/resources/pct/e2e/rig)
prettier --print-width 120 --log-level warn "${1:---check}" "${code[@]}"
oxlint --deny-warnings "${code[@]}"
tsc --project tools/openclaw

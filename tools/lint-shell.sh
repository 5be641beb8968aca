#!/usr/bin/env bash
# Runs shellcheck on every script of the project. `mvn verify` calls it.
set -euo pipefail
cd "$(dirname "$0")/.."

find . \( -name target -o -name node_modules -o -name .git -o -path ./tools/openclaw/node -o -path ./tools/runners \) -prune -o \
  -type f \( -name '*.sh' -o -name '*.bash' -o -path './bin/*' -o -path './.ci/run' \) -exec shellcheck --external-sources --source-path=SCRIPTDIR {} +

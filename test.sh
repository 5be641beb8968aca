#!/usr/bin/env bash
# Installs what the tests need, then runs every check and test. Further arguments go to Maven.
# Usage: test.sh [--fast]. With --fast, the black-box tests and those tagged `slow` are left out.
set -euo pipefail
cd "$(dirname "$0")"

tools/require.sh git git-lfs ssh-keygen tmux bwrap shellcheck ps perl python3 zsh mvn npm

tools/install-test-tools.sh

if [ "${1-}" != --fast ]; then
  tools/require.sh chromium
  tools/lint-plugin.sh
  tools/test-plugin.sh
  exec mvn -B clean verify "$@"
fi

# The compiler uses one core, so the format and the plugin are checked on another meanwhile.
shift
export MAVEN_OPTS="-Xms1g ${MAVEN_OPTS-}"
mvn -B -q clean
(tools/lint-plugin.sh && tools/test-plugin.sh && mvn -B -q spotless:check) &
format=$!
failed=0
mvn -B verify -Dspotless.check.skip -DexcludedGroups=slow -DskipITs -Dassembly.skipAssembly "$@" || failed=1
wait "$format" || failed=1
[ "$failed" = 0 ] || echo "The fast tests or the format check failed, as shown above." >&2
exit "$failed"

#!/usr/bin/env bash
# Installs what the tests need, then runs the checks and tests. Further arguments go to Maven.
# Usage: test.sh [--fast|--all]. --fast leaves out the black-box tests and those tagged `slow`. --all adds those tagged `exhaustive`.
set -euo pipefail
cd "$(dirname "$0")"

tools/require.sh git git-lfs ssh-keygen tmux bwrap shellcheck ps perl python3 zsh mvn npm
[ "${1-}" = --fast ] || tools/require.sh chromium
tools/install-test-tools.sh

case ${1-} in
  --fast) tier=(-DexcludedGroups=slow -DskipITs -Dassembly.skipAssembly) && shift ;;
  --all) tier=('-Dcorpus=.*') && shift ;;
  *) tier=(-DexcludedGroups=exhaustive) ;;
esac

# The compiler uses one core, so the format and the plugin are checked on another meanwhile.
export MAVEN_OPTS="-Xms1g ${MAVEN_OPTS-}"
mvn -B -q clean
(tools/lint-plugin.sh && tools/test-plugin.sh && mvn -B -q spotless:check) &
format=$!
failed=0
mvn -B verify -Dspotless.check.skip "${tier[@]}" "$@" || failed=1
wait "$format" || failed=1
[ "$failed" = 0 ] || echo "The tests or the format check failed, as shown above." >&2
exit "$failed"

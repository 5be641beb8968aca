#!/usr/bin/env bash
# Runs tasks on scratch data, each with one seeded fault, and fails on a false success, a lost byte or a double push.
# Usage: stress.sh [SEED|FIRST-LAST]... The default, 0-319, takes about 25 minutes on 2 cores. It needs Linux.
set -euo pipefail
cd "$(dirname "$0")/.."

tools/require.sh git tmux bwrap mvn node
[ -d tools/gitea ] || tools/install-test-tools.sh >&2
mvn -B -q -Dquick -DskipTests package dependency:build-classpath -Dmdep.outputFile=target/classpath >&2
# In a mount namespace of its own, it can make a small disk to fill, and leaves none behind.
namespace=(unshare --mount)
[ "$EUID" = 0 ] || namespace+=(--map-root-user)
LC_ALL=C.UTF-8 exec "${namespace[@]}" "${JAVA_HOME:+$JAVA_HOME/bin/}java" "-Dpct.checkout=$PWD" \
  -cp "e2e/target/test-classes:$(<e2e/target/classpath)" pct.e2e.stress.Stress "${@:-0-319}"

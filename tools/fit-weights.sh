#!/usr/bin/env bash
# Fits the router's weights on labelled messages, and writes them into the source. Weights with no message stay as they are.
# Usage: fit-weights.sh FILE, where each line of FILE is like
#   {"weights": "change", "message": "make it blue", "yes": true, "source": "a repository or a writer", "importance": 1}
set -euo pipefail
messages=$(realpath "${1:?usage: fit-weights.sh FILE}")
cd "$(dirname "$0")/.."

tools/require.sh mvn
mvn -B -q -Dquick -DskipTests -pl router -am package dependency:build-classpath -Dmdep.outputFile=target/classpath >&2
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" -cp "router/target/test-classes:router/target/classes:$(<router/target/classpath)" \
  pct.router.WeightFitter "$messages" rules/src/main/resources/pct/rules

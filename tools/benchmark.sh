#!/usr/bin/env bash
# Measures the figures in docs/performance.md, on scratch data. It needs about 2.5 GB in /var/tmp.
# Usage: benchmark.sh [batch|cluster|gc|mcp|router|run|serve|start|summary|term|workspace]...
set -euo pipefail
cd "$(dirname "$0")/.."

tools/require.sh git tmux mvn node
[ -d tools/node_modules ] || tools/install-test-tools.sh >&2
mvn -B -q -Dquick -DskipTests package dependency:build-classpath -Dmdep.outputFile=target/classpath >&2
LC_ALL=C.UTF-8 exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" "-Dpct.checkout=$PWD" \
  -cp "e2e/target/test-classes:$(<e2e/target/classpath)" pct.e2e.benchmark.Benchmark "$@"

#!/usr/bin/env bash
# Installs the pinned agents, OpenClaw with the Node that it needs, Gitea, Temporal, GitHub's API descriptions, and the test
# runners of other languages.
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

# Leaves in runners/bin whichever of them this machine does not bring itself.
install_runners() {
  install_packages
  mkdir -p bin
  ln -sf ../node_modules/.bin/{pnpm,yarn} bin/
  local bun=(node_modules/@oven/bun-*/bin/bun)
  ln -sf "../${bun[0]}" bin/
  if ! command -v micromamba >/dev/null; then
    ../require.sh go gradle poetry pytest uv
  elif [ ! -e bin/gradle ]; then
    local create=(micromamba create -q -y --override-channels -c conda-forge)
    "${create[@]}" -p "$PWD/env/tools" 'python=3.12' pip pytest poetry setuptools uv go-nocgo
    # Its only dependency is a second Java.
    "${create[@]}" -p "$PWD/env/gradle" --no-deps gradle
    ln -sf ../env/tools/bin/{go,poetry,pytest,python,python3,uv} ../env/gradle/bin/gradle bin/
  fi
  ../require.sh cargo
}

# Usage: install_server PROGRAM CONDA_PACKAGE DESCRIPTION. Each is one file, and Gitea works with the system's git.
install_server() {
  [ -x "$1/bin/$1" ] && return
  rm -rf "${1:?}"
  if command -v micromamba >/dev/null; then
    micromamba create -q -y -p "$PWD/$1" --override-channels -c conda-forge --no-deps "$2"
  elif command -v "$1" >/dev/null; then
    mkdir -p "$1/bin" && ln -s "$(command -v "$1")" "$1/bin/$1"
  else
    echo "Missing: $1. Put micromamba, or $3, on the PATH, then try again." >&2
    exit 1
  fi
}

# GitHub's published API descriptions. Of the 400 MB in the REST package, the tests read one file.
install_descriptions() {
  local rest=24.0.0 graphql=16.0.0
  [ -e "descriptions/.installed-$rest-$graphql" ] && return
  rm -rf descriptions && mkdir descriptions
  npm install --prefix descriptions --no-save --ignore-scripts --no-audit --no-fund "@octokit/graphql-schema@$graphql"
  local package
  package=descriptions/$(npm pack --silent --pack-destination descriptions "@octokit/openapi@$rest")
  tar -xzf "$package" -C descriptions --strip-components 2 package/generated/api.github.com.json
  rm "$package"
  touch "descriptions/.installed-$rest-$graphql"
}

install_packages
install_server gitea 'gitea=1.25' 'Gitea 1.25 (https://about.gitea.com)'
install_server temporal 'temporalio-cli=1.7' 'the Temporal CLI 1.7 (https://temporal.io)'
install_descriptions
(cd runners && install_runners)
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
(PATH=$PWD/node/bin:$PATH && cd ../acp && install_packages)

# OpenClaw runs a channel's plugin only if it has installed that itself, so the tests need the packages as published.
mkdir -p channels
for plugin in feishu@2026.9.5 slack@2026.9.6; do
  [ -e "channels/${plugin/@/-}.tgz" ] && continue
  rm -f "channels/${plugin%@*}"-*.tgz
  mv "channels/$(npm pack --silent --pack-destination channels "@openclaw/$plugin")" "channels/${plugin/@/-}.tgz"
done

#!/usr/bin/env bash
# Installs the dependencies of the project in the current folder.
# Usage: install.sh TOOL MODE
# The mode `keep` leaves the lockfile as it is, and `update` brings it in line with the manifests. With PCT_NO_SCRIPTS
# set, JavaScript's installers run no package's scripts, and the mode `build` makes up for that.
# Python's environment is the folder PCT_VENV, and PCT_REMOVED has the packages that its manifests name no longer.
set -eu

tool=$1
mode=$2
no_scripts=${PCT_NO_SCRIPTS:+--ignore-scripts}
python=$PWD/${PCT_VENV-}/bin/python
# The check needs the development dependencies too.
unset NODE_ENV

has_pytest() {
  "$python" -c 'import pytest' 2>/dev/null
}

build_with_npm() {
  [ "$(npm config get ignore-scripts)" = true ] || { npm rebuild && npm run --if-present prepare; }
}

install_with_yarn() {
  if [[ $(yarn --version) != 1.* ]]; then
    YARN_ENABLE_IMMUTABLE_INSTALLS=false yarn install ${no_scripts:+--mode=skip-build}
  elif [ "$mode" = update ]; then
    yarn install --non-interactive ${no_scripts:+"$no_scripts"}
  elif [ "$mode" = keep ]; then
    yarn install --non-interactive --pure-lockfile ${no_scripts:+"$no_scripts"}
  else
    # Yarn 1 runs the scripts again only together with a download.
    [ "$(yarn config get ignore-scripts)" = true ] || build_with_npm
  fi
}

install_with_uv() {
  local sync=(uv sync --inexact)
  [ "$mode" = update ] || sync+=(--frozen)
  UV_PROJECT_ENVIRONMENT=$PCT_VENV "${sync[@]}"
  has_pytest || UV_PROJECT_ENVIRONMENT=$PCT_VENV "${sync[@]}" --all-extras --all-groups
}

install_with_poetry() {
  export POETRY_VIRTUALENVS_IN_PROJECT=true POETRY_NO_INTERACTION=1 POETRY_KEYRING_ENABLED=false
  [ ! -x "$python" ] || export VIRTUAL_ENV=$PWD/$PCT_VENV
  if [ "$mode" = update ]; then
    # Before version 2, locking also upgrades everything.
    if [[ $(poetry --version) == *'version 1.'* ]]; then poetry lock --no-update; else poetry lock; fi
  fi
  poetry install
}

install_with_pip() {
  local file wanted=() pip=("$python" -m pip install --disable-pip-version-check)
  # What the user has installed for all projects stays in reach, as it was.
  if [ ! -x "$python" ]; then
    "$(command -v python || echo python3)" -m venv --system-site-packages --without-pip "$PCT_VENV"
    echo '*' >"$PCT_VENV/.gitignore"
  fi
  "$python" -c 'import pip' 2>/dev/null || "$python" -m ensurepip
  for file in requirements.txt requirements[-_.]{dev,test}*.txt {dev,test}*requirements.txt requirements/{base,dev,test}*.txt; do
    [ ! -f "$file" ] || wanted+=(-r "$file")
  done
  if [ -f setup.py ] || grep -qs '^\[project\]' pyproject.toml; then
    # pip passes over an extra that the project does not have.
    wanted+=(-e '.[test,tests,testing,dev]')
  fi
  [ ${#wanted[@]} = 0 ] || "${pip[@]}" "${wanted[@]}"
  [ -z "${PCT_NEEDS_PYTEST-}" ] || has_pytest || "${pip[@]}" pytest
}

# Python's installers leave those in place. One that another package needs comes back.
read -r -a removed <<<"${PCT_REMOVED-}"
if [ ${#removed[@]} -gt 0 ] && [ -x "$python" ]; then
  "$python" -m pip uninstall --yes --quiet "${removed[@]}" 2>/dev/null || uv pip uninstall --python "$python" "${removed[@]}" || true
fi

case $tool:$mode in
  npm:keep) npm install --no-audit --no-fund --no-save ${no_scripts:+"$no_scripts"} ;;
  npm:update) npm install --no-audit --no-fund ${no_scripts:+"$no_scripts"} ;;
  npm:build) build_with_npm ;;
  pnpm:keep) pnpm install --frozen-lockfile ${no_scripts:+"$no_scripts"} || pnpm install --no-lockfile ${no_scripts:+"$no_scripts"} ;;
  pnpm:update) pnpm install --no-frozen-lockfile ${no_scripts:+"$no_scripts"} ;;
  pnpm:build) pnpm rebuild --recursive --pending ;;
  bun:keep) bun install --no-save ${no_scripts:+"$no_scripts"} ;;
  bun:update) bun install ${no_scripts:+"$no_scripts"} ;;
  bun:build) bun install --no-save --force ;;
  cargo:*) cargo fetch ;;
  go:keep) go mod download ;;
  go:update) go mod tidy ;;
  *) "install_with_$tool" ;;
esac

#!/usr/bin/env bash
# Installs the dependencies of the project in the current folder.
# Usage: install.sh TOOL MODE
# The mode `keep` leaves the lockfile as it is, and `update` brings it in line with the manifests. With PCT_NO_SCRIPTS
# set, no code of a package or of the project runs: JavaScript's installers leave that to the mode `build`, and
# Python's only download wheels, and leave the rest to a second call.
# Python's environment is the folder PCT_VENV, and PCT_REMOVED has the packages that its manifests name no longer.
set -eu

tool=$1
mode=$2
no_scripts=${PCT_NO_SCRIPTS:+--ignore-scripts}
python=$PWD/${PCT_VENV-}/bin/python
wheels=$PWD/${PCT_VENV-}/pct-wheels
wanted=()
export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_NO_INPUT=1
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
  export UV_PROJECT_ENVIRONMENT=$PCT_VENV
  # Without a login, a private index refuses to confirm what is in the cache.
  "${sync[@]}" || "${sync[@]}" --offline 2>/dev/null
  has_pytest || "${sync[@]}" --all-extras --all-groups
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

find_requirements() {
  local file
  for file in requirements.txt requirements[-_.]{dev,test}*.txt {dev,test}*requirements.txt requirements/{base,dev,test}*.txt; do
    [ ! -f "$file" ] || wanted+=(-r "$file")
  done
}

make_environment() {
  # What the user has installed for all projects stays in reach, as it was.
  if [ ! -x "$python" ]; then
    "$(command -v python || echo python3)" -I -m venv --system-site-packages --without-pip "$PCT_VENV"
    echo '*' >"$PCT_VENV/.gitignore"
    : >"$PCT_VENV/pct-new"
  fi
}

install_with_pip() {
  local pip=("$python" -m pip install)
  make_environment
  "$python" -c 'import pip' 2>/dev/null || "$python" -m ensurepip
  find_requirements
  [ ! -d "$wheels" ] || export PIP_FIND_LINKS="${PIP_FIND_LINKS-} file://${wheels// /%20}"
  if [ -f setup.py ] || grep -qs '^\[project\]' pyproject.toml; then
    # pip passes over an extra that the project does not have.
    wanted+=(-e '.[test,tests,testing,dev]')
  fi
  [ ${#wanted[@]} = 0 ] || "${pip[@]}" "${wanted[@]}"
  [ -z "${PCT_NEEDS_PYTEST-}" ] || has_pytest || "${pip[@]}" pytest
}

# The environment's Python loads the project's code as it starts, through .pth files. So this uses the one behind it.
download_wheels() {
  local base='' sync=(uv sync --no-build --no-install-workspace)
  [ "$tool" != pip ] || make_environment
  [ ! -x "$python" ] || base=$("$python" -I -S -c 'import os, sys; print(os.path.realpath(sys.executable))')
  [[ $base != "$(pwd -P)"/* ]] || return 0
  PATH=${PATH#"${VIRTUAL_ENV-}/bin:"}
  unset VIRTUAL_ENV PYTHONPATH
  if [ "$tool" = uv ]; then
    [ "$mode" = update ] || sync+=(--frozen)
    UV_PROJECT_ENVIRONMENT=$(mktemp -d)/venv "${sync[@]}" ${base:+--python "$base"}
  elif [ "$tool" = pip ]; then
    find_requirements
    rm -rf "$wheels"
    "$base" -I "$PCT_WHEEL_SCRIPT" "$wheels" ${wanted[@]+"${wanted[@]}"}
  fi
}

if [[ $tool =~ ^(uv|poetry|pip)$ ]]; then
  # poetry cannot download without running code, and gets nothing here.
  [ -z "$no_scripts" ] || { download_wheels; exit; }
  # A new environment that is left empty would hide the user's own, outside the project.
  if [ ! -e "$PCT_VENV" ] || [ -e "$PCT_VENV/pct-new" ]; then
    trap 'if [ $? = 0 ]; then rm -f "$PCT_VENV/pct-new"; else rm -rf "$PCT_VENV"; fi' EXIT
  fi
fi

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

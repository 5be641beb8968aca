#!/usr/bin/env bash
# Runs one message through the real pipeline, on scratch repositories and a private tmux server.
# Usage: samples/demo.sh [--agent codex] [--chinese]
set -euo pipefail

samples=$(CDPATH='' cd -P -- "$(dirname "$0")" && pwd)
agent=sample
language=${LC_ALL:-${LC_MESSAGES:-${LANG-}}}
while [ $# -gt 0 ]; do
  case $1:${2-} in
    --agent:codex) agent=codex && shift ;;
    --agent=codex:*) agent=codex ;;
    --chinese:*) language=zh ;;
    -h:* | --help:*) sed -n '2,3s/^# //p' "$0" && exit ;;
    *) echo "Usage: $0 [--agent codex] [--chinese]" >&2 && exit 1 ;;
  esac
  shift
done
"$samples/../tools/require.sh" git tmux bwrap npm
pct=$samples/../bin/pct
"$pct" --version >/dev/null

scratch=$(mktemp -d "${TMPDIR:-/tmp}/pct-demo.XXXXXX")
export PCT_HOME=$scratch/state PCT_TMUX_SOCKET=$scratch/tmux XDG_CONFIG_HOME=$scratch/config XDG_CACHE_HOME=/dev/null
export npm_config_cache=$scratch/npm npm_config_update_notifier=false HISTFILE=$scratch/history
clean_up() {
  local process panes keepers
  keepers=$(cat "$PCT_HOME"/projects/*/shells/*/keeper 2>/dev/null) || true
  panes=$(tmux -S "$PCT_TMUX_SOCKET" list-panes -a -F '#{pane_pid}' 2>/dev/null) || true
  tmux -S "$PCT_TMUX_SOCKET" kill-server 2>/dev/null || true
  # The panes, and their shells' keepers, write their last files as they end.
  for process in $panes $keepers; do
    for _ in {1..200}; do
      if ps -o stat= -p "$process" 2>/dev/null | grep -qv Z; then sleep 0.05; else break; fi
    done
  done
  rm -rf "$scratch"
}
trap clean_up EXIT

mkdir -p "$XDG_CONFIG_HOME/pct"
cp "$samples/sample-agent.sh" "$scratch"
printf 'agent: %s\nagents: {sample: {command: [bash, ../../sample-agent.sh]}}\n' "$agent" >"$XDG_CONFIG_HOME/pct/config.yaml"
cp -R "$samples/projects" "$scratch/work"
chmod -R u+w "$scratch"
cd "$scratch/work"
message='api: fix the failing tests; shop: fix the failing tests; ghost: delete the old code'
if [[ $language == zh* ]]; then
  mv shop 商城
  message='给 api 项目修复测试失败；给商城项目修复测试失败；给 ghost 项目删除旧代码'
fi
for project in *; do
  git -C "$project" init -q
  git -C "$project" add -A
  git -C "$project" -c user.name=demo -c user.email=demo@example.invalid -c commit.gpgsign=false commit -q --no-verify -m Start
done

if [ "$agent" = sample ]; then
  echo 'This demo uses a scripted sample agent, not a model. Pass --agent codex to use your own codex.'
fi
echo 'api and the shop each have a failing test, and there is no project named ghost.'
printf '\n$ pct run %s\n' "'$message'"
code=0
report=$("$pct" run "$message") || code=$?
printf '\n%s\n\n' "$report"

# Exit code 8 means that some task did not succeed. A real agent may well repair the shop.
if [[ $code != 8 || $report != *'✅ api'* || ($agent == sample && $(grep -c '^✅' <<<"$report") != 1) ]]; then
  echo "The demo did not go as planned (exit code $code). \`bin/pct doctor\` checks the set-up." >&2
  exit 1
fi
printf '$ pct diff last --project api\n%s\n\n' "$("$pct" diff last --project api 2>/dev/null)"
echo 'pct exited with 8, because not every task succeeded. The scratch repositories are now removed.'

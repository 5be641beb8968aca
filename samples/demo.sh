#!/usr/bin/env bash
# Runs one message through the real pipeline, on scratch repositories and a private tmux server.
# Usage: samples/demo.sh [--agent codex]
set -euo pipefail

samples=$(CDPATH='' cd -P -- "$(dirname "$0")" && pwd)
case "$*" in
  '') agent=sample ;;
  '--agent codex' | --agent=codex) agent=codex ;;
  -h | --help) sed -n '2,3s/^# //p' "$0" && exit ;;
  *) echo "Usage: $0 [--agent codex]" >&2 && exit 1 ;;
esac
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
echo 'agents: {sample: {command: [bash, ../../sample-agent.sh]}}' >"$XDG_CONFIG_HOME/pct/config.yaml"
cp -R "$samples/projects" "$scratch/work"
chmod -R u+w "$scratch"
cd "$scratch/work"
mv shop 商城
for project in api 商城; do
  git -C "$project" init -q
  git -C "$project" add -A
  git -C "$project" -c user.name=demo -c user.email=demo@example.invalid -c commit.gpgsign=false commit -q --no-verify -m Start
done

if [ "$agent" = sample ]; then
  echo 'This demo uses a scripted sample agent, not a model. Pass --agent codex to use your own codex.'
fi
message='给 api 项目修复测试失败；给 ghost 项目删除旧代码；给商城项目：增加搜索'
echo 'api has a failing test, 商城 (a shop) is to get a search, and there is no project named ghost.'
printf '\n$ pct run --agent %s %s\n' "$agent" "'$message'"
code=0
report=$("$pct" run --agent "$agent" "$message") || code=$?
printf '\n%s\n\n' "$report"

# Exit code 8 means that some task did not succeed. Here it should be ghost's alone.
if [ "$code" != 8 ] || [ "$(grep -c '^❌' <<<"$report")" != 1 ]; then
  echo "The demo did not go as planned (exit code $code). \`bin/pct doctor\` checks the set-up." >&2
  exit 1
fi
echo 'pct exited with 8, because the task for ghost could not run. The scratch repositories are now removed.'

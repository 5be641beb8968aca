# shellcheck shell=sh
# Claude Code runs this for a command that it is about to refuse. With no answer, the refusal stands.
[ -n "${PCT_MOVE_WORKSPACE-}" ] || exit 0

answer() {
  printf '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": %s}}\n' "$1"
}

# Without a UTF-8 locale the JVM cannot name a Chinese file.
LC_ALL=C.UTF-8 "${PCT_MOVE_JAVA-}" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData \
  -cp "${PCT_MOVE_CLASSPATH-}" pct.agents.claude.MoveHook "$PCT_MOVE_WORKSPACE" >&2
case $? in
10) answer '{"behavior": "allow"}' ;;
11) answer '{"behavior": "deny", "message": "mv, git mv and cp -r are allowed inside the project, in a call that holds nothing else but mkdir. Name each path: no wildcards, variables, cd or links. Move a folder that holds a link in a call of its own. .git and protected settings such as .claude cannot be moved or replaced."}' ;;
esac

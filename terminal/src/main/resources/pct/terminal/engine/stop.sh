#!/usr/bin/env bash
# Ends every process of a job, and returns once they are gone.
# Usage: stop.sh JOB_FOLDER [SIGNAL]
# Given a signal, it only sends them that.

job=$1
PATH=$PATH:/usr/bin:/bin
export LC_ALL=C
umask 077
trap '' INT HUP
: >"$job/stop"
# The folder may be deleted meanwhile, and an empty mark would match every other job.
{ leader=$(<"$job/pid") mark=$(<"$job/id"); } 2>/dev/null
[[ -n $leader && -n $mark ]] || exit 0

# Prints "PID STATE PARENT SESSION" for every process, and "PID" for each that has the job's mark in its environment.
processes() {
  if [ -r /proc/self/stat ]; then
    cat /proc/[0-9]*/stat 2>/dev/null | sed -En 's/^([0-9]+) \(.*\) (.) ([0-9]+) [0-9]+ ([0-9]+) .*/\1 \2 \3 \4/p'
    grep -lsF "PCT_JOB=$mark" /proc/[0-9]*/environ | cut -d/ -f3
  else
    ps -A -o pid= -o stat= -o ppid= -o pgid=
    ps -A -E -ww -o pid= -o command= | awk -v mark="$mark" 'index($0, "PCT_JOB=" mark) { print $1 }'
  fi
}

# An agent's commands get process groups of their own, and daemons leave the session too. So a member is whatever is in
# the job's session, bears its mark, was a member a moment ago, or descends from any of these.
members=
find_members() {
  members=$(processes | awk -v leader="$leader" -v known="$members" '
    BEGIN { n = split(known, pids); for (i = 1; i <= n; i++) member[pids[i]] = 1 }
    NF == 1 { member[$1] = 1 }
    NF == 4 && $2 !~ /^Z/ { parent[$1] = $3; if ($4 == leader) member[$1] = 1 }
    END {
      for (pid in parent) {
        for (up = pid; up in parent && !(up in member) && up > 1; ) up = parent[up]
        if (up in member) printf "%s ", pid
      }
    }')
  [ -n "$members" ]
}

leader_lives() {
  find_members && [[ " $members" == *" $leader "* ]]
}

# Usage: signal NAME TWENTIETHS_OF_A_SECOND CONDITION. No event tells of the end of someone else's child.
signal() {
  local round
  # shellcheck disable=SC2086 # a list of pids
  kill "-$1" $members 2>/dev/null
  for ((round = 0; round < $2; round++)); do
    "$3" || return 0
    sleep 0.05
  done
}

if [ $# -gt 1 ]; then
  if find_members; then signal "$2" 0 find_members; fi
  exit 0
fi

# The client of an ACP agent cancels the turn, and the agent must live to hear it.
if [ -e "$job/winds-down" ] && leader_lives; then
  kill -INT "$leader" 2>/dev/null
  signal 0 130 leader_lives
fi
# SIGINT is the only signal on which every version of codex cleans up after itself.
if leader_lives; then signal INT 60 leader_lives; fi
[ -z "$members" ] || signal TERM 40 find_members
for _ in 1 2 3; do
  [ -z "$members" ] || signal KILL 20 find_members
done

#!/usr/bin/env bash
# Becomes the command of a job, with the environment and in the folder that its files give.
# Usage: env -i bash launch.sh JOB_FOLDER

pct_job=$1
umask 077
# stop.sh writes `stop` and then reads `pid`. With the opposite order here, one of the two always sees the other.
echo $$ >"$pct_job/pid"
[ ! -e "$pct_job/stop" ] || exit 130

pct_words=()
while IFS= read -r -d '' pct_word; do pct_words+=("$pct_word"); done <"$pct_job/command"
pct_variables=()
while IFS= read -r -d '' pct_word; do pct_variables+=("$pct_word"); done <"$pct_job/environment"
[ ! -e "$pct_job/input" ] || exec <"$pct_job/input"
PATH=$PATH:/usr/bin:/bin rm -f "$pct_job/environment" "$pct_job/input"

[ ! -e "$pct_job/events" ] || exec >>"$pct_job/events"
umask "${pct_words[0]}"
cd -- "${pct_words[1]}" || exit 126

# As arguments of env, the values would show in the process list.
set -- "${pct_words[@]:2}"
pct_others=()
for pct_word in "${pct_variables[@]}"; do
  case $pct_word in
    # bash lets no script set these.
    UID=* | EUID=* | PPID=*) set -- /usr/bin/env "$pct_word" "$@" ;;
    # An exported function would replace a command in pct's own scripts.
    BASH_FUNC_*) ;;
    *) export "${pct_word?}" || pct_others+=("$pct_word") ;;
  esac
done 2>/dev/null
# Nor can it export a name such as spring.profiles.active.
if [ ${#pct_others[@]} -gt 0 ] && pct_perl=$(PATH=$PATH:/usr/bin:/bin command -v perl); then
  # shellcheck disable=SC2016 # for perl
  PERL_BADLANG=0 exec "$pct_perl" -0 -e '
    open my $pairs, "<&=3";
    while (<$pairs>) { $ENV{$1} = $2 if /^(.+?)=(.*)\0/s }
    close $pairs;
    delete $ENV{PERL_BADLANG};
    exec {$ARGV[0]} @ARGV or warn "$ARGV[0]: $!\n";
    exit 127' -- "$@" 3< <(printf '%s\0' "${pct_others[@]}")
fi
exec "$@"

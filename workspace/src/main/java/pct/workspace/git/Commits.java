package pct.workspace.git;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.router.Intent;

/** Questions about one repository's commits. */
public record Commits(Git git, Path root) {
    /** What each ref names. */
    public static Map<String, String> refs(Git git, Path root) {
        return Git.text(git.run(root, "for-each-ref", "--format=%(objectname) %(refname)"))
                .lines()
                .map(line -> line.split(" ", 2))
                .collect(toMap(parts -> parts[1], parts -> parts[0]));
    }

    /** Those, oldest first, that HEAD and the branches have gained, and that none of the earlier refs held. */
    public List<String> between(Snapshot before, Snapshot after) {
        return reachable(
                tips(after),
                Stream.concat(before.head().stream(), before.refs().values().stream())
                        .toList());
    }

    /** Those, oldest first, that lead to one of the tips and to none of the others. Unknown ids are ignored. */
    public List<String> reachable(Collection<String> tips, Collection<String> others) {
        return tips.isEmpty() || others.containsAll(tips)
                ? List.of()
                : git.feed(root, range(tips, others), "rev-list", "--reverse", "--ignore-missing", "--stdin")
                        .lines()
                        .toList();
    }

    /** Those candidates that are among the known commits, or are what a rebase has made of one. */
    public List<String> matching(List<String> candidates, List<String> known) {
        if (known.containsAll(candidates) || candidates.containsAll(known)) {
            return candidates.stream().filter(known::contains).toList();
        }
        Map<String, String> stamps = git.feed(
                        root,
                        range(Stream.concat(candidates.stream(), known.stream()).toList(), List.of()),
                        "log",
                        "--no-walk",
                        "--ignore-missing",
                        "--no-show-signature",
                        "--format=%H %at %s",
                        "--stdin")
                .lines()
                .map(line -> line.split(" ", 2))
                .collect(toMap(parts -> parts[0], parts -> parts[1]));
        Set<String> knownStamps =
                known.stream().filter(stamps::containsKey).map(stamps::get).collect(toSet());
        return candidates.stream()
                .filter(id -> knownStamps.contains(stamps.get(id)))
                .toList();
    }

    /** The files in which one of these commits differs from all of its parents. */
    public Set<String> writtenBy(List<String> commits) {
        return commits.isEmpty()
                ? Set.of()
                : Git.entries(git.feed(
                                root,
                                range(commits, List.of()),
                                "diff-tree",
                                "--stdin",
                                "--root",
                                "-r",
                                "-c",
                                "-z",
                                "--name-only",
                                "--no-commit-id"))
                        .stream()
                        .map(Git::text)
                        .collect(toSet());
    }

    /** Whether a tip is this commit, or leads back to it. */
    public boolean leadsTo(String ancestor, String tip) {
        return reachable(List.of(ancestor), List.of(tip)).isEmpty();
    }

    public boolean isCheckedOut(String commit) {
        return leadsTo(commit, "HEAD");
    }

    /** Whether HEAD or any branch or tag leads back to a commit. */
    public boolean isOnSomeRef(String commit) {
        return git.run(
                        root,
                        "rev-list",
                        "-1",
                        "--ignore-missing",
                        commit,
                        "--not",
                        "HEAD",
                        "--branches",
                        "--remotes",
                        "--tags",
                        "--")
                .isEmpty();
    }

    /** Those of the commits that were made after a moment. What a merge or a rebase made of older ones is not new. */
    public List<String> newSince(RefState snapshot, List<String> commits) {
        if (commits.isEmpty()) {
            return commits;
        }
        List<String> old = Stream.concat(snapshot.head().stream(), snapshot.refs().values().stream())
                .toList();
        List<String> fresh = new ArrayList<>(
                git.feed(root, range(commits, old), "rev-list", "--no-merges", "--ignore-missing", "--stdin")
                        .lines()
                        .filter(commits::contains)
                        .toList());
        fresh.removeAll(matching(fresh, reachable(snapshot.head().stream().toList(), commits)));
        return fresh;
    }

    /** Whether it was a push, and no fetch, that last moved a remote-tracking branch such as {@code origin/main}. */
    public boolean wasPushed(String tracking) {
        return git.run(
                        root,
                        "log",
                        "--walk-reflogs",
                        "-1",
                        "--no-show-signature",
                        "--format=%gs",
                        "--ignore-missing",
                        "refs/remotes/" + tracking,
                        "--")
                .startsWith("update by push");
    }

    /** The remote that an instruction means: by its name or its host, else the one that {@code git push} would use. */
    public Optional<String> remoteFor(Optional<String> branch, Intent intent) {
        Map<String, String> config = git.config(root);
        List<String> remotes = git.remotes(root);
        Optional<String> usual = usualRemote(branch, config, remotes);
        if (intent.pushRemote().isEmpty()) {
            return intent.pushTo().filter(remotes::contains).or(() -> usual);
        }
        String named = intent.pushRemote().get();
        return intent.pushRemote()
                .filter(remotes::contains)
                .or(() -> Stream.concat(usual.stream(), remotes.stream())
                        .filter(name -> config.getOrDefault("remote." + name + ".url", "")
                                .matches(".*[@/]" + Pattern.quote(named) + "\\.[\\w.]+[:/].*"))
                        .findFirst());
    }

    private static Optional<String> usualRemote(
            Optional<String> branch, Map<String, String> config, List<String> remotes) {
        String section = "branch." + branch.orElse("");
        return Stream.of(section + ".pushremote", "remote.pushdefault", section + ".remote")
                .map(key -> config.getOrDefault(key, ""))
                .filter(remotes::contains)
                .findFirst()
                .or(() -> remotes.stream()
                        .filter(name -> name.equals("origin") || remotes.size() == 1)
                        .findFirst());
    }

    /** A remote's default branch, as this repository last heard of it. */
    public Optional<String> defaultBranchOf(String remote) {
        String prefix = "refs/remotes/" + remote + "/";
        return Optional.of(Git.text(git.run(root, "for-each-ref", "--format=%(symref)", prefix + "HEAD"))
                        .strip())
                .filter(ref -> ref.startsWith(prefix))
                .map(ref -> ref.substring(prefix.length()));
    }

    public static String range(Collection<String> tips, Collection<String> others) {
        return Stream.concat(tips.stream(), others.stream().map(id -> "^" + id))
                .map(id -> id + "\n")
                .collect(joining());
    }

    private static List<String> tips(Snapshot snapshot) {
        return Stream.concat(snapshot.head().stream(), snapshot.refsUnder("refs/heads/").values().stream())
                .toList();
    }
}

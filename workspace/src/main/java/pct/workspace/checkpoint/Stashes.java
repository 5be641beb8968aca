package pct.workspace.checkpoint;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pct.workspace.checkpoint.RepositoryState.Stash;
import pct.workspace.git.Git;

/** A repository's stashes, oldest first. git keeps them as the log of one ref. */
record Stashes(Repository repository) {
    static final String REF = "refs/stash";

    List<Stash> list() {
        List<Stash> stashes = new ArrayList<>();
        for (String entry : Git.entries(Git.text(
                repository.run("log", "--walk-reflogs", "-z", "--no-show-signature", "--format=%H %gs", REF, "--")))) {
            String[] fields = entry.split(" ", 2);
            stashes.add(0, new Stash(fields[0], fields[1]));
        }
        return stashes;
    }

    /** Takes back the step from {@code before} to {@code after}. What has been stashed or dropped since stays so. */
    static List<Stash> takeBack(List<Stash> now, List<Stash> before, List<Stash> after) {
        if (before.equals(after)) {
            return now;
        }
        return Stream.concat(
                        before.stream().filter(stash -> now.contains(stash) || !after.contains(stash)),
                        now.stream().filter(stash -> !before.contains(stash) && !after.contains(stash)))
                .distinct()
                .toList();
    }

    /** It adds entries before it drops any, so that a crash loses none. */
    void change(List<Stash> now, List<Stash> wanted) {
        if (wanted.isEmpty()) {
            repository.run("update-ref", "-d", REF);
            return;
        }
        int matched = 0;
        List<Integer> surplus = new ArrayList<>();
        for (int i = 0; i < now.size(); i++) {
            if (matched < wanted.size() && now.get(i).equals(wanted.get(matched))) {
                matched++;
            } else {
                surplus.add(i);
            }
        }
        for (Stash stash : wanted.subList(matched, wanted.size())) {
            String message = stash.message().isEmpty() ? stash.commit() : stash.message();
            repository.run("update-ref", "--create-reflog", "-m", message, REF, stash.commit());
        }
        int newest = list().size() - 1;
        surplus.forEach(
                i -> repository.run("reflog", "delete", "--updateref", "--rewrite", REF + "@{" + (newest - i) + "}"));
    }
}

package pct.executor.isolated;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import pct.checks.review.ConflictMarkers;
import pct.checks.review.Edit;
import pct.executor.step.Assignment;
import pct.router.Wish;
import pct.rules.Rules;
import pct.workspace.change.Change;
import pct.workspace.change.FileTree;
import pct.workspace.change.FileVersion;
import pct.workspace.change.ObjectStore;
import pct.workspace.copy.PrivateCopy;
import pct.workspace.git.Git;
import pct.workspace.git.RepoPath;
import pct.workspace.work.TaskWork;

/** A task's work as texts. A file that differs only because another branch was merged is not the agent's writing. */
record WorkspaceEdits(Assignment assignment, Rules rules, PrivateCopy copy, WorkspaceStart start, TaskWork work) {
    /** Large and binary files read as empty. */
    List<Edit> all() {
        Change change = own(work.change());
        Map<String, String> texts = change.isEmpty()
                ? Map.of()
                : copy.store()
                        .readAll(change.files().stream()
                                .flatMap(file -> Stream.concat(file.before().stream(), file.after().stream()))
                                .toList());
        return edits(change, version -> Optional.ofNullable(texts.get(version.id())));
    }

    /** The files that would ship with conflict markers, or whose conflicts were to be resolved. */
    List<RepoPath> conflicted() {
        boolean resolves = assignment.asks(Wish.RESOLVE_CONFLICTS);
        boolean commits = !start.destination().is(Destination.Kind.CHECKOUT);
        Change shipped = (resolves ? start.baseline().usersWork() : commits ? start.included() : Change.NONE)
                .then(work.change());
        Change marked = shipped.only(path -> ConflictMarkers.areIn(path.in(copy.folder())));
        return marked.isEmpty()
                ? List.of()
                : edits(own(marked), copy.store()::read).stream()
                        .filter(edit -> ConflictMarkers.areLeftBy(edit, assignment.instruction(rules)))
                        .map(edit -> RepoPath.of(edit.file()))
                        .toList();
    }

    private Change own(Change change) {
        ObjectStore store = copy.store();
        List<FileTree> merged = work.git().merged().stream()
                .map(name -> store.list(store.git().commit(store.root(), name)))
                .toList();
        return Change.of(change.files().stream()
                .filter(file ->
                        merged.stream().noneMatch(tree -> tree.get(file.path()).equals(file.after()))));
    }

    private static List<Edit> edits(Change change, Function<FileVersion, Optional<String>> content) {
        Function<FileVersion, String> text = version -> content.apply(version)
                .filter(raw -> raw.indexOf('\0') < 0)
                .map(Git::text)
                .orElse("");
        return change.files().stream()
                .map(file -> new Edit(
                        file.path().toString(),
                        file.before().map(text),
                        file.after().map(text)))
                .toList();
    }
}

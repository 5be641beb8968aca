package pct.workspace.work;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import pct.workspace.change.Change;
import pct.workspace.change.FileChange;
import pct.workspace.change.FileTree;
import pct.workspace.change.ObjectStore;
import pct.workspace.copy.Baseline;
import pct.workspace.copy.PrivateCopy;
import pct.workspace.copy.RepositoryView;
import pct.workspace.git.Commits;
import pct.workspace.git.Git;
import pct.workspace.git.RepoPath;

/** Reads the commits, tags and submodules of a workspace after a turn. */
record GitWorkReader(PrivateCopy copy, Baseline baseline, Git git) {
    /** {@code carried} is from an earlier pass, and comes before what this workspace holds. */
    GitWork read(Optional<RepositoryView> view, FileTree index, FileTree start, Change change, GitWork carried) {
        Optional<String> head =
                view.flatMap(RepositoryView::head).filter(id -> !baseline.head().equals(Optional.of(id)));
        Optional<String> branch = view.flatMap(RepositoryView::branch);
        Map<String, String> refs = view.map(RepositoryView::refs).orElse(baseline.refs());
        head.ifPresent(id -> view.orElseThrow().fetch(id, baseline.knownCommits()));
        List<GitWork.Draft> drafts =
                head.map(id -> drafts(id, refs, start, change)).orElse(List.of());
        Commits commits = new Commits(copy.store().git(), copy.root());
        List<String> tip = head.stream().toList();
        List<String> base = baseline.head().stream().toList();
        boolean tookInOthers = commits.reachable(tip, base).size() > drafts.size();
        List<GitWork.Tag> tags = view.map(it -> tags(it, refs)).orElse(List.of());
        Map<RepoPath, String> submodules = new TreeMap<>(carried.submodules());
        submodules.putAll(movedSubmodules());
        return new GitWork(
                head,
                branch.filter(name ->
                                carried.branch().isEmpty() || !baseline.branch().equals(branch))
                        .or(carried::branch),
                Stream.concat(carried.drafts().stream(), drafts.stream()).toList(),
                tookInOthers ? takenIn(commits, tip, drafts) : List.of(),
                head.isPresent() && !commits.reachable(base, tip).isEmpty(),
                otherBranches(refs, branch, head),
                tags,
                submodules,
                change.paths().contains(RepoPath.of(".gitmodules"))
                        && !index.submodules()
                                .equals(copy.store().list(baseline.head()).submodules()));
    }

    /** Commits that the agent has fetched are not its own. */
    private List<GitWork.Draft> drafts(String head, Map<String, String> refs, FileTree start, Change change) {
        ObjectStore store = copy.store();
        List<String> others = Stream.concat(
                        baseline.knownCommits().stream(),
                        refs.entrySet().stream()
                                .filter(ref -> ref.getKey().startsWith("refs/remotes/"))
                                .map(Map.Entry::getValue))
                .toList();
        String log = store.git()
                .feed(
                        store.root(),
                        Commits.range(List.of(head), others),
                        "log",
                        "-z",
                        "--reverse",
                        "--topo-order",
                        "--ignore-missing",
                        "--no-show-signature",
                        "--encoding=UTF-8",
                        "--date=raw",
                        "--format=%H%n%P%n%an%n%ae%n%ad%n%B",
                        "--stdin");
        Set<RepoPath> paths = change.paths();
        return Git.entries(Git.text(log)).stream()
                .map(entry -> {
                    String[] fields = entry.split("\n", 6);
                    List<String> parents = fields[1].isEmpty() ? List.of() : List.of(fields[1].split(" "));
                    Change files = Change.of(
                            store.diff(parents.stream().findFirst(), fields[0]).only(paths::contains).files().stream()
                                    .map(file -> new FileChange(file.path(), start.get(file.path()), file.after())));
                    return new GitWork.Draft(
                            fields[0], parents, List.of(fields[2], fields[3], fields[4]), fields[5], files);
                })
                .toList();
    }

    private List<String> takenIn(Commits commits, List<String> tip, List<GitWork.Draft> drafts) {
        List<String> old =
                new ArrayList<>(commits.reachable(tip, baseline.head().stream().toList()));
        drafts.forEach(draft -> old.remove(draft.id()));
        String newest = old.get(old.size() - 1);
        List<String> names = git
                .answer(
                        copy.root(),
                        "for-each-ref",
                        "--format=%(refname:short)",
                        "--contains",
                        newest,
                        "refs/heads",
                        "refs/remotes")
                .stream()
                .flatMap(String::lines)
                .toList();
        return names.isEmpty() ? List.of(newest.substring(0, 7)) : names;
    }

    private List<String> otherBranches(Map<String, String> refs, Optional<String> current, Optional<String> head) {
        Set<String> harmless =
                Stream.concat(baseline.head().stream(), head.stream()).collect(toSet());
        return Stream.concat(refs.keySet().stream(), baseline.refs().keySet().stream())
                .distinct()
                .filter(ref -> ref.startsWith("refs/heads/")
                        && !Objects.equals(refs.get(ref), baseline.refs().get(ref)))
                .filter(ref -> baseline.refs().containsKey(ref) || !harmless.contains(refs.get(ref)))
                .map(ref -> ref.substring("refs/heads/".length()))
                .filter(name ->
                        !current.equals(Optional.of(name)) && !baseline.branch().equals(Optional.of(name)))
                .sorted()
                .toList();
    }

    private List<GitWork.Tag> tags(RepositoryView view, Map<String, String> refs) {
        return refs.keySet().stream()
                .filter(ref -> ref.startsWith("refs/tags/") && !baseline.refs().containsKey(ref))
                .sorted()
                .flatMap(ref -> view.git().commit(view.folder(), ref).stream()
                        .map(commit -> new GitWork.Tag(
                                ref.substring("refs/tags/".length()),
                                commit,
                                commit.equals(refs.get(ref))
                                        ? Optional.empty()
                                        : view.git()
                                                .answer(view.folder(), "for-each-ref", "--format=%(contents)", ref))))
                .toList();
    }

    /** A commit that the agent made in a submodule is no move: its edits are part of the change. */
    private Map<RepoPath, String> movedSubmodules() {
        Map<RepoPath, String> moved = new TreeMap<>();
        baseline.nested()
                .forEach((path, before) -> copy.view(path)
                        .ifPresent(view -> view.head()
                                .filter(not(before::equals))
                                .ifPresent(head -> {
                                    Collection<String> known = Commits.refs(git, path.in(copy.root()))
                                            .values();
                                    List<String> published = Stream.concat(
                                                    known.stream(),
                                                    view.refs().entrySet().stream()
                                                            .filter(ref -> !ref.getKey()
                                                                    .startsWith("refs/heads/"))
                                                            .map(Map.Entry::getValue))
                                            .toList();
                                    if (new Commits(view.git(), view.folder())
                                            .reachable(List.of(head), published)
                                            .isEmpty()) {
                                        view.fetch(head, known);
                                        moved.put(path, head);
                                    }
                                })));
        return moved;
    }
}

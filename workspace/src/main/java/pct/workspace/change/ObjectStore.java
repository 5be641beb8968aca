package pct.workspace.change;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pct.system.process.ShellWords;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.workspace.git.Commits;
import pct.workspace.git.Git;
import pct.workspace.git.GitFolders;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;

/**
 * Git objects in a folder of pct's own, from which the repository's can be read too. Every command runs with the
 * settings of the user's repository, also on another folder's files, so none that an agent wrote is ever obeyed.
 */
public final class ObjectStore {
    private static final List<String> SETTINGS = List.of(
            "core.sparseCheckout=false",
            "index.sparse=false",
            "core.safecrlf=false",
            "core.untrackedCache=false",
            "core.ignoreStat=false");

    private static final int CACHED_TREES = 4;
    private static final long BATCH_BYTES = 32 << 20;
    private static final long BATCH_FILE_BYTES = 1 << 20;

    private final Git git;
    private final Path root;
    private final Path folder;
    private final Map<String, FileTree> listed = new ConcurrentHashMap<>();
    private @Nullable List<String> filters;

    /** {@code root} is the user's checkout. The objects go into a subfolder of {@code folder}. */
    public ObjectStore(Git git, Path root, Path folder) {
        this.root = root;
        this.folder = folder;
        this.git = git.writingObjectsTo(objects(), root).setting(SETTINGS);
    }

    public Git git() {
        return git;
    }

    public Path root() {
        return root;
    }

    /** For files that are needed only for a moment. */
    public Path scratch() {
        return folder;
    }

    public Path objects() {
        return objectsIn(folder);
    }

    public static Path objectsIn(Path folder) {
        return folder.resolve("objects");
    }

    /** Lets it read another folder of objects. */
    public void borrow(Path others) {
        if (Files.isDirectory(others)) {
            Git.lend(others, objects());
        }
    }

    /** The files of a commit or tree, given by its id; none before the first commit. The caller must not change them. */
    public FileTree list(Optional<String> commit) {
        if (listed.size() > CACHED_TREES) {
            listed.clear();
        }
        return commit.map(id -> listed.computeIfAbsent(
                        id, key -> parse(git.run(root, "ls-tree", "-r", "-z", "--full-tree", id), 2)))
                .orElseGet(FileTree::empty);
    }

    /** The entries of an index that are not in conflict. */
    public static FileTree listIndex(Git git, Path root) {
        return parse(git.run(root, "ls-files", "--stage", "-z"), 1);
    }

    /**
     * The versions that git would commit of those paths that are files in a folder.
     *
     * @param known their last versions, which decide on line endings and, on some file systems, on modes
     * @param storeUpTo the content of a larger file is not kept
     */
    public FileTree hash(Path workTree, Collection<RepoPath> paths, FileTree known, long storeUpTo) {
        Map<Boolean, List<RepoPath>> byStoring = LocalFiles.filesAmong(workTree, paths).stream()
                .filter(path -> Files.isReadable(path.in(workTree)) || Files.isSymbolicLink(path.in(workTree)))
                .collect(groupingBy(path -> LocalFiles.attributes(path.in(workTree))
                        .filter(facts -> facts.size() <= storeUpTo)
                        .isPresent()));
        if (byStoring.isEmpty()) {
            return FileTree.empty();
        }
        return withIndex(on(workTree), index -> {
            edit(
                    index,
                    workTree,
                    FileTree.empty()
                            .changeTo(
                                    known,
                                    byStoring.values().stream()
                                            .flatMap(List::stream)
                                            .toList()));
            byStoring.forEach((store, files) -> index.feed(
                    workTree,
                    RepoPath.format(files),
                    "update-index",
                    "--add",
                    "--remove",
                    "--replace",
                    store ? "-q" : "--info-only",
                    "-z",
                    "--stdin"));
            return listIndex(index, workTree);
        });
    }

    /** Writes the files that a change leaves into a folder, as a checkout in {@code workTree} would write them. */
    public void checkOut(Change change, Path workTree, Path into) {
        if (change.files().stream().anyMatch(file -> file.after().isPresent())) {
            withIndex(on(workTree), index -> {
                edit(index, workTree, change);
                return index.run(
                        workTree,
                        "checkout-index",
                        "--all",
                        "--force",
                        "--prefix=" + (into.equals(workTree) ? "" : into + "/"));
            });
        }
    }

    /** The tree of a commit, or an empty one, with a change's files as the change leaves them. */
    public String tree(Optional<String> base, Change change) {
        return withIndex(git, index -> {
            base.ifPresent(id -> index.run(root, "read-tree", id));
            edit(index, root, change);
            return index.run(root, "write-tree", "--missing-ok").strip();
        });
    }

    /** Puts a change into the index that this git works on. */
    public static void edit(Git index, Path workTree, Change change) {
        // Removals go first, because a file may take a folder's name.
        String lines = change.files().stream()
                .sorted(Comparator.comparing(file -> file.after().isPresent()))
                .map(file -> file.after()
                                .map(version -> version.mode() + " " + version.id())
                                .orElseGet(
                                        () -> "0 " + file.before().orElseThrow().id())
                        + "\t" + file.path().raw() + "\0")
                .collect(joining());
        if (!lines.isEmpty()) {
            index.feed(workTree, lines, "update-index", "-z", "--index-info");
        }
    }

    /** The difference between two commits or trees. */
    public Change diff(Optional<String> from, String to) {
        List<String> entries = Git.entries(git.run(
                root, "diff-tree", "-r", "-z", "--no-renames", from.orElseGet(() -> tree(from, Change.NONE)), to));
        return Change.of(IntStream.range(0, entries.size() / 2).mapToObj(i -> {
            String[] fields = entries.get(2 * i).substring(1).split(" ", -1);
            return new FileChange(
                    new RepoPath(entries.get(2 * i + 1)),
                    FileVersion.of(fields[0], fields[2]),
                    FileVersion.of(fields[1], fields[3]));
        }));
    }

    /** A plain file's content, one character for each byte. Absent if it is missing or over {@link TextMerge#MAX_BYTES}. */
    public Optional<String> read(FileVersion version) {
        return Optional.of(version)
                .filter(FileVersion::isPlainFile)
                .flatMap(file -> git.answer(root, "cat-file", "-s", file.id()))
                .filter(size -> Long.parseLong(size) <= TextMerge.MAX_BYTES)
                .map(size -> git.run(root, "cat-file", "blob", version.id()));
    }

    /** The contents of many small plain files at once, by their ids. Those that would take too much memory are left out. */
    public Map<String, String> readAll(Collection<FileVersion> versions) {
        List<String> wanted = new ArrayList<>();
        long left = BATCH_BYTES;
        String ids = Commits.range(
                versions.stream()
                        .filter(FileVersion::isPlainFile)
                        .map(FileVersion::id)
                        .distinct()
                        .toList(),
                List.of());
        for (String[] fields : git.feed(root, ids, "cat-file", "--batch-check")
                .lines()
                .map(line -> line.split(" ", -1))
                .toList()) {
            if (fields.length == 3 && Long.parseLong(fields[2]) <= Math.min(left, BATCH_FILE_BYTES)) {
                wanted.add(fields[0]);
                left -= Long.parseLong(fields[2]);
            }
        }
        String output = git.feed(root, Commits.range(wanted, List.of()), "cat-file", "--batch");
        Map<String, String> texts = new HashMap<>();
        int at = 0;
        for (String id : wanted) {
            int start = output.indexOf('\n', at) + 1;
            at = start + Integer.parseInt(output.substring(output.lastIndexOf(' ', start - 1) + 1, start - 1)) + 1;
            texts.put(id, output.substring(start, at - 1));
        }
        return texts;
    }

    public String write(String raw) {
        return git.feed(root, raw, "hash-object", "-w", "--no-filters", "--stdin")
                .strip();
    }

    /** Those of the objects that it can read. */
    public Set<String> present(Collection<String> ids) {
        return ids.isEmpty()
                ? Set.of()
                : git.feed(root, Commits.range(ids, List.of()), "cat-file", "--batch-check")
                        .lines()
                        .filter(line -> !line.endsWith(" missing"))
                        .map(line -> line.substring(0, line.indexOf(' ')))
                        .collect(toSet());
    }

    /** Writes these objects, and all that they lead to and the others do not, as a pack in a folder, and flushes it. */
    public void pack(Collection<String> ids, Collection<String> others, Path packs) {
        if (ids.isEmpty()) {
            return;
        }
        // git renames the pack from inside its own objects, so it cannot write to another file system.
        Path drafts = PrivateFiles.folder(folder.resolve("packs"));
        git.pack(root, ids, others, drafts.resolve("pack"));
        for (Path file : PrivateFiles.list(drafts)) {
            Path kept = PrivateFiles.folder(packs).resolve(file.getFileName());
            PrivateFiles.delete(kept);
            PrivateFiles.copy(file, kept);
            PrivateFiles.flush(kept);
            PrivateFiles.flush(packs);
        }
        PrivateFiles.delete(drafts);
    }

    /** Git with the user's repository and another folder's files. */
    public Git on(Path workTree) {
        if (filters == null) {
            // A filter may be a script in the project, and must then be the user's version of it.
            filters = git.config(root).entrySet().stream()
                    .filter(setting -> setting.getKey().matches("filter\\..+\\.(clean|smudge|process)")
                            && !setting.getValue().isBlank())
                    .map(setting -> setting.getKey() + "=cd "
                            + ShellWords.quote(root.toString()).replace("%", "%%") + " && " + setting.getValue())
                    .toList();
        }
        return git.setting(filters)
                .with(Map.of("GIT_DIR", GitFolders.of(root).own().toString(), "GIT_WORK_TREE", workTree.toString()));
    }

    private <T> T withIndex(Git base, Function<Git, T> work) {
        Path index = folder.resolve("index-" + Ids.random());
        try {
            return work.apply(base.with(Map.of("GIT_INDEX_FILE", index.toString())));
        } finally {
            PrivateFiles.delete(index);
        }
    }

    /** Each entry is some fields, of which the mode is the first, then a tab and the path. */
    private static FileTree parse(String output, int idField) {
        FileTree tree = FileTree.empty();
        for (String entry : Git.entries(output)) {
            int tab = entry.indexOf('\t');
            String[] fields = entry.substring(0, tab).split(" ", -1);
            if (idField == 2 || fields[2].equals("0")) {
                tree.files().put(new RepoPath(entry.substring(tab + 1)), new FileVersion(fields[0], fields[idField]));
            }
        }
        return tree;
    }
}

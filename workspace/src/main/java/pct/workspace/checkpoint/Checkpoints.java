package pct.workspace.checkpoint;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pct.rules.error.ErrorKind;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.workspace.apply.ContentStore;
import pct.workspace.apply.StoredFile;
import pct.workspace.change.TextMerge;
import pct.workspace.checkpoint.Difference.ChangedFile;
import pct.workspace.checkpoint.Difference.Kind;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;
import pct.workspace.project.RoutingLog;
import pct.workspace.work.FolderKinds;

/** Makes checkpoints of one project, and compares it with them. It writes nothing to the project. */
public record Checkpoints(Git git, Path root, StateHome home, ContentStore contents) {
    private static final int NAMED_FILES = 3;

    /**
     * Everything that the result names is on the disk when this returns.
     *
     * @param folder for this checkpoint alone
     * @throws PctException if a file is unreadable, or the disk has too little room
     */
    public Checkpoint save(FolderKinds kinds, Path folder) {
        PrivateFiles.delete(folder);
        ProjectScan scan = new ProjectScan(git, root, Optional.of(kinds), ownFiles(), path -> true);
        Map<RepoPath, Optional<StoredFile>> files = new HashMap<>();
        Stream.of(scan.changed, scan.ignoredFiles, scan.pointers)
                .flatMap(Set::stream)
                .forEach(path -> files.put(path, Optional.empty()));
        List<RepoPath> present = LocalFiles.filesAmong(root, files.keySet());
        requireReadable(
                Stream.concat(scan.unreadableFolders.stream(), present.stream().filter(this::isUnreadable)));
        requireRoom(present, PrivateFiles.folder(folder));
        present.forEach(path -> files.put(path, unlessGone(path, contents::save)));
        List<SavedRepository> repositories = new ArrayList<>();
        scan.repositories.forEach((repository, status) -> repositories.add(SavedRepository.save(
                repository, repository.read(contents), status.stagedBlobs(), List.of(), contents, folder)));
        StoredFile list = FileList.save(files, contents, folder);
        contents.flush();
        List<RepoPath> unsaved = Stream.of(scan.unsaved, scan.skippedRepositories, ownFiles())
                .flatMap(Set::stream)
                .sorted()
                .toList();
        return new Checkpoint(list, List.copyOf(scan.ignored), unsaved, repositories, false);
    }

    /**
     * What has changed since a checkpoint. Unreadable files are left out.
     *
     * @param kinds absent to leave out the ignored files that are new
     */
    public Difference since(Checkpoint checkpoint, Optional<FolderKinds> kinds) {
        Set<RepoPath> unsaved = new HashSet<>(checkpoint.unsaved());
        unsaved.addAll(ownFiles());
        Set<RepoPath> known = checkpoint.repositories().stream()
                .map(saved -> saved.state().folder())
                .collect(Collectors.toSet());
        ProjectScan scan = new ProjectScan(git, root, kinds, unsaved, known::contains);
        Map<RepoPath, Optional<StoredFile>> listed = FileList.read(checkpoint.files(), contents);
        Set<RepoPath> paths = new TreeSet<>(scan.changed);
        paths.addAll(scan.ignoredFiles);
        List<RepositoryState> states = new ArrayList<>();
        for (SavedRepository saved : checkpoint.repositories()) {
            Repository.of(git, root, saved.state()).ifPresent(repository -> {
                RepositoryState now = repository.read(contents);
                // To a checkpoint that knows no tags, all would seem new.
                states.add(checkpoint.partial() ? now.withoutTags() : now);
                committedChanges(saved, repository, now)
                        .forEach(path -> paths.add(now.folder().resolve(path)));
            });
        }
        paths.removeIf(path -> path.isWithin(unsaved));
        paths.addAll(listed.keySet());
        paths.removeIf(path -> path.isWithin(scan.unreadableFolders) || isUnreadable(path));

        Set<RepoPath> present = Set.copyOf(LocalFiles.filesAmong(root, paths));
        Set<RepoPath> onceIgnored = Set.copyOf(checkpoint.ignored());
        List<ChangedFile> files = new ArrayList<>();
        for (RepoPath path : paths) {
            boolean ignored =
                    scan.ignoredFiles.contains(path) || (listed.containsKey(path) && path.isWithin(onceIgnored));
            // The copy serves only to merge later edits.
            boolean worthACopy = !ignored && sizeOf(path) <= TextMerge.MAX_BYTES;
            Optional<StoredFile> state = present.contains(path)
                    ? unlessGone(path, worthACopy ? contents::save : contents::look)
                    : Optional.empty();
            if (!state.equals(listed.get(path))) {
                boolean byProduct =
                        kinds.filter(rules -> !rules.isHandwritten(path)).isPresent();
                files.add(new ChangedFile(
                        path, state, !ignored ? Kind.NOT_IGNORED : byProduct ? Kind.BY_PRODUCT : Kind.IGNORED));
            }
        }
        contents.flush();
        return new Difference(files, states, List.copyOf(scan.skippedRepositories));
    }

    /** The paths in which the commit that is checked out differs from the saved one. */
    private static List<RepoPath> committedChanges(SavedRepository saved, Repository repository, RepositoryState now) {
        Optional<String> then = saved.state().head().commit();
        Optional<String> shown = now.head().commit().filter(any -> repository.hasWorkTree());
        if (then.equals(shown)) {
            return List.of();
        }
        Git reader = saved.readableIn(repository);
        Path folder = repository.workTree();
        return RepoPath.parse(
                then.isPresent() && shown.isPresent()
                        ? reader.run(
                                folder, "diff-tree", "-r", "-z", "--name-only", "--no-renames", then.get(), shown.get())
                        : reader.run(
                                folder,
                                "ls-tree",
                                "-r",
                                "-z",
                                "--name-only",
                                then.or(() -> shown).orElseThrow()));
    }

    private Set<RepoPath> ownFiles() {
        Set<RepoPath> own = new HashSet<>(Set.of(RepoPath.of(".pct-state.json"), RepoPath.of(RoutingLog.FILE)));
        try {
            Path state = home.root().toRealPath();
            if (state.startsWith(root) && !state.equals(root)) {
                own.add(RepoPath.relative(root, state));
            }
        } catch (IOException e) {
            throw FileAction.OPEN.failure(home.root(), e);
        }
        return own;
    }

    /** A running program may remove its temporary files at any time. */
    private Optional<StoredFile> unlessGone(RepoPath path, Function<Path, Optional<StoredFile>> read) {
        try {
            return read.apply(path.in(root));
        } catch (PctException failure) {
            if (LocalFiles.exists(path.in(root))) {
                throw failure;
            }
            return Optional.empty();
        }
    }

    private boolean isUnreadable(RepoPath path) {
        return !Files.isReadable(path.in(root)) && Files.isRegularFile(path.in(root), LinkOption.NOFOLLOW_LINKS);
    }

    private static void requireReadable(Stream<RepoPath> unreadable) {
        String names = unreadable.sorted().map(RepoPath::toString).collect(Collectors.joining(", "));
        if (!names.isEmpty()) {
            throw PctException.of(ErrorKind.STORAGE, "undo.unreadable", Lines.oneLine(names));
        }
    }

    private void requireRoom(List<RepoPath> files, Path folder) {
        long free = folder.toFile().getUsableSpace();
        if (files.stream().mapToLong(this::sizeOf).sum() <= free) {
            return;
        }
        List<RepoPath> due = files.stream()
                .filter(path -> !contents.hasCopyOf(path.in(root)))
                .sorted(Comparator.comparingLong(this::sizeOf).reversed())
                .toList();
        long needed = due.stream().mapToLong(this::sizeOf).sum();
        if (needed > free) {
            String largest =
                    due.stream().limit(NAMED_FILES).map(RepoPath::toString).collect(Collectors.joining(", "));
            throw PctException.of(
                    ErrorKind.STORAGE,
                    "undo.noRoom",
                    (needed >> 20) + 1,
                    free >> 20,
                    home.root(),
                    Lines.oneLine(largest));
        }
    }

    private long sizeOf(RepoPath path) {
        return LocalFiles.attributes(path.in(root))
                .map(PosixFileAttributes::size)
                .orElse(0L);
    }
}

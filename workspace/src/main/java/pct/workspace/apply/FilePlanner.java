package pct.workspace.apply;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import pct.workspace.apply.CheckoutUpdate.FileUpdate;
import pct.workspace.change.Change;
import pct.workspace.change.FileChange;
import pct.workspace.change.FileTree;
import pct.workspace.change.FileVersion;
import pct.workspace.change.Merger;
import pct.workspace.change.ObjectStore;
import pct.workspace.change.TextMerge;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;

/** Works out what the checkout's files are to become, and saves both states. It writes none of them. */
public record FilePlanner(Git git, Path root, ContentStore contents, Path scratch) {
    /** {@code merged} are the files that someone else has edited too. */
    public record Plan(List<FileUpdate> files, List<RepoPath> merged, List<RepoPath> conflicts) {}

    /** Merges a task's change with whatever the user has done since it began. */
    public Plan plan(Change change, ObjectStore store) {
        // Saved first, so that an edit from now on makes a file differ from its saved state, and is noticed.
        Map<RepoPath, StoredFile> before = new HashMap<>();
        LocalFiles.filesAmong(root, change.paths())
                .forEach(path -> contents.save(path.in(root)).ifPresent(saved -> before.put(path, saved)));
        FileTree known = FileTree.empty().with(change.reversed());
        FileTree now = store.hash(root, change.paths(), known, TextMerge.MAX_BYTES);
        Merger.Result carried = new Merger(store).carry(change, now, TextMerge.Mode.STRICT);
        Path staged = scratch.resolve("staged");
        LocalFiles.remove(staged);
        store.checkOut(carried.change(), root, staged);
        List<FileUpdate> files = carried.change().files().stream()
                .map(file -> new FileUpdate(
                        file.path(),
                        Optional.ofNullable(before.get(file.path())),
                        file.after()
                                .flatMap(version -> saveLike(
                                        file, file.path().in(staged), Optional.ofNullable(before.get(file.path()))))))
                .toList();
        return finish(
                files, List.copyOf(known.changeTo(now, carried.change().paths()).paths()), carried.conflicts());
    }

    /**
     * Fits planned updates to the files as they are now. One that has been applied is left out, and one whose file has
     * been edited since is merged with that edit. Several updates of one file take effect in their order.
     *
     * @param force whether a conflict is settled by replacing the file, which is saved
     */
    public Plan adjust(List<FileUpdate> planned, boolean force) {
        Set<RepoPath> present = Set.copyOf(LocalFiles.filesAmong(
                root, planned.stream().map(FileUpdate::path).toList()));
        Map<RepoPath, FileUpdate> net = new LinkedHashMap<>();
        Set<RepoPath> merged = new TreeSet<>();
        Set<RepoPath> conflicts = new TreeSet<>();
        for (FileUpdate file : planned) {
            FileUpdate soFar = net.computeIfAbsent(file.path(), path -> {
                Optional<StoredFile> found = present.contains(path) ? contents.save(path.in(root)) : Optional.empty();
                return new FileUpdate(path, found, found);
            });
            Optional<StoredFile> now = soFar.after();
            Optional<StoredFile> next = file.after();
            if (!now.equals(file.before()) && same(now, file.after())) {
                continue;
            }
            if (same(now, file.before())) {
                next = next.map(after ->
                        now.map(found -> withPermissions(after, file, found)).orElse(after));
            } else {
                Optional<StoredFile> both = now.flatMap(edited -> merge(file, edited));
                if (both.isPresent()) {
                    next = both;
                    merged.add(file.path());
                } else if (!force) {
                    conflicts.add(file.path());
                }
            }
            net.put(file.path(), new FileUpdate(file.path(), soFar.before(), next));
        }
        List<FileUpdate> files = net.values().stream()
                .filter(file -> !file.before().equals(file.after()) && !conflicts.contains(file.path()))
                .toList();
        files.forEach(file -> file.after().ifPresent(after -> contents.requireIntact(file.path(), after)));
        return finish(
                files,
                files.stream().map(FileUpdate::path).filter(merged::contains).toList(),
                List.copyOf(conflicts));
    }

    /** Permissions that someone has changed stay, unless the update changes whether the file is a link or executable. */
    private static StoredFile withPermissions(StoredFile content, FileUpdate file, StoredFile now) {
        StoredFile before = file.before().orElseThrow();
        StoredFile after = file.after().orElseThrow();
        boolean keep = !now.permissions().equals(before.permissions())
                && before.executable().equals(after.executable());
        return new StoredFile(content.digest(), (keep ? now : after).permissions());
    }

    static boolean same(Optional<StoredFile> one, Optional<StoredFile> other) {
        return one.isEmpty() ? other.isEmpty() : other.filter(one.get()::sameAs).isPresent();
    }

    private Plan finish(List<FileUpdate> files, List<RepoPath> merged, List<RepoPath> conflicts) {
        contents.flush();
        Set<RepoPath> removed = files.stream()
                .filter(file -> file.after().isEmpty())
                .map(FileUpdate::path)
                .collect(toSet());
        Stream<RepoPath> blocked = files.stream()
                .filter(file -> file.after().isPresent() && isInTheWay(file, removed))
                .map(FileUpdate::path);
        return new Plan(
                files,
                merged,
                Stream.concat(conflicts.stream(), blocked).distinct().sorted().toList());
    }

    /** Whether something that is to stay has the file's name, or the name of a folder above it. */
    private boolean isInTheWay(FileUpdate file, Set<RepoPath> removed) {
        List<RepoPath> above = file.path().parent().upwards().toList();
        return above.stream().noneMatch(removed::contains)
                && (above.stream()
                                .anyMatch(folder ->
                                        LocalFiles.exists(folder.in(root)) && !LocalFiles.isFolder(folder.in(root)))
                        || (file.before().isEmpty() && holdsOthers(file.path().in(root), removed)));
    }

    private boolean holdsOthers(Path path, Set<RepoPath> removed) {
        return LocalFiles.isFolder(path)
                ? LocalFiles.list(path).stream().anyMatch(child -> holdsOthers(child, removed))
                : LocalFiles.exists(path) && !removed.contains(RepoPath.relative(root, path));
    }

    private Optional<StoredFile> merge(FileUpdate file, StoredFile now) {
        file.after().ifPresent(after -> contents.requireIntact(file.path(), after));
        return file.before()
                .filter(contents::isIntact)
                .flatMap(this::textOf)
                .flatMap(base -> textOf(now)
                        .flatMap(ours -> file.after()
                                .flatMap(this::textOf)
                                .flatMap(theirs ->
                                        new TextMerge(git, scratch).merge(base, ours, theirs, TextMerge.Mode.STRICT))))
                .flatMap(text -> contents.save(LocalFiles.writeRaw(scratch.resolve("merged"), text)))
                .map(saved -> withPermissions(saved, file, now));
    }

    /** An existing file keeps its permissions, and the line endings that git would have converted. */
    private Optional<StoredFile> saveLike(FileChange file, Path staged, Optional<StoredFile> existing) {
        boolean plain = file.after().filter(FileVersion::isPlainFile).isPresent();
        if (plain
                && existing.flatMap(this::textOf)
                        .filter(FilePlanner::hasOnlyCrLf)
                        .isPresent()
                && staged.toFile().length() <= TextMerge.MAX_BYTES
                && git.answer(
                                root,
                                "hash-object",
                                "--no-filters",
                                "--",
                                contents.copyOf(existing.get()).toString())
                        .filter(raw -> !raw.equals(file.before().orElseThrow().id()))
                        .isPresent()) {
            LocalFiles.writeRaw(staged, LocalFiles.readRaw(staged).replaceAll("\r?\n", "\r\n"));
        }
        boolean sameMode =
                file.before().map(FileVersion::mode).equals(file.after().map(FileVersion::mode));
        StoredFile saved = contents.save(staged).orElseThrow();
        return Optional.of(existing.filter(old -> sameMode)
                .map(old -> new StoredFile(saved.digest(), old.permissions()))
                .orElse(saved));
    }

    private static boolean hasOnlyCrLf(String text) {
        return text.contains("\r\n")
                && text.indexOf('\0') < 0
                && !text.replace("\r\n", "").contains("\n");
    }

    private Optional<String> textOf(StoredFile stored) {
        return Optional.of(contents.copyOf(stored))
                .filter(copy ->
                        stored.permissions().isPresent() && copy.toFile().length() <= TextMerge.MAX_BYTES)
                .map(LocalFiles::readRaw);
    }
}

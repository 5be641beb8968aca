package pct.workspace.change;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import pct.workspace.git.RepoPath;

/** Carries a change over to files that may have changed since it was made. It writes no file of the project. */
public record Merger(ObjectStore store) {
    /** A shorter line, such as a bracket, is nobody's own. */
    private static final int DISTINCTIVE_CHARS = 8;

    /** So short a file, such as an empty object, is equal to another by chance. */
    private static final int TRIVIAL_CHARS = 2;

    /** {@code change} starts from the files that it was carried to, and leaves out the conflicts. */
    public record Result(Change change, List<RepoPath> conflicts) {}

    public Result carry(Change change, FileTree onto, TextMerge.Mode mode) {
        List<FileChange> carried = new ArrayList<>();
        Set<RepoPath> conflicts = new TreeSet<>();
        for (FileChange file : change.files()) {
            carry(file, onto.get(file.path()), mode).ifPresentOrElse(carried::add, () -> conflicts.add(file.path()));
        }
        Change result = Change.of(carried.stream());
        FileTree after = onto.with(result);
        result.paths().stream()
                .filter(path -> after.has(path) && after.clashes(path))
                .forEach(conflicts::add);
        return new Result(result.only(not(conflicts::contains)), List.copyOf(conflicts));
    }

    /**
     * Carries a change that was made on top of the user's uncommitted work to a commit that lacks that work. Whatever
     * would take some of that work along is a conflict, also if it has been moved or copied there.
     */
    public Result separate(Change change, FileTree commit, Change usersWork) {
        Result merged = carry(change, commit, TextMerge.Mode.BY_LINE);
        Map<RepoPath, FileChange> users = usersWork.files().stream()
                .filter(file -> !file.after().equals(commit.get(file.path())))
                .collect(toMap(FileChange::path, Function.identity()));
        Set<String> contents = users.values().stream()
                .flatMap(file -> file.after().stream())
                .map(FileVersion::id)
                .collect(toSet());
        List<FileChange> newFiles = merged.change().files().stream()
                .filter(file -> file.before().isEmpty())
                .toList();
        Set<RepoPath> conflicts = new TreeSet<>(merged.conflicts());
        conflicts.addAll(editedCopies(newFiles, users.values()));
        for (FileChange file : merged.change().files()) {
            boolean copied = file.after()
                    .filter(version -> contents.contains(version.id()) && !isTrivial(version))
                    .isPresent();
            FileChange own = users.get(file.path());
            if (copied || (own != null && !Collections.disjoint(addedLines(own), addedLines(file)))) {
                conflicts.add(file.path());
            }
        }
        return new Result(merged.change().only(not(conflicts::contains)), List.copyOf(conflicts));
    }

    /**
     * One change and then another, as one, without what anyone else has done to the files in between. Where that cannot be left out, the later change
     * stands alone, so it does not fit a commit that lacks those edits.
     */
    public Change join(Change earlier, Change later) {
        Set<RepoPath> shared = earlier.paths();
        Change overlapping = later.only(shared::contains);
        Result carried = carry(overlapping, FileTree.empty().with(earlier), TextMerge.Mode.BY_LINE);
        return earlier.only(not(carried.conflicts()::contains))
                .then(carried.change())
                .then(later.only(
                        path -> !shared.contains(path) || carried.conflicts().contains(path)));
    }

    /** The distinctive lines that a file has gained. */
    public Set<String> addedLines(FileChange file) {
        Set<String> added = linesOf(file.after());
        added.removeAll(linesOf(file.before()));
        return added;
    }

    public TextMerge text() {
        return new TextMerge(store.git(), store.scratch().resolve("merge"));
    }

    private Optional<FileChange> carry(FileChange file, Optional<FileVersion> ours, TextMerge.Mode mode) {
        if (ours.equals(file.before()) || ours.equals(file.after())) {
            return Optional.of(new FileChange(file.path(), ours, file.after()));
        }
        if (ours.isEmpty() || file.after().isEmpty() || (file.before().isEmpty() && mode != TextMerge.Mode.MARKING)) {
            return Optional.empty();
        }
        FileVersion theirs = file.after().get();
        String fileMode =
                file.before().filter(base -> base.mode().equals(theirs.mode())).isPresent()
                        ? ours.get().mode()
                        : theirs.mode();
        return file.before()
                .map(store::read)
                .orElse(Optional.of(""))
                .flatMap(base -> store.read(ours.get())
                        .flatMap(left -> store.read(theirs).flatMap(right -> text().merge(base, left, right, mode))))
                .map(merged ->
                        new FileChange(file.path(), ours, Optional.of(new FileVersion(fileMode, store.write(merged)))));
    }

    /** Those new files that have some of the user's new lines, and at least half of the file which those are in. */
    private Set<RepoPath> editedCopies(List<FileChange> newFiles, Collection<FileChange> usersFiles) {
        if (newFiles.isEmpty() || usersFiles.isEmpty()) {
            return Set.of();
        }
        Map<String, String> texts = store.readAll(Stream.concat(newFiles.stream(), usersFiles.stream())
                .flatMap(file -> Stream.concat(file.before().stream(), file.after().stream()))
                .toList());
        Function<Optional<FileVersion>, Set<String>> lines =
                version -> distinctive(version.map(it -> texts.get(it.id())));
        Map<RepoPath, Set<String>> candidates =
                newFiles.stream().collect(toMap(FileChange::path, file -> lines.apply(file.after())));
        Set<RepoPath> copies = new HashSet<>();
        for (FileChange own : usersFiles) {
            Set<String> all = lines.apply(own.after());
            Set<String> added = new HashSet<>(all);
            added.removeAll(lines.apply(own.before()));
            candidates.forEach((path, its) -> {
                if (!Collections.disjoint(its, added)
                        && 2 * all.stream().filter(its::contains).count() >= all.size()) {
                    copies.add(path);
                }
            });
        }
        return copies;
    }

    public boolean isTrivial(FileVersion version) {
        return store.read(version)
                .filter(text -> text.strip().length() <= TRIVIAL_CHARS)
                .isPresent();
    }

    private Set<String> linesOf(Optional<FileVersion> version) {
        return distinctive(version.flatMap(store::read));
    }

    private static Set<String> distinctive(Optional<String> text) {
        return text.stream()
                .flatMap(String::lines)
                .map(String::strip)
                .filter(line -> line.length() >= DISTINCTIVE_CHARS)
                .collect(toCollection(HashSet::new));
    }
}

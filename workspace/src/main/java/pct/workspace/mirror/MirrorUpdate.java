package pct.workspace.mirror;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.rules.error.FileAction;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;

/** One pass of a mirror. It removes what is stale at once, and copies only when it knows how much that is. */
final class MirrorUpdate {
    private static final long BLOCK_BYTES = 4096;
    private static final Set<PosixFilePermission> OWNER = PosixFilePermissions.fromString("rwx------");

    private final Path source;
    private final Path target;
    private final FolderMirror.Choices choices;
    private final MirrorNotes notes;
    private final Set<RepoPath> replaced = new HashSet<>();
    private final Set<RepoPath> removedFolders = new HashSet<>();
    private final Set<RepoPath> links = new HashSet<>();
    private final List<FileCopier.Entry> folders = new ArrayList<>();
    private final List<FileCopier.Entry> files = new ArrayList<>();

    MirrorUpdate(Path source, Path target, FolderMirror.Choices choices, MirrorNotes notes) {
        this.source = source;
        this.target = target;
        this.choices = choices;
        this.notes = notes;
    }

    /** For a path that may have changed on either side. A folder must come before what it holds. */
    void compare(RepoPath path) {
        if (!isOpen(path)) {
            return;
        }
        Optional<PosixFileAttributes> theirs = inSource(path);
        Optional<PosixFileAttributes> ours = LocalFiles.attributes(path.in(target));
        if (theirs.isPresent() && ours.isPresent() && isSameFolder(path, theirs.get(), ours.get())) {
            compareNames(path);
        } else {
            replace(path);
        }
    }

    /** For a path that is to be copied afresh, changed or not. */
    void renew(RepoPath path) {
        if (isOpen(path)) {
            replace(path);
        }
    }

    boolean hasReplaced(RepoPath path) {
        return path.isWithin(replaced);
    }

    void finish() {
        choices.makeRoom()
                .accept(files.stream()
                                .mapToLong(file -> file.facts().size() + BLOCK_BYTES / 2)
                                .sum()
                        + folders.size() * BLOCK_BYTES);
        notes.forget(replaced, removedFolders);
        notes.links.addAll(links);
        folders.forEach(this::create);
        FileCopier copier = new FileCopier(source, target, notes.links);
        List<RepoPath> mentioning = copier.copy(files);
        Set<RepoPath> rewritable = rewritableAmong(mentioning);
        rewritable.forEach(copier::rewrite);
        mentioning.forEach(path -> notes.mentions.put(path, rewritable.contains(path)));
    }

    /** What lies behind a link is no part of the repository, so it is never the user's own text. */
    Set<RepoPath> rewritableAmong(Collection<RepoPath> mentioning) {
        Set<RepoPath> rewritable = new HashSet<>(
                mentioning.isEmpty() ? List.of() : choices.rewritable().apply(mentioning));
        mentioning.stream().filter(path -> path.isWithin(notes.links)).forEach(rewritable::add);
        return rewritable;
    }

    /** A link above the path would make its removal reach outside the target. */
    private boolean isOpen(RepoPath path) {
        return !hasReplaced(path)
                && choices.wanted().test(path.parent())
                && path.parent().upwards().allMatch(above -> LocalFiles.isFolder(above.in(target)));
    }

    private boolean isSameFolder(RepoPath path, PosixFileAttributes theirs, PosixFileAttributes ours) {
        return theirs.isDirectory()
                && ours.isDirectory()
                && ours.permissions().equals(modeFor(theirs))
                && (theirs.fileKey() + " " + ours.fileKey()).equals(notes.folders.get(path));
    }

    /** A name that both have is compared in its own turn, if it has changed. */
    private void compareNames(RepoPath folder) {
        Set<RepoPath> theirs = new HashSet<>(namesIn(source, folder));
        Set<RepoPath> ours = new HashSet<>(namesIn(target, folder));
        Stream.concat(theirs.stream(), ours.stream())
                .filter(path -> !theirs.contains(path)
                        || !ours.contains(path)
                        || path.name().equals(".git"))
                .distinct()
                .forEach(this::replace);
    }

    private void replace(RepoPath path) {
        replaced.add(path);
        if (LocalFiles.isFolder(path.in(target))) {
            removedFolders.add(path);
        }
        LocalFiles.remove(path.in(target));
        add(path);
    }

    private void add(RepoPath path) {
        inSource(path).ifPresent(facts -> {
            if (facts.isDirectory()) {
                folders.add(new FileCopier.Entry(path, facts));
                namesIn(source, path).forEach(this::add);
            } else if (!facts.isOther()) {
                files.add(new FileCopier.Entry(path, facts));
            }
        });
    }

    private void create(FileCopier.Entry folder) {
        Path made = folder.path().in(target);
        try {
            PosixFileAttributes ours = Files.readAttributes(Files.createDirectory(made), PosixFileAttributes.class);
            if (!ours.permissions().equals(modeFor(folder.facts()))) {
                Files.setPosixFilePermissions(made, modeFor(folder.facts()));
            }
            notes.folders.put(folder.path(), folder.facts().fileKey() + " " + ours.fileKey());
        } catch (IOException e) {
            throw FileAction.CREATE.failure(made, e);
        }
    }

    /** The copy of a read-only folder is writable, or it could not be filled. */
    private static Set<PosixFilePermission> modeFor(PosixFileAttributes folder) {
        Set<PosixFilePermission> mode = EnumSet.copyOf(OWNER);
        mode.addAll(folder.permissions());
        return mode;
    }

    private Optional<PosixFileAttributes> inSource(RepoPath path) {
        if (path.name().equals(".git") || !choices.wanted().test(path)) {
            return Optional.empty();
        }
        Optional<PosixFileAttributes> facts = LocalFiles.attributes(path.in(source));
        if (facts.filter(PosixFileAttributes::isSymbolicLink).isEmpty() || !isFollowed(path)) {
            return facts;
        }
        links.add(path);
        return LocalFiles.attributes(path.in(source).resolve(".")).or(() -> facts);
    }

    /** No link is followed behind another, because that could go round in a circle. */
    private boolean isFollowed(RepoPath link) {
        return !link.parent().isWithin(links)
                && !link.parent().isWithin(notes.links)
                && choices.followed().test(link);
    }

    private static List<RepoPath> namesIn(Path root, RepoPath folder) {
        Path path = folder.in(root);
        return LocalFiles.list(path).stream()
                .map(child -> folder.resolve(RepoPath.relative(path, child)))
                .toList();
    }
}

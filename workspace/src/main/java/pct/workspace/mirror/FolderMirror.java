package pct.workspace.mirror;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.system.state.PrivateFiles;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;

/**
 * Makes a target folder like a source, apart from each {@code .git}. After the first time it looks only at what has
 * changed on either side. A folder that is renamed keeps its files' times, so folders are also known by their inodes.
 */
public final class FolderMirror {
    private static final long BLOCK_BYTES = 4096;

    private final Path source;
    private final Path target;
    private final Path state;
    private final Environment environment;
    private final FileCopier copier;

    /**
     * What a caller decides.
     *
     * @param version changes when {@code wanted} may answer otherwise for an unchanged file
     * @param rewritable picks, of the files that hold the source's path, those in which it is to be replaced
     * @param makeRoom is told how many bytes are about to be written, and may refuse by throwing
     */
    public record Choices(
            Predicate<RepoPath> wanted,
            String version,
            UnaryOperator<Collection<RepoPath>> rewritable,
            LongConsumer makeRoom) {}

    /** The files and the folders that may have changed. */
    public record Touched(Set<RepoPath> files, Set<RepoPath> folders) {
        /** Those of some files that are there no longer. */
        public Set<RepoPath> missing(Collection<RepoPath> known, Path root) {
            Map<RepoPath, Boolean> suspect = new HashMap<>();
            Set<RepoPath> missing = known.stream()
                    .filter(path -> suspect.computeIfAbsent(
                            path.parent(),
                            parent -> folders.contains(parent)
                                    || parent.isWithin(files)
                                    || !LocalFiles.isFolder(parent.in(root))))
                    .collect(toCollection(HashSet::new));
            LocalFiles.filesAmong(root, missing).forEach(missing::remove);
            return missing;
        }
    }

    /** {@code state} is a folder for its own notes. */
    public FolderMirror(Path source, Path target, Path state, Environment environment) {
        this.source = source;
        this.target = target;
        this.state = state;
        this.environment = environment;
        this.copier = new FileCopier(source, target);
    }

    /** The moment of the last {@link #update}, as the source's files go. */
    public Stamp sourceStamp() {
        return new Stamp(state.resolve("source"));
    }

    public void update(Choices choices) {
        Stamp targetStamp = new Stamp(state.resolve("target"));
        boolean reusable = PrivateFiles.read(state.resolve("version")).equals(Optional.of(choices.version()))
                && sourceStamp().isUsable()
                && targetStamp.isUsable()
                && LocalFiles.isFolder(target);
        // Until it is written again, a crash makes the next update start afresh.
        LocalFiles.remove(PrivateFiles.folder(state).resolve("version"));
        Stamp next = new Stamp(state.resolve("next"));
        next.set(source);
        Update update = new Update(choices, reusable ? readInodes() : new HashMap<>());
        (reusable ? changesOnBothSides(targetStamp) : List.of(RepoPath.ROOT)).forEach(update::compare);
        update.finish();
        writeInodes(update.inodes);
        LocalFiles.move(next.file(), sourceStamp().file());
        PrivateFiles.write(state.resolve("source.after"), "");
        targetStamp.set(target);
        PrivateFiles.write(state.resolve("version"), choices.version());
    }

    /** Makes these paths of the target like the source's again. */
    public void copyAgain(Collection<RepoPath> paths, Choices choices) {
        Update update = new Update(choices, new HashMap<>());
        paths.forEach(path -> {
            LocalFiles.clearWay(target, path);
            update.compare(path);
        });
        update.finish();
    }

    /** What has been written in the target since then. */
    public Touched touchedSince(Stamp stamp) {
        if (!LocalFiles.isFolder(target)) {
            throw PctException.of(ErrorKind.STORAGE, "workspace.gone", target);
        }
        Touched touched = new Touched(new TreeSet<>(), new HashSet<>());
        Map<RepoPath, String> inodes = readInodes();
        for (RepoPath path : stamp.changesIn(target, environment)) {
            LocalFiles.attributes(path.in(target)).ifPresent(facts -> {
                if (facts.isDirectory() && inodes.getOrDefault(path, "").endsWith(" " + facts.fileKey())) {
                    touched.folders().add(path);
                } else {
                    addAll(path.in(target), touched);
                }
            });
        }
        return touched;
    }

    private void addAll(Path path, Touched touched) {
        if (!LocalFiles.isFolder(path)) {
            touched.files().add(RepoPath.relative(target, path));
        } else if (touched.folders().add(RepoPath.relative(target, path))) {
            LocalFiles.list(path).stream()
                    .filter(child -> !child.endsWith(".git"))
                    .forEach(child -> addAll(child, touched));
        }
    }

    /** A folder comes before what it holds. */
    private Collection<RepoPath> changesOnBothSides(Stamp targetStamp) {
        CompletableFuture<List<RepoPath>> theirs = CompletableFuture.supplyAsync(
                () -> sourceStamp().changesIn(source, environment), task -> new Thread(task).start());
        SortedSet<RepoPath> changed = new TreeSet<>(targetStamp.changesIn(target, environment));
        try {
            changed.addAll(theirs.join());
        } catch (CompletionException e) {
            throw PctException.from(requireNonNullElse(e.getCause(), e));
        }
        return changed;
    }

    private Map<RepoPath, String> readInodes() {
        Map<RepoPath, String> inodes = new HashMap<>();
        List<String> entries = Git.entries(LocalFiles.readRaw(state.resolve("folders")));
        for (int i = 0; i < entries.size(); i += 2) {
            inodes.put(new RepoPath(entries.get(i)), entries.get(i + 1));
        }
        return inodes;
    }

    private void writeInodes(Map<RepoPath, String> inodes) {
        LocalFiles.writeRaw(
                state.resolve("folders"),
                inodes.entrySet().stream()
                        .map(folder -> folder.getKey().raw() + "\0" + folder.getValue() + "\0")
                        .collect(joining()));
    }

    /** One pass: it removes what is stale at once, and copies only when it knows how much that is. */
    private final class Update {
        private final Choices choices;
        private final Map<RepoPath, String> inodes;
        private final Set<RepoPath> replaced = new HashSet<>();
        private final List<FileCopier.Entry> folders = new ArrayList<>();
        private final List<FileCopier.Entry> files = new ArrayList<>();

        Update(Choices choices, Map<RepoPath, String> inodes) {
            this.choices = choices;
            this.inodes = inodes;
        }

        void compare(RepoPath path) {
            if (path.isWithin(replaced) || !choices.wanted().test(path.parent())) {
                return;
            }
            Optional<PosixFileAttributes> theirs = inSource(path);
            Optional<PosixFileAttributes> ours = LocalFiles.attributes(path.in(target));
            if (theirs.isPresent()
                    && ours.filter(facts -> isSameFolder(path, theirs.get(), facts))
                            .isPresent()) {
                compareNames(path);
            } else {
                replace(path, theirs);
            }
        }

        void finish() {
            choices.makeRoom()
                    .accept(files.stream()
                                    .mapToLong(file -> file.facts().size() + BLOCK_BYTES / 2)
                                    .sum()
                            + folders.size() * BLOCK_BYTES);
            for (FileCopier.Entry folder : folders) {
                Path made = folder.path().in(target);
                try {
                    Files.createDirectory(made);
                    inodes.put(
                            folder.path(),
                            folder.facts().fileKey() + " "
                                    + LocalFiles.attributes(made).orElseThrow().fileKey());
                } catch (IOException e) {
                    throw FileAction.CREATE.failure(made, e);
                }
            }
            List<RepoPath> mentioning = copier.copy(files);
            if (!mentioning.isEmpty()) {
                choices.rewritable().apply(mentioning).forEach(copier::rewrite);
            }
        }

        private boolean isSameFolder(RepoPath path, PosixFileAttributes theirs, PosixFileAttributes ours) {
            return theirs.isDirectory()
                    && ours.isDirectory()
                    && ours.permissions().containsAll(PosixFilePermissions.fromString("rwx------"))
                    && (theirs.fileKey() + " " + ours.fileKey()).equals(inodes.get(path));
        }

        /** A name that both have is compared in its own turn, if it has changed. */
        private void compareNames(RepoPath folder) {
            Set<RepoPath> theirs = namesIn(source, folder);
            Set<RepoPath> ours = namesIn(target, folder);
            Stream.concat(theirs.stream(), ours.stream())
                    .filter(path -> !theirs.contains(path)
                            || !ours.contains(path)
                            || path.name().equals(".git"))
                    .distinct()
                    .forEach(path -> replace(path, inSource(path)));
        }

        private void replace(RepoPath path, Optional<PosixFileAttributes> theirs) {
            replaced.add(path);
            LocalFiles.remove(path.in(target));
            theirs.ifPresent(facts -> add(path, facts));
        }

        private void add(RepoPath path, PosixFileAttributes facts) {
            if (facts.isDirectory()) {
                folders.add(new FileCopier.Entry(path, facts));
                namesIn(source, path).forEach(child -> inSource(child).ifPresent(its -> add(child, its)));
            } else if (!facts.isOther()) {
                files.add(new FileCopier.Entry(path, facts));
            }
        }

        private Optional<PosixFileAttributes> inSource(RepoPath path) {
            return path.name().equals(".git") || !choices.wanted().test(path)
                    ? Optional.empty()
                    : LocalFiles.attributes(path.in(source));
        }

        private Set<RepoPath> namesIn(Path root, RepoPath folder) {
            Path path = folder.in(root);
            return LocalFiles.list(path).stream()
                    .map(child -> folder.resolve(RepoPath.relative(path, child)))
                    .collect(toSet());
        }
    }
}

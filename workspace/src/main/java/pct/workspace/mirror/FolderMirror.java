package pct.workspace.mirror;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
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
import pct.rules.error.PctException;
import pct.system.state.PrivateFiles;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;

/**
 * Makes a target folder like a source, apart from each {@code .git}. After the first time it looks only at what has
 * changed on either side. A folder that is renamed keeps its files' times, so folders are also known by their inodes.
 */
public final class FolderMirror {

    private final Path source;
    private final Path target;
    private final Path state;
    private final Environment environment;

    /**
     * What a caller decides.
     *
     * @param version changes when {@code wanted} may answer otherwise for any unchanged file
     * @param rewritable picks, of the files that hold the source's path, those in which it is to be replaced
     * @param makeRoom is told how many bytes are about to be written, and may refuse by throwing
     * @param narrowed the files and folders in which {@code wanted} leaves things out. One that joins or leaves them is copied afresh
     * @param followed picks the links that are copied as the folders to which they lead
     */
    public record Choices(
            Predicate<RepoPath> wanted,
            String version,
            UnaryOperator<Collection<RepoPath>> rewritable,
            LongConsumer makeRoom,
            Set<RepoPath> narrowed,
            Predicate<RepoPath> followed) {}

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
        MirrorNotes notes = reusable ? MirrorNotes.read(notesFile()) : new MirrorNotes();
        MirrorUpdate update = new MirrorUpdate(source, target, choices, notes);
        if (reusable) {
            Set<RepoPath> renewed = chosenOtherwise(choices, notes, update);
            SortedSet<RepoPath> paths = changesOnBothSides(targetStamp, notes.links);
            paths.addAll(renewed);
            for (RepoPath path : paths) {
                if (renewed.contains(path)) {
                    update.renew(path);
                } else {
                    update.compare(path);
                }
            }
        } else {
            update.renew(RepoPath.ROOT);
        }
        update.finish();
        notes.narrowed.clear();
        notes.narrowed.addAll(choices.narrowed());
        notes.write(notesFile());
        LocalFiles.move(next.file(), sourceStamp().file());
        PrivateFiles.write(state.resolve("source.after"), "");
        targetStamp.set(target);
        PrivateFiles.write(state.resolve("version"), choices.version());
    }

    /** Makes these paths of the target like the source's again. */
    public void copyAgain(Collection<RepoPath> paths, Choices choices) {
        MirrorUpdate update = new MirrorUpdate(source, target, choices, MirrorNotes.read(notesFile()));
        for (RepoPath path : new TreeSet<>(paths)) {
            if (!update.hasReplaced(path)) {
                LocalFiles.clearWay(target, path);
                update.renew(path);
            }
        }
        update.finish();
    }

    /** What has been written in the target since then. */
    public Touched touchedSince(Stamp stamp) {
        if (!LocalFiles.isFolder(target)) {
            throw PctException.of(ErrorKind.STORAGE, "workspace.gone", target);
        }
        Touched touched = new Touched(new TreeSet<>(), new HashSet<>());
        Map<RepoPath, String> inodes = MirrorNotes.read(notesFile()).folders;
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
    private SortedSet<RepoPath> changesOnBothSides(Stamp targetStamp, Set<RepoPath> links) {
        CompletableFuture<List<RepoPath>> theirs = CompletableFuture.supplyAsync(
                () -> sourceStamp().changesIn(source, environment), task -> new Thread(task).start());
        SortedSet<RepoPath> changed = new TreeSet<>(targetStamp.changesIn(target, environment));
        for (RepoPath link : links) {
            changed.add(link);
            if (Files.isDirectory(link.in(source))) {
                sourceStamp().changesIn(link.in(source), environment).stream()
                        .filter(not(RepoPath.ROOT::equals))
                        .forEach(path -> changed.add(link.resolve(path)));
            }
        }
        try {
            changed.addAll(theirs.join());
        } catch (CompletionException e) {
            throw PctException.from(requireNonNullElse(e.getCause(), e));
        }
        return changed;
    }

    /** The unchanged paths for which the choices have changed. */
    private Set<RepoPath> chosenOtherwise(Choices choices, MirrorNotes notes, MirrorUpdate update) {
        Set<RepoPath> rewritable = update.rewritableAmong(notes.mentions.keySet());
        return Stream.concat(
                        Stream.concat(notes.narrowed.stream(), choices.narrowed().stream())
                                .filter(path -> notes.narrowed.contains(path)
                                        != choices.narrowed().contains(path)),
                        notes.mentions.entrySet().stream()
                                .filter(file -> file.getValue() != rewritable.contains(file.getKey()))
                                .map(Map.Entry::getKey))
                .collect(toSet());
    }

    private Path notesFile() {
        return state.resolve("notes");
    }
}

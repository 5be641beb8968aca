package pct.workspace.checkpoint;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.waiting.FolderWatch;
import pct.workspace.git.Git;
import pct.workspace.git.GitFolders;
import pct.workspace.git.GitStatus;
import pct.workspace.git.LocalFiles;

/**
 * Takes a repository from one state to another.
 *
 * @param packs folders with objects that the new state needs
 */
record RepositoryWriter(Indexes indexes, RepositoryState from, RepositoryState to, List<Path> packs) {
    private static final String REASON = "pct undo";
    private static final Duration LOCK_WAIT = Duration.ofSeconds(3);

    /** Fails if git is at work there, or if a copy that it needs is damaged. */
    void check() {
        Path own = indexes.repository().folders().own();
        Path lock = own.resolve("index.lock");
        if (!FolderWatch.await(own, LOCK_WAIT, () -> !Files.exists(lock))) {
            throw PctException.of(ErrorKind.REFUSED, "git.indexLocked", lock);
        }
        to.operation().forEach(indexes.contents()::requireIntact);
    }

    /** Saves the commits and staged contents that the new state no longer holds. */
    Restoration.Move save(Path folder) {
        Repository repository = indexes.repository();
        List<String> staged = repository.hasWorkTree() && !from.index().equals(to.index())
                ? GitStatus.of(repository.git(), repository.workTree()).stagedBlobs()
                : List.of();
        packs.forEach(repository.folders()::addPacks);
        return new Restoration.Move(
                SavedRepository.save(repository, from, staged, to.commits(), indexes.contents(), folder), to);
    }

    void write() {
        Repository repository = indexes.repository();
        if (!from.index().equals(to.index())) {
            indexes.install(to.index());
        }
        if (!from.operation().equals(to.operation())) {
            Path own = repository.folders().own();
            GitFolders.OPERATION_FILES.forEach(name -> LocalFiles.remove(own.resolve(name)));
            to.operation().forEach((name, file) -> indexes.contents().restore(file, own.resolve(name)));
        }
        // HEAD leaves a branch before that is deleted, unless the branch has a name that another needs.
        Map<Boolean, List<String>> deleted = from.branches().keySet().stream()
                .filter(name -> to.tipOf(name).isEmpty())
                .collect(Collectors.partitioningBy(name -> to.branches().keySet().stream()
                        .anyMatch(other -> other.startsWith(name + "/") || name.startsWith(other + "/"))));
        move(deleted.getOrDefault(true, List.of()));
        move(from.branchesDifferingFrom(to).stream()
                .filter(to.branches()::containsKey)
                .toList());
        moveHead(repository);
        move(deleted.getOrDefault(false, List.of()));
        update(from.tagsDifferingFrom(to).stream()
                .map(name -> command(Repository.TAGS + name, from.tag(name), to.tag(name))));
        if (!from.stashes().equals(to.stashes())) {
            new Stashes(repository).change(from.stashes(), to.stashes());
        }
    }

    private void moveHead(Repository repository) {
        Optional<String> branch = to.head().branch();
        if (branch.isEmpty() && !from.head().equals(to.head())) {
            repository.run(
                    "update-ref",
                    "--no-deref",
                    "-m",
                    REASON,
                    "HEAD",
                    to.head().commit().orElseThrow());
        } else if (branch.isPresent() && !branch.equals(from.head().branch())) {
            repository.run("symbolic-ref", "-m", REASON, "HEAD", Repository.HEADS + branch.get());
        }
    }

    private void move(List<String> branches) {
        update(branches.stream().map(name -> command(Repository.HEADS + name, from.tipOf(name), to.tipOf(name))));
    }

    /** git refuses if one of the refs has moved since it was read. */
    private void update(Stream<String> lines) {
        String commands = lines.collect(Collectors.joining());
        if (!commands.isEmpty()) {
            Repository repository = indexes.repository();
            repository.git().feed(repository.workTree(), Git.raw(commands), "update-ref", "-m", REASON, "--stdin");
        }
    }

    private static String command(String ref, Optional<String> old, Optional<String> wanted) {
        String verb = old.isEmpty() ? "create" : wanted.isEmpty() ? "delete" : "update";
        return Stream.of(Optional.of(verb), Optional.of(ref), wanted, old)
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" ", "", "\n"));
    }
}

package pct.workspace.checkpoint;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import pct.rules.error.ErrorKind;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.workspace.apply.ContentStore;
import pct.workspace.apply.StoredFile;
import pct.workspace.git.Commits;
import pct.workspace.git.Git;

/**
 * A repository's state, with a pack of the commits and staged contents that none of its remotes has.
 *
 * @param objects a folder of git objects. Its files are links into the content store
 * @param ids the objects from which the pack was built
 * @param packs the files of the pack, by name
 */
public record SavedRepository(RepositoryState state, Path objects, List<String> ids, Map<String, StoredFile> packs) {
    /**
     * Writes nothing to the repository.
     *
     * @param kept commits that need no saving, besides those of the remotes
     */
    static SavedRepository save(
            Repository repository,
            RepositoryState state,
            List<String> staged,
            List<String> kept,
            ContentStore contents,
            Path folder) {
        Path objects = folder.resolve(Ids.of(repository.folder().raw()));
        Path packs = PrivateFiles.folder(objects.resolve("pack"));
        List<String> ids = Stream.concat(state.commits().stream(), staged.stream())
                .sorted()
                .toList();
        List<String> others = Stream.concat(
                        repository
                                .run("for-each-ref", "--format=%(objectname)", "refs/remotes/")
                                .lines(),
                        kept.stream())
                .toList();
        Git.lend(repository.folders().objects(), objects);
        repository
                .git()
                .setting(List.of("core.sharedRepository=0600"))
                .with(Map.of("GIT_OBJECT_DIRECTORY", objects.toString()))
                .pack(repository.workTree(), ids, others, packs.resolve("pack"));
        Map<String, StoredFile> saved = new TreeMap<>();
        for (Path file : PrivateFiles.list(packs)) {
            StoredFile stored = contents.save(file).orElseThrow();
            saved.put(String.valueOf(file.getFileName()), stored);
            link(file, contents.copyOf(stored));
        }
        return new SavedRepository(state, objects, ids, saved);
    }

    /** The repository's git, able to read the saved objects too. */
    Git readableIn(Repository repository) {
        String quoted = '"' + objects.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        return repository.git().with(Map.of("GIT_ALTERNATE_OBJECT_DIRECTORIES", quoted));
    }

    /** Whether the repository has lost some of the objects. Fails if it has, and the pack cannot make up for them. */
    boolean isNeededBy(Repository repository, ContentStore contents) {
        if (ids.isEmpty() || hasAll(repository.git(), repository)) {
            return false;
        }
        packs.forEach((name, file) -> {
            Path copy = contents.requireIntact(name, file);
            link(PrivateFiles.folder(objects.resolve("pack")).resolve(name), copy);
        });
        if (!hasAll(readableIn(repository), repository)) {
            throw PctException.of(ErrorKind.STORAGE, "git.commitsMissing", repository.workTree(), objects);
        }
        return true;
    }

    private boolean hasAll(Git git, Repository repository) {
        return git.succeeds(
                repository.workTree(),
                Commits.range(ids, List.of()),
                "rev-list",
                "--objects",
                "--quiet",
                "--stdin",
                "--not",
                "--remotes");
    }

    private static void link(Path file, Path copy) {
        try {
            Files.deleteIfExists(file);
            Files.createSymbolicLink(file, copy);
        } catch (IOException e) {
            throw FileAction.WRITE.failure(file, e);
        }
    }
}

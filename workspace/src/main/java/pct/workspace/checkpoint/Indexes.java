package pct.workspace.checkpoint;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Optional;
import pct.rules.error.FileAction;
import pct.system.state.PrivateFiles;
import pct.workspace.apply.ContentStore;
import pct.workspace.apply.IndexEdit;
import pct.workspace.change.Change;
import pct.workspace.change.FileTree;
import pct.workspace.change.ObjectStore;
import pct.workspace.checkpoint.RepositoryState.Index;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;

/** Compares and edits saved copies of a repository's index. */
record Indexes(Repository repository, ContentStore contents, Path scratch) {
    static Optional<Index> save(Path file, ContentStore contents) {
        return LocalFiles.attributes(file)
                .flatMap(facts -> contents.save(file)
                        .map(saved -> new Index(saved, facts.lastModifiedTime().toInstant())));
    }

    /** Whether they stage the same. Any {@code git status} may change an index's bytes. */
    boolean same(Optional<Index> one, Optional<Index> other) {
        return one.map(Index::file).equals(other.map(Index::file))
                || entries(one).equals(entries(other));
    }

    /** Takes back the step from {@code before} to {@code after}. What has been staged since stays. */
    Optional<Index> takeBack(Optional<Index> now, Optional<Index> before, Optional<Index> after) {
        if (same(before, after)) {
            return now;
        }
        return same(now, after) ? before : edit(now, files(after).changeTo(files(before)));
    }

    Optional<Index> edit(Optional<Index> index, Change change) {
        if (change.isEmpty()) {
            return index;
        }
        IndexEdit.apply(open(index), repository.workTree(), change);
        return save(draft(), contents);
    }

    /** Replaces the repository's index, under git's own lock. */
    void install(Optional<Index> index) {
        Path live = repository.folders().own().resolve("index");
        if (index.isEmpty()) {
            LocalFiles.remove(live);
            return;
        }
        Path lock = live.resolveSibling("index.lock");
        copy(index.get(), lock);
        try {
            Files.setPosixFilePermissions(lock, Files.getPosixFilePermissions(live.resolveSibling("HEAD")));
        } catch (IOException e) {
            PrivateFiles.delete(lock);
            throw FileAction.WRITE.failure(lock, e);
        }
        LocalFiles.move(lock, live);
        IndexEdit.refresh(repository.git(), repository.workTree());
    }

    private String entries(Optional<Index> index) {
        return open(index).run(repository.workTree(), "ls-files", "--stage", "-v", "-z");
    }

    private FileTree files(Optional<Index> index) {
        return ObjectStore.listIndex(open(index), repository.workTree());
    }

    /** A git that works on a scratch copy. */
    private Git open(Optional<Index> index) {
        LocalFiles.remove(draft());
        index.ifPresent(saved -> copy(saved, draft()));
        return repository.git().with(Map.of("GIT_INDEX_FILE", draft().toString()));
    }

    private void copy(Index index, Path to) {
        Path copy = contents.requireIntact(repository.folders().own().resolve("index"), index.file());
        try {
            Files.copy(copy, to);
            Files.setLastModifiedTime(to, FileTime.from(index.modified()));
        } catch (IOException e) {
            throw FileAction.WRITE.failure(to, e);
        }
    }

    private Path draft() {
        return PrivateFiles.folder(scratch).resolve("index");
    }
}

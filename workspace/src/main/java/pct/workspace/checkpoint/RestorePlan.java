package pct.workspace.checkpoint;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.workspace.apply.CheckoutUpdate;
import pct.workspace.apply.CheckoutWriter;
import pct.workspace.apply.FilePlanner;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;

/** What an undo is about to do to one project. It deletes only what it has saved, and renames what else is in the way. */
public final class RestorePlan {
    private final Checkpoints project;
    private final Path scratch;
    private final FilePlanner.Plan files;
    private final List<RepositoryWriter> writers;
    private final Findings findings;

    RestorePlan(
            Checkpoints project,
            Path scratch,
            FilePlanner.Plan files,
            List<RepositoryWriter> writers,
            Findings findings) {
        this.project = project;
        this.scratch = scratch;
        this.files = files;
        this.writers = writers;
        this.findings = findings;
    }

    public FilePlanner.Plan files() {
        return files;
    }

    public Findings findings() {
        return findings;
    }

    public boolean changesNothing() {
        return files.files().isEmpty() && files.conflicts().isEmpty() && writers.isEmpty();
    }

    /** Saves what it will replace. {@code folder} is for this undo alone. */
    public Restoration save(Path folder) {
        PrivateFiles.delete(folder);
        Restoration saved = new Restoration(
                files.files(),
                writers.stream().map(writer -> writer.save(folder)).toList());
        project.contents().flush();
        return saved;
    }

    /** Carries it out, after {@link #save}. Returns the new names of what stood in the way. */
    public List<Path> apply() {
        List<Path> renamed = files.conflicts().stream()
                .flatMap(path -> clearWayFor(path).stream())
                .toList();
        CheckoutWriter writer = new CheckoutWriter(project.git(), project.root(), project.contents(), scratch);
        if (!writer.apply(new CheckoutUpdate(files.files(), List.of()), "")) {
            throw PctException.of(ErrorKind.REFUSED, "undo.editedMeanwhile", project.root());
        }
        writers.forEach(RepositoryWriter::write);
        return renamed;
    }

    /** Renames what has a file's name, or is no folder and has the name of one above it. */
    private Optional<Path> clearWayFor(RepoPath file) {
        return file.upwards()
                .filter(path -> LocalFiles.exists(path.in(project.root()))
                        && (path.equals(file) || !LocalFiles.isFolder(path.in(project.root()))))
                .reduce((inner, outer) -> outer)
                .map(path -> {
                    Path aside =
                            new RepoPath(path.raw() + ".pct-" + Ids.random().substring(0, 4)).in(project.root());
                    LocalFiles.move(path.in(project.root()), aside);
                    return aside;
                });
    }
}

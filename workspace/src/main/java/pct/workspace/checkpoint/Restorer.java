package pct.workspace.checkpoint;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import pct.rules.message.Message;
import pct.workspace.apply.CheckoutUpdate;
import pct.workspace.apply.CheckoutUpdate.FileUpdate;
import pct.workspace.apply.CheckoutUpdate.GitUpdate;
import pct.workspace.apply.FilePlanner;
import pct.workspace.checkpoint.Difference.ChangedFile;
import pct.workspace.git.RepoPath;

/**
 * Takes steps back in one project, and keeps what has been done since. It is given the steps, newest first, and works
 * out their net effect before it changes anything.
 */
public final class Restorer {
    private final Checkpoints project;
    private final Path scratch;
    private final List<FileUpdate> files = new ArrayList<>();
    private final Map<RepoPath, RepositoryPlan> repositories = new TreeMap<>();
    private final Findings findings = new Findings();

    public Restorer(Checkpoints project, Path scratch) {
        this.project = project;
        this.scratch = scratch;
    }

    /** Takes back what a task did in place. */
    public void takeBack(Checkpoint checkpoint, Difference difference) {
        for (SavedRepository saved : checkpoint.repositories()) {
            Optional<RepositoryState> after = difference.stateOf(saved.state().folder());
            planFor(saved).ifPresent(plan -> after.ifPresent(state -> plan.takeBack(saved.state(), state)));
        }
        // A log that has grown since is not worth a refusal.
        addFiles(
                checkpoint,
                difference,
                file -> file.kind() != Difference.Kind.BY_PRODUCT
                        || project.contents()
                                .look(file.path().in(project.root()))
                                .equals(file.state()));
    }

    /** Takes back a delivery, which may be half applied. */
    public void takeBack(CheckoutUpdate update) {
        files.addAll(update.reversed().files());
        for (GitUpdate each : update.repositories()) {
            Repository.at(project.git(), project.root(), each.folder())
                    .ifPresentOrElse(
                            repository -> planFor(repository)
                                    .takeBack(each, !update.files().isEmpty()),
                            () -> findings.leave(Message.of("undo.repositoryGone", each.folder())));
        }
    }

    /** Takes back an earlier undo. */
    public void takeBack(Restoration undo) {
        files.addAll(new CheckoutUpdate(undo.files(), List.of()).reversed().files());
        undo.repositories()
                .forEach(move -> planFor(move.before())
                        .ifPresent(plan -> plan.takeBack(move.before().state(), move.after())));
    }

    /**
     * Goes back to a checkpoint, over whatever has been done since. Newer branches, stashes and ignored files stay. This
     * can only be the first step.
     */
    public void returnTo(Checkpoint checkpoint) {
        for (SavedRepository saved : checkpoint.repositories()) {
            planFor(saved).ifPresent(plan -> plan.returnTo(saved.state(), checkpoint.partial()));
        }
        addFiles(checkpoint, project.since(checkpoint, Optional.empty()), file -> true);
    }

    /**
     * The net effect of the steps. Fails if a copy that it needs is damaged, or git is at work.
     *
     * @param force whether a file with a conflicting edit is replaced
     */
    public RestorePlan plan(boolean force) {
        FilePlanner planner = new FilePlanner(project.git(), project.root(), project.contents(), scratch);
        List<RepositoryWriter> writers = repositories.values().stream()
                .flatMap(plan -> plan.writer().stream())
                .toList();
        writers.forEach(RepositoryWriter::check);
        return new RestorePlan(project, scratch, planner.adjust(files, force), writers, findings);
    }

    private void addFiles(Checkpoint checkpoint, Difference difference, Predicate<ChangedFile> wanted) {
        files.addAll(new CheckpointReader(project, checkpoint)
                .reversing(difference.files().stream().filter(wanted).toList(), scratch));
        if (!checkpoint.partial()) {
            difference.newRepositories().forEach(folder -> findings.leave(Message.of("undo.newRepository", folder)));
        }
    }

    private Optional<RepositoryPlan> planFor(SavedRepository saved) {
        Optional<RepositoryPlan> plan =
                Repository.of(project.git(), project.root(), saved.state()).map(this::planFor);
        plan.ifPresentOrElse(
                it -> it.need(saved),
                () -> findings.leave(
                        Message.of("undo.repositoryGone", saved.state().folder())));
        return plan;
    }

    private RepositoryPlan planFor(Repository repository) {
        return repositories.computeIfAbsent(
                repository.folder(), any -> new RepositoryPlan(repository, project.contents(), scratch, findings));
    }
}

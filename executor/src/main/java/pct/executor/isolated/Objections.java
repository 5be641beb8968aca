package pct.executor.isolated;

import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.executor.journal.Repair;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.router.BranchOrder;
import pct.router.Wish;
import pct.rules.Section;
import pct.workspace.change.FileChange;
import pct.workspace.commit.Hooks;
import pct.workspace.git.Commits;
import pct.workspace.git.Git;
import pct.workspace.git.GitFolders;
import pct.workspace.git.LocalBranches;
import pct.workspace.git.RepoPath;
import pct.workspace.work.GitWork;
import pct.workspace.work.TaskWork;

/** Finds what speaks against delivering a task's work. */
record Objections(Assignment assignment, WorkspaceFiles files, DeliveryMessages say, Git git) {
    private static final Pattern PROGRAM_KEYS = Pattern.compile(
            "filter\\..+|gpg\\.(.+\\.)?program|core\\.(sshcommand|askpass|fsmonitor)|credential\\.(.+\\.)?helper");

    /** What the agent can put right in another attempt. */
    Optional<Verdict> forAgent() {
        TaskWork work = files.work();
        GitWork done = work.git();
        boolean isHistory = WorkspacePreparer.isHistory(assignment, work);
        if (!files.result().marked().isEmpty()) {
            return Optional.of(say.verdicts().markersLeft(files.result().marked()));
        }
        if (!files.result().conflicted().isEmpty() && assignment.acceptance().isEmpty()) {
            return Optional.of(say.verdicts().markersLeft(files.result().conflicted()));
        }
        if (files.result().unfinished()) {
            return Optional.of(say.verdicts().operationUnfinished());
        }
        if (isHistory && done.rewrote() && !assignment.asks(Wish.REWRITE) && !assignment.asks(Wish.FORCE_PUSH)) {
            return Optional.of(say.rewroteHistory());
        }
        if (!assignment.kind().mayEdit() || assignment.acceptance().isPresent()) {
            return Optional.empty();
        }
        if (WorkspacePreparer.tookInOtherBranch(assignment, work)) {
            return Optional.of(say.tookInOtherBranch(done.merged()));
        }
        return work.isEmpty() && !done.otherBranches().isEmpty() ? Optional.of(say.stranded()) : Optional.empty();
    }

    /** What only the user can decide. Accepting the work settles it. */
    Optional<Verdict> forUser() {
        TaskWork work = files.work();
        if (!work.discarded().isEmpty()) {
            return Optional.of(say.discardsUsersWork(work.discarded()));
        }
        if (assignment.conflictingHead().isPresent()
                && !files.start().conflicts().isEmpty()) {
            return Optional.of(say.leftOutOfMerge(files.start().conflicts()));
        }
        List<RepoPath> ciFiles = changedCi();
        if (!ciFiles.isEmpty()) {
            return Optional.of(say.repairChangesCi(ciFiles));
        }
        boolean needsCommit = !files.destination().isCheckout();
        if (work.change().isEmpty()
                && work.ignoredFiles().paths().stream().anyMatch(path -> needsCommit || !assignment.names(path))) {
            return Optional.of(say.onlyIgnoredFiles(work.ignoredFiles().paths()));
        }
        if (files.destination().is(Destination.Kind.CURRENT_BRANCH)
                && unknownBranch().isPresent()) {
            return unknownBranch()
                    .map(name ->
                            say.unknownBranch(name, files.destination().branch().orElse("HEAD")));
        }
        return Optional.of(trustedFiles()).filter(not(List::isEmpty)).map(say::changesWhatGitRuns);
    }

    /** What was ordered and cannot be delivered from a workspace, whatever the user decides. */
    Optional<Verdict> needingCheckout() {
        GitWork done = files.work().git();
        if (done.changedSubmodules()) {
            return Optional.of(say.addsOrRemovesSubmodule());
        }
        Stream<String> endedOn = done
                .branch()
                .filter(name ->
                        done.head().isPresent() && files.baseline().refs().containsKey("refs/heads/" + name))
                .filter(name -> !files.destination().branch().equals(Optional.of(name))
                        && !files.baseline().branch().equals(Optional.of(name)))
                .stream();
        List<String> others =
                Stream.concat(endedOn, done.otherBranches().stream()).toList();
        return assignment.asks(Wish.GIT_HISTORY)
                        && !others.isEmpty()
                        && !files.destination().is(Destination.Kind.CHECKOUT)
                ? Optional.of(say.movesOtherBranches(others))
                : Optional.empty();
    }

    /** The branch that the instruction says to work on, if the project has none of that name. */
    Optional<String> unknownBranch() {
        return assignment
                .task()
                .intent()
                .branch()
                .filter(order -> !order.isNew())
                .flatMap(BranchOrder::name)
                .filter(name -> files.destination().isCheckout()
                        && !files.destination().branch().equals(Optional.of(name))
                        && assignment.acceptance().isEmpty());
    }

    /** What keeps the destination from taking any work just now. */
    Optional<Verdict> fromProject(boolean commits) {
        Path root = assignment.project().root();
        Destination destination = files.destination();
        if (!destination.isCheckout()) {
            Commits history = new Commits(git, root);
            return destination
                    .branch()
                    .filter(name ->
                            new LocalBranches(git, root).workTreeOf(name).isPresent())
                    .map(say::nowCheckedOut)
                    .or(() -> destination
                            .start()
                            .filter(start -> destination.tip().isEmpty()
                                    && files.baseline().refs().containsValue(start)
                                    && !history.isOnSomeRef(start))
                            .map(say::baseDropped));
        }
        Optional<String> branch = git.branch(root);
        if (!branch.equals(destination.branch())
                && (commits || !git.commit(root, "HEAD").equals(files.baseline().head()))) {
            return Optional.of(say.switchedBranch(destination.branch().orElse("HEAD"), branch.orElse("HEAD")));
        }
        return commits && GitFolders.of(root).hasOperationUnderWay()
                ? Optional.of(say.operationBegun())
                : Optional.empty();
    }

    /** CI judges a repair, so a repair may not change CI unseen. A merge carries the pull request's own changes along. */
    private List<RepoPath> changedCi() {
        if (Repair.pending(files.journal()).isEmpty()) {
            return List.of();
        }
        Set<FileChange> carried = Set.copyOf(
                assignment.conflictingHead().isPresent()
                        ? files.start().seed().change().files()
                        : List.of());
        return files.work().change().files().stream()
                .filter(file -> !carried.contains(file)
                        && files.rules().finds(Section.CI_FILES, file.path().toString()))
                .map(FileChange::path)
                .toList();
    }

    /** The changed files that pct's own git commands would run or obey once they are in the checkout. */
    private List<RepoPath> trustedFiles() {
        if (!files.destination().isCheckout()) {
            return List.of();
        }
        Path root = assignment.project().root();
        Set<RepoPath> paths = files.agentsPaths();
        List<String> programs = git.config(root).entrySet().stream()
                .filter(setting -> PROGRAM_KEYS.matcher(setting.getKey()).matches())
                .map(Map.Entry::getValue)
                .toList();
        Set<Path> settings = git.configFiles(root);
        return Stream.concat(
                        paths.stream()
                                .filter(path -> settings.contains(path.in(root))
                                        || programs.stream().anyMatch(command -> runs(command, path))),
                        assignment.asks(Wish.PUSH) ? Hooks.of(git, root).among(paths).stream() : Stream.empty())
                .toList();
    }

    private static boolean runs(String command, RepoPath file) {
        return Stream.of(command.split("[\\s'\"!;&|]+", -1)).anyMatch(word -> ("/" + word).endsWith("/" + file));
    }
}

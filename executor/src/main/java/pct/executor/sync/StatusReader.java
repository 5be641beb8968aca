package pct.executor.sync;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.pullrequest.BranchPlanner;
import pct.executor.remote.GitRemote;
import pct.executor.report.PullRequestLink;
import pct.executor.step.Services;
import pct.forge.Writes;
import pct.forge.api.Ci;
import pct.forge.api.Forge;
import pct.forge.api.PullRequest;
import pct.forge.api.Reviews;
import pct.forge.http.Waits;
import pct.rules.config.ForgeSite;
import pct.rules.error.PctException;
import pct.system.state.Ids;
import pct.workspace.change.Merger;
import pct.workspace.change.ObjectStore;
import pct.workspace.change.TextMerge;
import pct.workspace.git.LocalFiles;
import pct.workspace.project.Project;

/** Asks the forges about a run's pull requests, for one command or one look. */
final class StatusReader {
    private static final int THREADS = 4;

    private final Run run;
    private final Services services;
    private final Waits waits;
    private final Map<ForgeSite, PctException> unreachable = new ConcurrentHashMap<>();

    StatusReader(Run run, Services services, Waits waits) {
        this.run = run;
        this.services = services;
        this.waits = waits;
    }

    /** Takes a few at a time, and keeps their order. */
    static <T, R> List<R> inParallel(List<T> items, Function<T, R> action) {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            return items.stream()
                    .map(item -> CompletableFuture.supplyAsync(() -> action.apply(item), threads))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        } catch (CompletionException e) {
            throw PctException.from(requireNonNullElse(e.getCause(), e));
        } finally {
            threads.shutdownNow();
        }
    }

    Writes writesTo(PullRequestLink link) {
        return services.forges().writesTo(link.repository(), waits);
    }

    /** A host that gives no answer is not waited for again for each of its repositories. */
    PullRequestStatus read(TaskJournal journal) {
        PullRequestLink link = journal.pullRequest().orElseThrow();
        ForgeSite site = services.forges().require(link.repository()).site();
        PctException earlier = unreachable.get(site);
        if (earlier != null) {
            throw earlier;
        }
        try {
            return read(journal, link, writesTo(link).forge());
        } catch (PctException problem) {
            if (problem.detail().key().equals("forge.noAnswer")) {
                unreachable.put(site, problem);
            }
            throw problem;
        }
    }

    Optional<Path> rootOf(TaskJournal journal) {
        return run.projectOf(journal.number(), services.home())
                .filter(Project::isRepository)
                .map(Project::root);
    }

    private PullRequestStatus read(TaskJournal journal, PullRequestLink link, Forge forge) {
        PullRequest request = forge.pullRequest(link.number());
        boolean wasOwn = journal.reports()
                .flatMap(report -> report.pullRequest().stream())
                .anyMatch(earlier -> earlier.commit().equals(request.head()));
        PullRequestStatus.Head head = request.head().equals(link.commit())
                ? PullRequestStatus.Head.CHECKED
                : wasOwn ? PullRequestStatus.Head.OUTDATED : PullRequestStatus.Head.SOMEONE_ELSES;
        if (!request.isOpen()) {
            return new PullRequestStatus(link, request, head, Ci.NONE, Reviews.NONE, PullRequest.Conflict.NONE);
        }
        return new PullRequestStatus(
                link,
                request,
                head,
                head == PullRequestStatus.Head.OUTDATED ? Ci.NONE : forge.ci(request),
                forge.reviews(request),
                request.conflict() == PullRequest.Conflict.UNKNOWN && head == PullRequestStatus.Head.CHECKED
                        ? rootOf(journal)
                                .filter(any -> BranchPlanner.latest(journal).isPresent())
                                .map(root -> conflictIn(root, journal, request))
                                .orElse(PullRequest.Conflict.UNKNOWN)
                        : request.conflict());
    }

    /** Where the forge does not say, the two are merged here, in a scratch folder. */
    private PullRequest.Conflict conflictIn(Path root, TaskJournal journal, PullRequest request) {
        Path scratch = journal.folder().resolve("merge-" + Ids.random());
        try {

            GitRemote remote =
                    BranchPlanner.latest(journal).orElseThrow().route().toBase();
            Optional<String> base = services.remotesOf(root).fetch(remote, request.base());
            Optional<String> common =
                    base.flatMap(tip -> services.git().answer(root, "merge-base", tip, request.head()));
            if (common.isEmpty() || common.equals(base)) {
                return common.isEmpty() ? PullRequest.Conflict.UNKNOWN : PullRequest.Conflict.NONE;
            }
            ObjectStore store = new ObjectStore(services.git(), root, scratch);
            return new Merger(store)
                            .carry(store.diff(common, request.head()), store.list(base), TextMerge.Mode.STRICT)
                            .conflicts()
                            .isEmpty()
                    ? PullRequest.Conflict.NONE
                    : PullRequest.Conflict.FOUND;
        } catch (PctException unreadable) {
            return PullRequest.Conflict.UNKNOWN;
        } finally {
            LocalFiles.remove(scratch);
        }
    }
}

package pct.cluster.submit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import pct.executor.journal.Request;
import pct.executor.journal.StoredValues;
import pct.executor.step.Services;
import pct.router.Intent;
import pct.router.Listing;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.state.Json;
import pct.workspace.git.Git;
import pct.workspace.project.Clones;
import pct.workspace.project.Project;
import pct.workspace.project.RepositoryAddress;

/** Turns a run's tasks into ones that any machine can do: they start from a git URL, and end on a branch of it. */
final class PortableTasks {
    /** Temporal warns of a message of 256 KB. */
    private static final int MAX_BYTES = 200_000;

    /** They all travel in one message. */
    private static final int MAX_NEEDS = 100_000;

    private final Request request;
    private final Services services;
    private final Set<Path> onePlace = new HashSet<>();
    private final Map<Path, Optional<String>> urls = new ConcurrentHashMap<>();

    PortableTasks(Request request, Services services) {
        this.request = request;
        this.services = services;
    }

    /** Fails at the first task that cannot go, with the remedy. */
    void requireAll() {
        if (request.flags().inPlace().orElse(false)) {
            throw PctException.badInput("cli.contradiction", "--temporal", "--in-place");
        }
        Map<String, Set<Target>> projectsById = new HashMap<>();
        List<Task> tasks = request.plan().tasks();
        tasks.stream()
                .filter(task -> task.intent().kind().mayEdit())
                .forEach(task -> task.listing()
                        .id()
                        .ifPresent(id -> projectsById
                                .computeIfAbsent(id, any -> new HashSet<>())
                                .add(task.target())));
        if (tasks.stream().mapToLong(task -> task.listing().needs().size()).sum() > MAX_NEEDS) {
            throw PctException.badInput("cluster.tooManyNeeds", MAX_NEEDS);
        }
        // From here on, a reply that holds a secret of these projects is known too.
        request.plan().repositories().stream().filter(Project::isRoot).forEach(services.redactor()::remember);
        for (int number = 1; number <= tasks.size(); number++) {
            Task task = tasks.get(number - 1);
            if (task.target() instanceof Target.Repository) {
                requireBranch(
                        number,
                        task,
                        task.listing().needs().stream()
                                .anyMatch(id ->
                                        projectsById.getOrDefault(id, Set.of()).contains(task.target())));
                requireFitForHistory(number, of(number));
                requireOnePlace(number, (Target.Repository) task.target());
            }
        }
    }

    /** A run of one task, as a worker gets it. */
    Request of(int number) {
        Plan plan = request.plan();
        Task task = plan.tasks().get(number - 1);
        Listing listing = task.listing();
        Task portable = new Task(
                new Target.Repository(Path.of("/", task.target().name()), Optional.of(urlOf(number))),
                task.instruction(),
                task.agent(),
                task.intent(),
                new Listing(Optional.empty(), List.of(), listing.settings(), listing.label()));
        String context = plan.contextOf(number);
        return new Request(
                new Plan(
                        plan.trigger(),
                        plan.language(),
                        List.of(),
                        List.of(portable),
                        List.of(),
                        context.isEmpty() ? List.of() : List.of(new Plan.Context(context, 1, 1))),
                request.flags(),
                Optional.empty(),
                Optional.of(new Request.Batch(1, request.batch().orElseThrow().keepSessions())));
    }

    /** A local project stands for its remote. Workers have logins of their own. */
    String urlOf(int number) {
        Target.Repository project =
                (Target.Repository) request.plan().tasks().get(number - 1).target();
        return project.url()
                .or(() -> urls.computeIfAbsent(project.root(), this::remoteOf))
                .map(url -> url.matches("(?is)https?://.*") ? RepositoryAddress.withoutLogin(url) : url)
                .orElseThrow(() -> PctException.of(ErrorKind.REFUSED, "cluster.noRemote", number, project.name()));
    }

    private Optional<String> remoteOf(Path root) {
        Git git = services.git();
        List<String> remotes = git.remotes(root);
        Clones clones = new Clones(services.environment(), services.home());
        // As it is written, because each worker may have its own insteadOf. If that is no URL, as git reads it here.
        return remotes.stream()
                .filter(name -> remotes.size() == 1 || name.equals("origin"))
                .flatMap(name -> Stream.concat(
                        git.answer(root, "config", "--get", "remote." + name + ".url").stream(),
                        git.answer(root, "remote", "get-url", "--", name).stream()))
                .map(url ->
                        url.contains(":") ? url : "file://" + root.resolve(url).normalize())
                .filter(url -> clones.placeFor(url).isPresent())
                .findFirst();
    }

    /** A worker has one URL for a project, and would push to where it has cloned from. */
    private void requireOnePlace(int number, Target.Repository project) {
        if (project.url().isEmpty()
                && onePlace.add(project.root())
                && services.git().config(project.root()).keySet().stream()
                        .anyMatch(key -> key.matches("remote\\.(?:origin\\.pushurl|pushdefault)"))) {
            throw PctException.of(ErrorKind.REFUSED, "cluster.pushesElsewhere", number, project.name());
        }
    }

    /** Work that is only committed would stay in a worker's clone, where nobody looks. */
    private static void requireBranch(int number, Task task, boolean buildsOnAnother) {
        Intent intent = task.intent();
        boolean hasBranch = intent.mayUseOtherBranch() || (buildsOnAnother && !intent.asks(Wish.PUSH_MAIN));
        boolean leaves =
                intent.asks(Wish.PULL_REQUEST) || (hasBranch && intent.asks(Wish.PUSH) && !intent.asks(Wish.PUSH_MAIN));
        if (intent.kind() == TaskKind.GIT || (intent.kind().mayEdit() && !leaves)) {
            throw PctException.of(
                    ErrorKind.REFUSED,
                    "cluster.needsBranch",
                    number,
                    task.target().name());
        }
        if (buildsOnAnother && !intent.kind().mayEdit()) {
            throw PctException.of(
                    ErrorKind.REFUSED,
                    "cluster.wouldNotSee",
                    number,
                    task.target().name());
        }
        if (intent.asks(Wish.CONTINUE)) {
            throw PctException.of(
                    ErrorKind.REFUSED,
                    "cluster.cannotContinue",
                    number,
                    task.target().name());
        }
    }

    private void requireFitForHistory(int number, Request portable) {
        JsonNode json = StoredValues.tree(portable);
        if (Json.line(json).getBytes(UTF_8).length > MAX_BYTES) {
            throw PctException.badInput("cluster.tooLong", number, MAX_BYTES / 1_000);
        }
        if (!services.redactor().json(json).equals(json)) {
            throw PctException.badInput("cluster.secret", number);
        }
    }
}

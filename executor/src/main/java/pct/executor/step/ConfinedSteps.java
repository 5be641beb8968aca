package pct.executor.step;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pct.checks.setup.PackageManager;
import pct.executor.report.Activity;
import pct.router.Wish;
import pct.rules.Section;
import pct.system.confine.AgentGrants;
import pct.system.confine.Confinement;
import pct.system.confine.Grants;
import pct.system.confine.Need;
import pct.system.log.Log;
import pct.system.process.Ending;
import pct.system.process.Launch;
import pct.system.state.Ids;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.system.waiting.FolderWatch;
import pct.terminal.engine.Job;
import pct.terminal.engine.Step;
import pct.workspace.git.GitFolders;
import pct.workspace.git.LocalFiles;
import pct.workspace.project.Project;

/** Runs the steps in which code of an agent's may run: checks, installs and hooks. */
public record ConfinedSteps(Assignment assignment, TaskContext context, StepRunner steps) {
    /** In a project's state folder. It is held while one of these steps runs. */
    public static final String LOCK = "check.lock";

    /** {@code need} is what a failure says that the program lacked because it was confined. */
    public record Result(Ending ending, Log log, Optional<Need> need) {}

    /** {@code command} is what the report shows. */
    public record Title(Activity.Stage stage, String heading, String command) {}

    public Result run(String name, Title title, WorkFolder folder, Launch launch) {
        return run(name, title, folder, launch, false);
    }

    /** The same, with the user's logins to package registries. */
    public Result install(String name, Title title, WorkFolder folder, Launch launch) {
        return run(name, title, folder, launch, true);
    }

    private Result run(String name, Title title, WorkFolder folder, Launch launch, boolean installs) {
        return steps.once(
                name,
                Result.class,
                () -> oneAtATime(() -> execute(name, title, folder, launch, installs)),
                done -> title.command());
    }

    /** Its caches are its workspace's own, because a check of another task may be using the project's. */
    public Launch confineAgent(Launch launch, WorkFolder folder, Path scratch, AgentGrants agent) {
        return confine(launch, folder, scratch, false, Optional.of(agent)).launch();
    }

    private Confinement.Confined confine(
            Launch launch, WorkFolder folder, Path scratch, boolean installs, Optional<AgentGrants> agent) {
        Services services = context.services();
        Path root = assignment.project().root();
        Optional<Path> store = PackageManager.pnpmStore(root, services.environment())
                .filter(any -> services.confinement().isOn());
        Stream<Path> goModules = Stream.of(services.environment().home().resolve("go/pkg"))
                .filter(any -> Stream.of("go.mod", "go.work")
                        .anyMatch(file -> Files.exists(folder.path().resolve(file))));
        // pnpm would take the home folder for another disk, and put a store of its own into the project.
        return services.confinement()
                .confine(
                        store.map(path -> launch.with("npm_config_store_dir", path.toString())
                                        .with("pnpm_config_store_dir", path.toString()))
                                .orElse(launch),
                        grants(folder, Stream.concat(store.stream(), goModules).toList(), scratch, installs, agent));
    }

    private Result execute(String name, Title title, WorkFolder folder, Launch launch, boolean installs) {
        Services services = context.services();
        Job job = steps.job(name);
        Path scratch = job.folder().resolve("sandbox");
        Confinement.Confined confined = confine(launch, folder, scratch, installs, Optional.empty());
        Ending ending = steps.execute(
                title.stage(),
                name,
                title.command(),
                new Step(
                        services.redactor().text(title.heading()),
                        confined.launch(),
                        assignment.settings().checkTimeoutOrDefault()));
        LocalFiles.remove(scratch);
        if (!(ending instanceof Ending.Exited) || ending.exitCode() == 0) {
            return new Result(ending, job.log(), Optional.empty());
        }
        String excerpt = services.failures().excerpt(job.log().ends());
        List<String> failure = excerpt.lines()
                .map(line -> services.rules().erase(Section.NOT_ERROR_LINES, line))
                .toList();
        String sources = new CitedSources(folder.path(), assignment.asks(Wish.REPAIR)).in(title.command(), excerpt);
        return new Result(ending, job.log(), confined.needIn().apply(title.command() + "\n" + sources, failure));
    }

    private Grants grants(
            WorkFolder folder, List<Path> caches, Path scratch, boolean installs, Optional<AgentGrants> agent) {
        Project project = assignment.project();
        GitFolders git = GitFolders.of(project.root());
        StateHome home = context.services().home();
        // In place, git's own folder lies inside the one that can be written.
        List<Path> readable = Stream.of(
                        folder.readable(), git.all(), List.of(project.root().resolve(".git"), home.scripts()))
                .flatMap(List::stream)
                .toList();
        Path ownCaches = home.caches().resolve(project.stateFolder().getFileName());
        ownCaches.toFile().setLastModified(System.currentTimeMillis());
        return new Grants(
                folder.path(),
                project.root(),
                readable,
                git.trusted(project.root()).stream()
                        .filter(Files::isRegularFile)
                        .toList(),
                caches,
                agent.isPresent()
                        ? ownCaches.resolve("agent-" + Ids.of(folder.path().toString()))
                        : ownCaches,
                scratch,
                installs,
                agent);
    }

    /** A project's tests may use a fixed port or database, and its tasks share their caches, so they take turns. */
    private Result oneAtATime(Supplier<Result> step) {
        Path folder = PrivateFiles.folder(assignment.project().stateFolder());
        Path file = folder.resolve(LOCK);
        if (Lock.isHeld(file)) {
            context.showProgress(Activity.Stage.WAITING, assignment.language().say("progress.waitingForCheck"));
            FolderWatch.await(folder, FolderWatch.NO_LIMIT, () -> context.isCancelled() || !Lock.isHeld(file));
        }
        if (context.isCancelled()) {
            return step.get();
        }
        try (Lock turn = Lock.take(file)) {
            return step.get();
        }
    }
}

package pct.executor.turn;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import pct.agents.turn.Access;
import pct.agents.turn.Agent;
import pct.agents.turn.Brief;
import pct.agents.turn.Usage;
import pct.checks.Check;
import pct.executor.journal.TaskJournal;
import pct.executor.push.PushGuard;
import pct.executor.step.Assignment;
import pct.executor.step.ConfinedSteps;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.WorkFolder;
import pct.executor.verify.AgentRun;
import pct.router.TaskKind;
import pct.rules.config.AgentFiles;
import pct.rules.config.Environment;
import pct.system.confine.AgentGrants;
import pct.system.process.Launch;
import pct.terminal.engine.Guard;
import pct.workspace.git.GitFolders;
import pct.workspace.git.LocalFiles;

/**
 * Starts agents in one folder, with the environment and the rights that they have there.
 *
 * @param gitVariables apply the push rules to the agent's own git commands
 */
record TurnSite(
        TurnServices task, WorkFolder folder, Access access, Map<String, String> gitVariables, Optional<Guard> guard) {
    /** The input of a turn, as far as it does not depend on the place. */
    record Input(
            int attempt,
            String prompt,
            Optional<String> thread,
            Usage used,
            List<Path> images,
            Optional<String> guidance,
            Optional<Duration> patience) {}

    /** Runs a turn, unless the journal has its result. {@code first} sees a new result before the journal does. */
    AgentRun run(String name, String title, Agent agent, Input input, Consumer<AgentRun> first) {
        Services services = task.context().services();
        StepRunner steps = task.steps();
        Path scratch = steps.job(name).folder().resolve("sandbox");
        Optional<UnaryOperator<Launch>> sandbox = agent.confinedWith()
                .filter(any -> services.confinement().isOn())
                .map(files -> launch -> confine(launch, files, scratch));
        TurnJob job =
                new TurnJob(steps, name, title, task.assignment().settings().timeoutOrDefault(), guard, sandbox);
        return steps.once(
                name,
                AgentRun.class,
                () -> {
                    AgentRun run = job.run(agent, brief(input), services.redactor());
                    LocalFiles.remove(scratch);
                    first.accept(run);
                    return run;
                },
                done -> done.command().orElse(done.agent()));
    }

    Brief brief(Input input) {
        Services services = task.context().services();
        Assignment assignment = task.assignment();
        Map<String, String> git = PushGuard.after(services.environment(), gitVariables);
        // These become arguments, so the caller's own git settings, which may hold a secret, must not be among them.
        Map<String, String> variables = new TreeMap<>(git.equals(gitVariables) ? gitVariables : Map.of());
        // An agent may run its commands in a login shell, whose profile may replace PATH, and so hide the tools that
        // the check finds.
        Environment environment = services.confinement()
                .withoutForgeTokens(folder.environment(), assignment.project().root());
        environment.get("PATH").ifPresent(path -> variables.put("PATH", path));
        return new Brief(
                input.prompt() + imageNote(),
                folder.path(),
                environment
                        .with(git)
                        .with(Map.of(
                                "PCT_ATTEMPT", Integer.toString(input.attempt()),
                                "PCT_TASK_KIND",
                                        (access == Access.READ_ONLY ? TaskKind.READ_ONLY : assignment.kind()).label())),
                access,
                input.thread(),
                input.used(),
                assignment
                        .check()
                        .map(Check::command)
                        .map(folder.workspace()::inward)
                        .filter(command -> services.redactor().text(command).equals(command)),
                variables,
                input.images(),
                input.guidance(),
                input.patience());
    }

    /** Some agents attach a file that is named in this way, and the others learn where it is. */
    private String imageNote() {
        List<Path> images = task.context().journal().images();
        return images.isEmpty()
                ? ""
                : task.context()
                        .language()
                        .say(
                                "prompt.images",
                                images.stream().map(file -> "@\"" + file + "\"").collect(joining(" ")));
    }

    private Launch confine(Launch launch, AgentFiles files, Path scratch) {
        TaskJournal journal = task.context().journal();
        ConfinedSteps confined = new ConfinedSteps(task.assignment(), task.context(), task.steps());
        WorkFolder reach = Stream.concat(
                        journal.images().stream(),
                        Stream.of(journal.hooksFolder(), task.steps().instructionPath()))
                .reduce(folder, WorkFolder::alsoReading, (one, other) -> other);
        return confined.confineAgent(
                launch,
                reach,
                scratch,
                new AgentGrants(
                        files,
                        access != Access.READ_ONLY,
                        access == Access.FILES_AND_GIT && task.assignment().inPlace()
                                ? GitFolders.of(folder.path()).all()
                                : List.of()));
    }
}

package pct.executor.turn;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import pct.agents.turn.Agent;
import pct.agents.turn.AgentEvent;
import pct.agents.turn.Brief;
import pct.agents.turn.ProgramRunner;
import pct.agents.turn.Reply;
import pct.executor.report.Activity;
import pct.executor.step.StepRunner;
import pct.executor.verify.AgentRun;
import pct.system.process.Ending;
import pct.system.process.Launch;
import pct.system.process.ShellWords;
import pct.system.secret.Redactor;
import pct.terminal.engine.Guard;
import pct.terminal.engine.Job;
import pct.terminal.engine.OutputReader;
import pct.terminal.engine.Step;

/** Runs one turn's program as a job of the task's worker, and shows the turn's events in that job's log. */
final class TurnJob implements ProgramRunner {
    private final StepRunner steps;
    private final String name;
    private final String title;
    private final Duration limit;
    private final Optional<Guard> guard;
    private final Optional<UnaryOperator<Launch>> sandbox;
    private final List<String> unshown = new ArrayList<>();
    private Ending ending = new Ending.Lost();
    private String command = "";

    /** {@code sandbox} confines a program that runs under a client. */
    TurnJob(
            StepRunner steps,
            String name,
            String title,
            Duration limit,
            Optional<Guard> guard,
            Optional<UnaryOperator<Launch>> sandbox) {
        this.steps = steps;
        this.name = name;
        this.title = title;
        this.limit = limit;
        this.guard = guard;
        this.sandbox = sandbox;
    }

    /** The thread that a lost job had begun, found by giving the agent that job's output again. */
    static Optional<String> threadOf(Job job, Agent agent, Brief brief) {
        List<String> threads = new ArrayList<>();
        agent.run(
                brief,
                (launch, output) -> {
                    output.ifPresent(job::forEachEvent);
                    return new Result(new Ending.Lost(), job.log());
                },
                event -> {
                    if (event instanceof AgentEvent.ThreadStarted started) {
                        threads.add(started.id());
                    }
                });
        return threads.stream().reduce((earlier, later) -> later);
    }

    AgentRun run(Agent agent, Brief brief, Redactor redactor) {
        Reply reply = agent.run(brief, this, event -> {
            if (event instanceof AgentEvent.Text text) {
                unshown.add(text.line());
            }
        });
        Job job = steps.job(name);
        return new AgentRun(
                agent.name(), ending, reply, Guard.breachBy(job), job.log(), Optional.of(redactor.text(command)));
    }

    @Override
    public Result run(Launch launch, Optional<Consumer<String>> output) {
        command = ShellWords.join(launch.command());
        return execute(launch, output, false);
    }

    @Override
    public Result runUnder(Client client, Launch agent, Consumer<String> output) {
        command = ShellWords.join(agent.command());
        return execute(
                client.starting(sandbox.map(confine -> confine.apply(agent)).orElse(agent), sandbox.isPresent()),
                Optional.of(output),
                true);
    }

    private Result execute(Launch launch, Optional<Consumer<String>> output, boolean windsDown) {
        Optional<OutputReader> reader = output.map(agent -> line -> {
            agent.accept(line);
            List<String> lines = List.copyOf(unshown);
            unshown.clear();
            return lines;
        });
        ending = steps.execute(
                Activity.Stage.AGENT, name, command, new Step(title, launch, limit, reader, guard, windsDown));
        return new Result(ending, steps.job(name).log());
    }
}

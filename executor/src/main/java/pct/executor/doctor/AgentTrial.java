package pct.executor.doctor;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pct.agents.turn.Access;
import pct.agents.turn.Agent;
import pct.agents.turn.Brief;
import pct.agents.turn.Fault;
import pct.agents.turn.ProgramRunner;
import pct.agents.turn.Reply;
import pct.rules.config.Environment;
import pct.system.confine.AgentGrants;
import pct.system.confine.Confinement;
import pct.system.confine.Grants;
import pct.system.log.Log;
import pct.system.process.Completed;
import pct.system.process.Ending;
import pct.system.process.Launch;
import pct.system.process.Program;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;

/** Starts an agent with no prompt. It then reads its real command line and settings, and stops before any request. */
final class AgentTrial implements ProgramRunner {
    private static final Duration LIMIT = Duration.ofMinutes(5);

    private final Agent agent;
    private final Confinement confinement;
    private final Path scratch;
    private Completed ended = new Completed(0, "", "");

    AgentTrial(Agent agent, Confinement confinement, StateHome home) {
        this.agent = agent;
        this.confinement = confinement;
        this.scratch = home.root().resolve("trial-" + Ids.random());
    }

    /** Absent if it starts. One that pct confines is tried in an empty folder, where it meets no repository's hooks. */
    Optional<Fault> faultIn(Path project, Environment environment) {
        boolean isConfined = agent.confinedWith().isPresent();
        try {
            Path folder = isConfined ? PrivateFiles.folder(scratch.resolve("work")) : project;
            Reply reply =
                    agent.run(new Brief("", folder, environment, Access.FILES, Optional.empty()), this, event -> {});
            if (isConfined
                    ? ended.succeeded()
                    : ended.exitCode() != 2 && !ended.errors().strip().startsWith("error: ")) {
                return Optional.empty();
            }
            return reply.fault()
                    .filter(fault -> !fault.detail().isBlank())
                    .or(() -> Optional.of(
                            new Fault(Fault.Kind.CANNOT_START, ended.complaint().in(environment.language()))));
        } finally {
            PrivateFiles.delete(scratch);
        }
    }

    @Override
    public Result run(Launch launch, Optional<Consumer<String>> output) {
        ended = Program.runToEnd(launch, LIMIT);
        output.ifPresent(ended.output().lines()::forEach);
        return new Result(new Ending.Exited(ended.exitCode()), new Log(Path.of("/dev/null")));
    }

    @Override
    public Result runUnder(Client client, Launch launch, Consumer<String> output) {
        Grants grants = new Grants(
                launch.folder(),
                launch.folder(),
                List.of(),
                List.of(),
                List.of(),
                scratch.resolve("own"),
                scratch.resolve("sandbox"),
                false,
                Optional.of(new AgentGrants(agent.confinedWith().orElseThrow(), true, List.of())));
        return run(
                client.starting(confinement.confine(launch, grants).launch(), confinement.isOn()), Optional.of(output));
    }
}

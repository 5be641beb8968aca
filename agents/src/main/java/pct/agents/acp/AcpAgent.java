package pct.agents.acp;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pct.agents.turn.Access;
import pct.agents.turn.Agent;
import pct.agents.turn.AgentEvent;
import pct.agents.turn.Brief;
import pct.agents.turn.InstalledAgent;
import pct.agents.turn.ProgramRunner;
import pct.agents.turn.Reply;
import pct.rules.config.AgentFiles;
import pct.rules.message.Language;
import pct.system.process.Launch;
import pct.system.process.OwnJava;
import pct.system.state.Json;

/** Starts the {@link AcpClient} for one turn, and follows its events. */
record AcpAgent(InstalledAgent installed) implements Agent {
    @Override
    public String name() {
        return installed.name();
    }

    @Override
    public Optional<AgentFiles> confinedWith() {
        return Optional.of(installed.files());
    }

    @Override
    public Reply run(Brief given, ProgramRunner programs, Consumer<AgentEvent> events) {
        Brief brief = given.withGuidanceInPrompt();
        List<String> command = Stream.concat(installed.command().stream(), installed.args().stream())
                .toList();
        return new AcpTurn(brief, installed.faults(), events)
                .runUnder(
                        (agent, isConfined) -> OwnJava.launch(AcpClient.class, agent.umask())
                                .reading(Json.line(
                                        order(brief, agent, command, isConfined).json())),
                        Launch.of(command, brief.folder(), brief.environment()),
                        programs);
    }

    private static TurnOrder order(Brief brief, Launch agent, List<String> command, boolean isConfined) {
        return new TurnOrder(
                agent,
                command,
                brief.promptAsText(),
                Language.of(brief.prompt()).say("prompt.refused"),
                brief.thread(),
                brief.images(),
                new Permissions(brief.folder(), brief.access() == Access.READ_ONLY, isConfined),
                brief.patience());
    }
}

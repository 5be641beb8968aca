package pct.agents.acp;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.agents.turn.Agent;
import pct.agents.turn.InstalledAgent;
import pct.agents.turn.Protocol;
import pct.rules.config.AgentDescriptor;

/** The Agent Client Protocol over standard input and output. */
public final class AcpProtocol implements Protocol {
    @Override
    public String name() {
        return AgentDescriptor.ACP;
    }

    @Override
    public Agent agent(InstalledAgent installed) {
        return new AcpAgent(installed);
    }

    @Override
    public Optional<Agent> passThrough(InstalledAgent installed, List<String> flags, boolean bare) {
        List<String> args =
                Stream.concat(installed.args().stream(), flags.stream()).toList();
        return Optional.of(agent(new InstalledAgent(
                installed.name(), installed.command(), args, installed.files(), installed.faults())));
    }
}

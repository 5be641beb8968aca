package pct.agents.command;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.agents.turn.Agent;
import pct.agents.turn.InstalledAgent;
import pct.agents.turn.Protocol;
import pct.rules.config.AgentDescriptor;

/** A prompt in, and text and an exit code out. */
public final class CommandProtocol implements Protocol {
    @Override
    public String name() {
        return AgentDescriptor.PLAIN_COMMAND;
    }

    @Override
    public Agent agent(InstalledAgent installed) {
        return withFlags(installed, List.of());
    }

    @Override
    public Optional<Agent> passThrough(InstalledAgent installed, List<String> flags, boolean bare) {
        return Optional.of(withFlags(installed, flags));
    }

    private static Agent withFlags(InstalledAgent installed, List<String> flags) {
        return new CommandAgent(
                installed.name(),
                brief -> Stream.of(installed.command(), installed.args(), flags)
                        .flatMap(List::stream)
                        .toList());
    }
}

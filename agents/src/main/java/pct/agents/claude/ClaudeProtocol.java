package pct.agents.claude;

import pct.agents.turn.Agent;
import pct.agents.turn.InstalledAgent;
import pct.agents.turn.Protocol;

/** {@code claude -p} with its stream of JSON events. */
public final class ClaudeProtocol implements Protocol {
    static final String NAME = "claude";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Agent agent(InstalledAgent installed) {
        return new Claude(installed);
    }
}

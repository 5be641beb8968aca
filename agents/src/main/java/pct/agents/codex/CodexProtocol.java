package pct.agents.codex;

import java.util.List;
import java.util.Optional;
import pct.agents.command.CommandAgent;
import pct.agents.turn.Agent;
import pct.agents.turn.InstalledAgent;
import pct.agents.turn.Protocol;

/** {@code codex exec}, with its stream of JSON events or passed through. */
public final class CodexProtocol implements Protocol {
    public static final String NAME = "codex";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Agent agent(InstalledAgent installed) {
        return new Codex(installed);
    }

    @Override
    public Optional<Agent> passThrough(InstalledAgent installed, List<String> flags, boolean bare) {
        return Optional.of(new CommandAgent(
                installed.name(),
                brief -> new Codex(installed)
                        .once(brief.folder(), bare ? Optional.empty() : Optional.of(brief.access()), flags)));
    }

    /** Whether the argument after this one is its value. */
    public static boolean takesValue(String flag) {
        return flag.matches("-[cCimops]|--(config|cd|image|model|profile|sandbox|add-dir|color)");
    }
}

package pct.agents;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.agents.claude.Claude;
import pct.agents.codex.Codex;
import pct.agents.command.CommandAgent;
import pct.agents.turn.Access;
import pct.agents.turn.Agent;
import pct.agents.turn.Faults;
import pct.agents.turn.Turn;
import pct.rules.Rules;
import pct.rules.config.AgentConfig;
import pct.rules.config.Config;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.process.Program;

/** The agents that the configuration knows, by name. */
public final class Agents {
    private final Config config;
    private final Faults faults;
    private final Environment environment;

    public Agents(Config config, Rules rules, Environment environment, Clock clock) {
        this.config = config;
        this.faults = new Faults(rules, clock);
        this.environment = environment;
    }

    /** The agent for a project. Fails if it is unknown or its program is not installed. */
    public Agent get(String name, Path root) {
        AgentConfig settings = settings(name);
        String program = program(name, root).file().toString();
        if (settings.command().isEmpty()) {
            return name.equals(AgentConfig.CLAUDE)
                    ? new Claude(program, settings.args(), faults)
                    : new Codex(program, settings.args(), faults);
        }
        List<String> command = new ArrayList<>(settings.command());
        command.set(0, program);
        command.addAll(settings.args());
        return new CommandAgent(name, List.copyOf(command));
    }

    /**
     * A single run of codex that prints for people, with more flags of the user's.
     *
     * @param access absent if pct is to add no flag of its own
     */
    public Turn codexOnce(Path root, Optional<Access> access, List<String> flags) {
        Agent agent = get(AgentConfig.CODEX, root);
        return new CommandAgent(
                agent.name(),
                agent instanceof Codex codex
                        ? codex.once(root, access, flags)
                        : Stream.concat(((CommandAgent) agent).command().stream(), flags.stream())
                                .toList());
    }

    /** How to install a built-in agent. */
    public static String installCommand(String name) {
        return "npm install -g " + (name.equals(AgentConfig.CLAUDE) ? "@anthropic-ai/claude-code" : "@openai/codex");
    }

    public Program program(String name, Path root) {
        List<String> command = settings(name).command();
        String program = command.isEmpty() ? name : command.get(0);
        return Program.find(program, root, environment)
                .orElseThrow(() -> PctException.missingToolText(
                        command.isEmpty()
                                ? "%s is not on PATH. Install it with `%s`.".formatted(name, installCommand(name))
                                : "The program %s of the agent %s was not found. Install it, or correct agents.%s.command in %s."
                                        .formatted(program, name, name, config.file())));
    }

    private AgentConfig settings(String name) {
        AgentConfig settings = config.agents().get(name);
        if (settings == null) {
            throw PctException.badInputText(
                    "There is no agent named %s. Choose one of %s, or define agents.%s.command in %s."
                            .formatted(name, config.agents().keySet(), name, config.file()));
        }
        return settings;
    }
}

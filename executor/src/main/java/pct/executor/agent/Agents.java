package pct.executor.agent;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pct.executor.process.Program;
import pct.rules.Rules;
import pct.rules.config.AgentConfig;
import pct.rules.config.Config;
import pct.rules.config.Environment;
import pct.rules.error.PctException;

/** The agents that the configuration knows, by name. */
public final class Agents {
    private final Config config;
    private final Rules rules;
    private final Environment environment;

    public Agents(Config config, Rules rules, Environment environment) {
        this.config = config;
        this.rules = rules;
        this.environment = environment;
    }

    /** The agent for a project. Fails if it is unknown or its program is not installed. */
    public Agent get(String name, Path root) {
        AgentConfig settings = settings(name);
        String program = program(name, root).file().toString();
        if (settings.command().isEmpty()) {
            return new Codex(program, settings.args(), rules);
        }
        List<String> command = new ArrayList<>(settings.command());
        command.set(0, program);
        command.addAll(settings.args());
        return new CommandAgent(name, List.copyOf(command));
    }

    public Program program(String name, Path root) {
        List<String> command = settings(name).command();
        String program = command.isEmpty() ? name : command.get(0);
        return Program.find(program, root, environment)
                .orElseThrow(() -> PctException.missingTool(
                        command.isEmpty()
                                ? "codex is not on PATH. Install it with `npm install -g @openai/codex`."
                                : "The program %s of the agent %s was not found. Install it, or correct agents.%s.command in %s."
                                        .formatted(program, name, name, config.file())));
    }

    private AgentConfig settings(String name) {
        AgentConfig settings = config.agents().get(name);
        if (settings == null) {
            throw PctException.badInput(
                    "There is no agent named %s. Choose one of %s, or define agents.%s.command in %s."
                            .formatted(name, config.agents().keySet(), name, config.file()));
        }
        return settings;
    }
}

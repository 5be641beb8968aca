package pct.agents;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Function;
import pct.agents.turn.Agent;
import pct.agents.turn.Faults;
import pct.agents.turn.InstalledAgent;
import pct.agents.turn.Protocol;
import pct.rules.Rules;
import pct.rules.config.AgentDescriptor;
import pct.rules.config.Config;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.process.Program;

/** The agents that the configuration knows, by name. */
public final class Agents {
    private static final Map<String, Protocol> PROTOCOLS = ServiceLoader.load(Protocol.class).stream()
            .map(ServiceLoader.Provider::get)
            .collect(toMap(Protocol::name, Function.identity()));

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
        return protocol(name).agent(installed(name, root));
    }

    /** Like {@link #get}, but in the form of {@link Protocol#passThrough}. */
    public Agent passThrough(String name, Path root, List<String> flags, boolean bare) {
        return protocol(name).passThrough(installed(name, root), flags, bare).orElseThrow();
    }

    /** Fails if any of them is unknown, or if none is installed. */
    public String firstInstalled(List<String> names, Path root) {
        List<AgentDescriptor> known = names.stream().map(this::descriptor).toList();
        String name = known.stream()
                .filter(agent -> isInstalled(agent.name(), root))
                .findFirst()
                .orElse(known.get(0))
                .name();
        program(name, root);
        return name;
    }

    public boolean isInstalled(String name, Path root) {
        return Program.find(descriptor(name).command().get(0), root, environment)
                .isPresent();
    }

    public Program program(String name, Path root) {
        AgentDescriptor agent = descriptor(name);
        String program = agent.command().get(0);
        return Program.find(program, root, environment)
                .orElseThrow(() -> agent.advice()
                        .map(advice ->
                                PctException.of(ErrorKind.MISSING_TOOL, "agent.notOnPath", program, advice.install()))
                        .orElseGet(() -> PctException.of(
                                ErrorKind.MISSING_TOOL, "agent.programNotFound", program, name, config.file())));
    }

    public AgentDescriptor descriptor(String name) {
        AgentDescriptor agent = config.agents().get(name);
        if (agent == null) {
            throw PctException.badInput("agent.unknown", name, config.agents().keySet(), config.file());
        }
        return agent;
    }

    private Protocol protocol(String name) {
        return requireNonNull(PROTOCOLS.get(descriptor(name).protocol()));
    }

    private InstalledAgent installed(String name, Path root) {
        AgentDescriptor agent = descriptor(name);
        List<String> command = new ArrayList<>(agent.command());
        command.set(0, program(name, root).file().toString());
        return new InstalledAgent(name, List.copyOf(command), agent.args(), agent.files(), faults);
    }
}

package pct.system.confine;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import pct.rules.Rules;
import pct.rules.config.Environment;
import pct.rules.config.SandboxSettings;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.process.Launch;
import pct.system.process.Program;
import pct.system.state.StateHome;

/** Confines programs as the user's settings say. Before the first one, a canary proves that this works. */
public final class Confinement {
    private final Logins logins;
    private final Environment environment;
    private @Nullable Jail proven;

    /** A program that is ready to start, and what finds in its failure, given its command, the thing that it lacked. */
    public record Confined(Launch launch, BiFunction<String, List<String>, Optional<Need>> needIn) {}

    public Confinement(Environment environment, SandboxSettings settings, Rules rules) {
        this.environment = environment;
        this.logins = new Logins(new UserPaths(environment, rules), settings);
    }

    public boolean isOn() {
        return logins.settings().isOn();
    }

    /** Fails, with the remedy, if programs are to be confined and cannot be. */
    public void require() {
        if (isOn()) {
            jail();
        }
    }

    /** Whether a project's caches start with what the user's hold. */
    public boolean sharesCaches() {
        return jail().layersCaches();
    }

    /** Whether an install gets logins that other programs do not. */
    public boolean hidesRegistryLogins(Path project) {
        return isOn()
                && (!logins.registryFiles().isEmpty()
                        || !logins.hiddenVariables(project, true).equals(logins.hiddenVariables(project, false)));
    }

    /** A text that changes when a confined program would get other variables or files. */
    public String describe(Path project) {
        return logins.settings() + " " + logins.hiddenVariables(project, false);
    }

    public Confined confine(Launch launch, Grants grants) {
        return isOn()
                ? confine(jail(), logins, launch, grants, true)
                : new Confined(
                        without(logins.forgeTokens(grants.project(), grants.installs()), logins, launch, grants),
                        (command, failure) -> Optional.empty());
    }

    /** For an agent, which is confined by its own means. */
    public Environment withoutForgeTokens(Environment given, Path project) {
        return logins.without(logins.forgeTokens(project, false), given, project);
    }

    static Confined confine(Jail jail, Logins logins, Launch launch, Grants grants, boolean makesCaches) {
        Set<String> hidden = new TreeSet<>(logins.hiddenVariables(grants.project(), grants.installs()));
        grants.agent()
                .ifPresent(agent ->
                        hidden.removeAll(new AgentView(logins, agent, grants.ownCaches()).loginVariables(hidden)));
        Launch bare = without(hidden, logins, launch, grants);
        FileView view = new FileViewBuilder(logins, grants, makesCaches)
                .build(bare, new StateHome(logins.paths().environment().stateFolder()), jail.layersCaches());
        return new Confined(jail.around(bare, view, grants.scratch()), new NeedFinder(logins, view, hidden)::find);
    }

    private static Launch without(Set<String> hidden, Logins logins, Launch launch, Grants grants) {
        Environment kept = logins.without(
                hidden, new Environment(launch.variables(), launch.folder(), launch.umask()), grants.project());
        return new Launch(launch.command(), launch.folder(), launch.umask(), kept.variables(), launch.input());
    }

    private synchronized Jail jail() {
        if (proven == null) {
            proven = new Canary(logins).firstThatHolds(candidates());
        }
        return proven;
    }

    private List<Jail> candidates() {
        if (System.getProperty("os.name", "").startsWith("Mac")) {
            return List.of(new Seatbelt(
                    program("sandbox-exec"),
                    environment.home(),
                    logins.settings().sockets()));
        }
        Path program = program("bwrap");
        return List.of(new Bubblewrap(program, true), new Bubblewrap(program, false));
    }

    private Path program(String name) {
        return Program.find(name, environment.workingDirectory(), environment)
                .orElseThrow(() -> PctException.of(
                        ErrorKind.MISSING_TOOL,
                        "sandbox.notInstalled",
                        name,
                        environment.configFolder().resolve("config.yaml")))
                .file();
    }
}

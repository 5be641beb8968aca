package pct.cli;

import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.cli.call.CalledAs;
import pct.cli.call.Signals;
import pct.cli.print.Console;
import pct.executor.doctor.Doctor;
import pct.executor.journal.Chats;
import pct.executor.journal.Runs;
import pct.executor.schedule.RunExecutor;
import pct.executor.step.Services;
import pct.mcp.HttpTools;
import pct.openclaw.ReplyTo;
import pct.openclaw.conversation.ConversationContext;
import pct.openclaw.conversation.Conversations;
import pct.openclaw.conversation.MediaFolder;
import pct.openclaw.provider.AnswerText;
import pct.openclaw.provider.Bridge;
import pct.openclaw.provider.GatewayTools;
import pct.openclaw.provider.Provider;
import pct.openclaw.provider.Server;
import pct.openclaw.provider.Token;
import pct.router.Router;
import pct.router.batch.TaskFiles;
import pct.rules.Rules;
import pct.rules.config.Config;
import pct.rules.config.ConversationSettings;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.secret.Redactor;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.terminal.engine.Sessions;
import pct.terminal.history.StateFile;
import pct.terminal.interactive.InteractiveTerminals;
import pct.terminal.interactive.TerminalFiles;
import pct.terminal.shell.ProjectTerminal;
import pct.workspace.git.Git;
import pct.workspace.project.NearbyFolders;
import pct.workspace.project.Project;
import pct.workspace.project.ProjectFinder;
import pct.workspace.project.RegisteredNames;

/** Builds what a command needs, when it first needs it. */
public final class Wiring {
    private final Environment environment;
    private final CalledAs calledAs;
    private final Console console;
    private final Signals signals;
    private @Nullable Config config;
    private @Nullable Rules rules;
    private boolean rulesWanted;
    private @Nullable Redactor redactor;
    private @Nullable ProjectFinder projects;
    private @Nullable Router router;
    private List<Optional<String>> settingsSeen = List.of();

    public Wiring(Environment environment, CalledAs calledAs, Console console, Signals signals) {
        this.calledAs = calledAs;
        this.environment = environment;
        this.console = console.through(text -> redactor().text(text));
        this.signals = signals;
    }

    public Environment environment() {
        return environment;
    }

    public CalledAs calledAs() {
        return calledAs;
    }

    public Console console() {
        return console;
    }

    public Signals signals() {
        return signals;
    }

    public Clock clock() {
        return Clock.system(ZoneId.systemDefault());
    }

    public StateHome home() {
        return new StateHome(environment.stateFolder());
    }

    public Config config() {
        if (config == null) {
            config = Config.load(environment);
        }
        return config;
    }

    public Rules rules() {
        if (rules == null) {
            rulesWanted = true;
            rules = Rules.load(environment);
        }
        return rules;
    }

    /** Even the complaint about a broken rules.yaml is redacted, by the default rules. */
    public Redactor redactor() {
        if (redactor == null) {
            boolean aboutToBeTold = rulesWanted;
            try {
                redactor = new Redactor(rules(), environment);
            } catch (PctException brokenRules) {
                redactor = new Redactor(Rules.defaults(), environment);
                if (!aboutToBeTold) {
                    console.warn(
                            "rules.yaml cannot be used, so only the default rules redact. `pct doctor` shows why.");
                }
            }
        }
        return redactor;
    }

    public Runs runs() {
        return new Runs(home(), clock());
    }

    public ProjectFinder projects() {
        if (projects == null) {
            projects = new ProjectFinder(environment, config(), new RegisteredNames(home()), this::liveProjects);
        }
        return projects;
    }

    public Router router() {
        if (router == null) {
            router = new Router(rules(), projects());
        }
        return router;
    }

    /** For a file in the folder {@code base}. */
    public TaskFiles taskFiles(Path base, Optional<String> project) {
        return new TaskFiles(
                rules(),
                projects(),
                new NearbyFolders(base, projects(), environment),
                config().agents().keySet(),
                project);
    }

    public Sessions sessions() {
        return new Sessions(forShells(), home());
    }

    public ProjectTerminal terminal(Path folder) {
        return new ProjectTerminal(
                sessions(), new StateFile(Project.at(folder, home()), environment, redactor(), console::warn), clock());
    }

    /** Of the project that the caller is in. */
    public InteractiveTerminals terms() {
        return new InteractiveTerminals(
                new InteractiveTerminals.Tools(
                        forShells(), home(), sessions(), redactor(), rules(), () -> config().suspendAfter(), clock()),
                new TerminalFiles(Project.at(ProjectFinder.currentFolder(environment), home())));
    }

    public RunExecutor executor() {
        return executor(Optional.empty());
    }

    public RunExecutor executor(Optional<ReplyTo> chat) {
        Environment forAgents = ReplyTo.withoutSecrets(environment, chat);
        return new RunExecutor(new Services(
                forAgents,
                config(),
                rules(),
                redactor(),
                home(),
                new Git(forAgents),
                new Sessions(forAgents, home()),
                clock()));
    }

    public Chats chats() {
        return new Chats(runs());
    }

    /** Forgets where the projects are, and the configuration and the rules too if their files have changed. */
    public void refresh() {
        projects = null;
        router = null;
        List<Optional<String>> texts = Stream.of("config.yaml", "rules.yaml")
                .map(environment.configFolder()::resolve)
                .map(PrivateFiles::read)
                .toList();
        if (!texts.equals(settingsSeen)) {
            settingsSeen = texts;
            config = null;
            rules = null;
            redactor = null;
        }
    }

    /** Listens at once. The caller closes it. */
    public Server server(int port) {
        Token token = Token.of(environment, home());
        Server server = new Server(port, home());
        ConversationSettings settings = config().conversations();
        Path folder = ConversationContext.workingDirectory(settings, home());
        Bridge bridge = new Bridge(new HttpTools(
                Bridge.NAME,
                Commands.version(),
                new GatewayTools(environment, settings, new MediaFolder(folder), redactor()).all()));
        Environment forClaude = environment.without(name -> ReplyTo.isSecret(name) || name.equals(Token.VARIABLE));
        Conversations conversations = new Conversations(new ConversationContext(
                settings,
                forClaude,
                home(),
                new Sessions(forClaude, home()),
                bridge.settings(server.address()),
                GatewayTools.BRIEFING));
        server.open(new Provider(token, conversations, settings, new AnswerText(redactor(), folder)), bridge);
        return server;
    }

    public Doctor doctor() {
        return new Doctor(forShells(), home(), signals.cancellation());
    }

    private Environment forShells() {
        return ReplyTo.withoutSecrets(environment, Optional.empty());
    }

    /** Planning works without tmux. Running will complain of it soon enough. */
    private List<Project> liveProjects(Predicate<Project> wanted) {
        try {
            return sessions().live(wanted);
        } catch (PctException noTmux) {
            return List.of();
        }
    }
}

package pct.cli;

import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.executor.conversation.Household;
import pct.executor.conversation.MediaFolder;
import pct.executor.conversation.Switchboard;
import pct.executor.desk.Desk;
import pct.executor.doctor.Doctor;
import pct.executor.git.Git;
import pct.executor.history.StateFile;
import pct.executor.interactive.Store;
import pct.executor.interactive.Terms;
import pct.executor.journal.Chats;
import pct.executor.journal.Runs;
import pct.executor.project.NearbyFolders;
import pct.executor.project.Project;
import pct.executor.project.ProjectFinder;
import pct.executor.project.RegisteredNames;
import pct.executor.run.Executor;
import pct.executor.run.Toolkit;
import pct.executor.secret.Redactor;
import pct.executor.store.PrivateFiles;
import pct.executor.store.StateHome;
import pct.executor.terminal.Sessions;
import pct.mcp.HttpTools;
import pct.openclaw.ReplyTo;
import pct.openclaw.provider.Bridge;
import pct.openclaw.provider.GatewayTools;
import pct.openclaw.provider.Provider;
import pct.openclaw.provider.Server;
import pct.openclaw.provider.Token;
import pct.openclaw.provider.Wording;
import pct.router.Router;
import pct.router.batch.TaskFiles;
import pct.rules.Rules;
import pct.rules.config.Config;
import pct.rules.config.ConversationSettings;
import pct.rules.config.Environment;
import pct.rules.error.PctException;

/** Builds what a command needs, when it first needs it. */
final class Wiring {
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

    Wiring(Environment environment, CalledAs calledAs, Console console, Signals signals) {
        this.calledAs = calledAs;
        this.environment = environment;
        this.console = console.through(text -> redactor().text(text));
        this.signals = signals;
    }

    Environment environment() {
        return environment;
    }

    CalledAs calledAs() {
        return calledAs;
    }

    Console console() {
        return console;
    }

    Signals signals() {
        return signals;
    }

    Clock clock() {
        return Clock.system(ZoneId.systemDefault());
    }

    StateHome home() {
        return new StateHome(environment.stateFolder());
    }

    Config config() {
        if (config == null) {
            config = Config.load(environment);
        }
        return config;
    }

    Rules rules() {
        if (rules == null) {
            rulesWanted = true;
            rules = Rules.load(environment);
        }
        return rules;
    }

    /** Even the complaint about a broken rules.yaml is redacted, by the default rules. */
    Redactor redactor() {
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

    Runs runs() {
        return new Runs(home(), clock());
    }

    ProjectFinder projects() {
        if (projects == null) {
            projects = new ProjectFinder(environment, config(), new RegisteredNames(home()), this::liveProjects);
        }
        return projects;
    }

    Router router() {
        if (router == null) {
            router = new Router(rules(), projects());
        }
        return router;
    }

    /** For a file in the folder {@code base}. */
    TaskFiles taskFiles(Path base, Optional<String> project) {
        return new TaskFiles(
                rules(),
                projects(),
                new NearbyFolders(base, projects(), environment),
                config().agents().keySet(),
                project);
    }

    Sessions sessions() {
        return new Sessions(forShells(), home());
    }

    Desk desk(Path folder) {
        return new Desk(
                sessions(), new StateFile(Project.at(folder, home()), environment, redactor(), console::warn), clock());
    }

    /** Of the project that the caller is in. */
    Terms terms() {
        return new Terms(
                new Terms.Tools(
                        forShells(), home(), sessions(), redactor(), rules(), () -> config().suspendAfter(), clock()),
                new Store(Project.at(ProjectFinder.currentFolder(environment), home())));
    }

    Executor executor() {
        return executor(Optional.empty());
    }

    Executor executor(Optional<ReplyTo> chat) {
        Environment forAgents = ReplyTo.withoutSecrets(environment, chat);
        return new Executor(new Toolkit(
                forAgents,
                config(),
                rules(),
                redactor(),
                home(),
                new Git(forAgents),
                new Sessions(forAgents, home()),
                clock()));
    }

    Chats chats() {
        return new Chats(runs());
    }

    /** Forgets where the projects are, and the configuration and the rules too if their files have changed. */
    void refresh() {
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
    Server server(int port) {
        Token token = Token.of(environment, home());
        Server server = new Server(port, home());
        ConversationSettings settings = config().conversations();
        Path folder = Household.workingDirectory(settings, home());
        Bridge bridge = new Bridge(new HttpTools(
                Bridge.NAME,
                Commands.version(),
                new GatewayTools(environment, settings, new MediaFolder(folder), redactor()).all()));
        Environment forClaude = environment.without(name -> ReplyTo.isSecret(name) || name.equals(Token.VARIABLE));
        Switchboard switchboard = new Switchboard(new Household(
                settings,
                forClaude,
                home(),
                new Sessions(forClaude, home()),
                bridge.settings(server.address()),
                GatewayTools.BRIEFING));
        server.open(new Provider(token, switchboard, settings, new Wording(redactor(), folder)), bridge);
        return server;
    }

    Doctor doctor() {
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

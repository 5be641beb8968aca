package pct.executor.doctor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.agents.Agents;
import pct.agents.turn.Fault;
import pct.router.Lookup;
import pct.rules.Rules;
import pct.rules.config.AgentDescriptor;
import pct.rules.config.Config;
import pct.rules.config.Environment;
import pct.rules.config.RoutingToggle;
import pct.rules.config.Settings;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.system.confine.Confinement;
import pct.system.process.Completed;
import pct.system.process.Program;
import pct.system.state.StateHome;
import pct.system.waiting.Cancellation;
import pct.workspace.project.ProjectFinder;
import pct.workspace.project.RegisteredNames;

/** Examines the set-up. One failure does not hide the next, unless the next depends on it. */
public final class Doctor {
    private static final Pattern VERSION = Pattern.compile("(\\d+)\\.(\\d+)");

    private final Environment environment;
    private final StateHome home;
    private final Cancellation cancellation;
    private final Language language;

    public Doctor(Environment environment, StateHome home, Cancellation cancellation, Language language) {
        this.cancellation = cancellation;
        this.environment = environment;
        this.home = home;
        this.language = language;
    }

    /** {@code agent} overrides the configured agent. */
    public List<Finding> examine(Optional<String> agent) {
        Finding tmux = tool("tmux", "-V", 3, 0);
        Finding bash = tool("bash", "--version", 3, 2);
        List<Finding> findings = new ArrayList<>(List.of(tmux, tool("git", "--version", 2, 20), bash, locale()));
        findings.addAll(setUp(agent));
        if (!tmux.failed() && !bash.failed()) {
            findings.add(attempt("session", () -> new TrialSession(environment, home, cancellation, language).run()));
        }
        return findings;
    }

    private Finding tool(String name, String versionFlag, int major, int minor) {
        return attempt(name, () -> {
            Completed answer =
                    Program.require(name, environment).run(environment.workingDirectory(), List.of(versionFlag));
            if (!answer.succeeded()) {
                return Finding.fail(
                        name,
                        language.say("doctor.doesNotRun", answer.complaint()),
                        Program.installAdvice(name).in(language));
            }
            String line = firstLine(answer);
            Matcher version = VERSION.matcher(line);
            boolean old = version.find()
                    && Arrays.compare(
                                    new int[] {Integer.parseInt(version.group(1)), Integer.parseInt(version.group(2))},
                                    new int[] {major, minor})
                            < 0;
            return old
                    ? Finding.fail(
                            name,
                            language.say("doctor.tooOld", line, major, minor),
                            Program.installAdvice(name).in(language))
                    : Finding.pass(name, line);
        });
    }

    private Finding locale() {
        String encoding = System.getProperty("sun.jnu.encoding", "");
        return encoding.equalsIgnoreCase("UTF-8")
                ? Finding.pass("locale", language.say("doctor.localeIsUtf8"))
                : Finding.fail(
                        "locale", language.say("doctor.localeIsNotUtf8", encoding), language.say("doctor.localeFix"));
    }

    private List<Finding> setUp(Optional<String> chosenAgent) {
        try {
            Config config = Config.load(environment);
            Agents agents =
                    new Agents(config, Rules.load(environment), environment, Clock.system(ZoneId.systemDefault()));
            ProjectFinder projects =
                    new ProjectFinder(environment, config, new RegisteredNames(home), wanted -> List.of());
            Optional<Path> project = projects.current();
            Settings settings = project.map(root -> Settings.ofProject(root).over(config.defaults()))
                    .orElse(config.defaults());
            List<Finding> findings = new ArrayList<>(List.of(
                    configuration(config),
                    attempt("projects", () -> projects(projects)),
                    attempt("sandbox", () -> sandbox(config))));
            chosenAgent
                    .map(Settings::agentNames)
                    .orElseGet(
                            () -> Stream.concat(settings.agentsOrDefault().stream(), settings.activeReviewer().stream())
                                    .distinct()
                                    .toList())
                    .forEach(agent -> findings.add(attempt(
                            agent,
                            () -> agent(agent, agents, config, project.orElse(environment.workingDirectory())))));
            findings.add(project.map(root -> Finding.pass("git repo", root.toString()))
                    .orElseGet(() -> Finding.warn(
                            "git repo", language.say("doctor.noRepository"), language.say("doctor.noRepositoryFix"))));
            return findings;
        } catch (PctException problem) {
            return List.of(Finding.fail("configuration", problem, language));
        }
    }

    private Finding configuration(Config config) {
        boolean routes = RoutingToggle.isOn(environment, config);
        List<Path> missing = Stream.concat(config.roots().stream(), config.aliases().values().stream())
                .filter(folder -> !Files.isDirectory(folder))
                .toList();
        if (!missing.isEmpty()) {
            return Finding.warn(
                    "configuration",
                    language.say("doctor.missingFolders", missing),
                    language.say("doctor.missingFoldersFix", config.file()));
        }
        String source =
                Files.exists(config.file()) ? config.file().toString() : language.say("doctor.defaults", config.file());
        return Finding.pass("configuration", language.say(routes ? "doctor.routingOn" : "doctor.routingOff", source));
    }

    private Finding projects(ProjectFinder projects) {
        long count = projects.names().stream()
                .map(projects::find)
                .filter(Lookup.Found.class::isInstance)
                .distinct()
                .count();
        return count == 0
                ? Finding.warn(
                        "projects", language.say("onboarding.noProject"), language.say("onboarding.noProjectFix"))
                : Finding.pass("projects", language.say("onboarding.projectsFound", count));
    }

    private Finding sandbox(Config config) {
        Confinement confinement = new Confinement(environment, config.sandbox(), Rules.load(environment));
        if (!confinement.isOn()) {
            return Finding.warn(
                    "sandbox", language.say("doctor.sandboxOff"), language.say("doctor.sandboxOffFix", config.file()));
        }
        return Finding.pass(
                "sandbox",
                language.say(
                        confinement.sharesCaches() ? "doctor.sandboxHolds" : "doctor.sandboxHoldsWithEmptyCaches"));
    }

    private Finding agent(String name, Agents agents, Config config, Path folder) {
        Program program = agents.program(name, folder);
        Optional<AgentDescriptor.Advice> advice = agents.descriptor(name).advice();
        // An unknown program might treat --version as a prompt.
        if (advice.isEmpty() && agents.get(name, folder).confinedWith().isEmpty()) {
            return Finding.pass(name, program.file().toString());
        }
        Completed version = advice.isEmpty()
                ? new Completed(0, program.file().toString(), "")
                : program.run(folder, List.of("--version"));
        if (!version.succeeded()) {
            return Finding.fail(
                    name,
                    language.say("doctor.doesNotRun", version.complaint()),
                    language.say("doctor.reinstall", advice.orElseThrow().install()));
        }
        return new AgentTrial(
                        agents.get(name, folder),
                        new Confinement(environment, config.sandbox(), Rules.load(environment)),
                        home)
                .faultIn(folder, environment)
                .map(fault -> fault.kind() == Fault.Kind.LOGIN
                        ? Finding.fail(
                                name,
                                fault.detail(),
                                language.say(
                                        "doctor.logIn",
                                        advice.map(AgentDescriptor.Advice::login)
                                                .orElse(name)))
                        : Finding.fail(
                                name,
                                language.say("doctor.refusesArguments", fault.detail()),
                                language.say("doctor.refusesArgumentsFix", name, config.file())))
                .orElseGet(() -> Finding.pass(name, firstLine(version)));
    }

    private static String firstLine(Completed answer) {
        return answer.output().lines().findFirst().orElse("");
    }

    private Finding attempt(String name, Supplier<Finding> check) {
        try {
            return check.get();
        } catch (PctException problem) {
            return Finding.fail(name, problem, language);
        }
    }
}

package pct.cli.run;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import pct.cli.call.MessageText;
import pct.cli.print.Console;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.openclaw.FollowUpFinder;
import pct.openclaw.LostRuns;
import pct.router.Gate;
import pct.router.Plan;
import pct.rules.config.RoutingToggle;
import pct.rules.error.ExitCode;
import pct.rules.error.PctException;
import pct.system.settings.UserSettings;
import pct.workspace.project.RoutingLog;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "The gate for chat hooks: run a message only if it asks for coding work.", sortOptions = false)
public final class RouteCommand implements Callable<Integer> {
    private final Planner planner;
    private final RunService runs;
    private final RunDriver driver;
    private final UserSettings user;
    private final Console console;

    @Parameters(paramLabel = "MESSAGE", description = "The chat message. A dash reads it from standard input.")
    List<String> words = new ArrayList<>();

    @Option(names = "--parse-only", description = "Show the plan and run nothing, whether routing is on or off.")
    boolean parseOnly;

    @Option(
            names = "--stream",
            description = "With --parse-only: read {\"message\": …} lines, and write a plan for each.")
    boolean stream;

    /** For the plugin, whose stream also tells chats of runs that have lost their runner. */
    @Option(names = "--watch-runs", hidden = true)
    boolean watch;

    @Option(names = "--debug", description = "Also print the routing log's line, on standard error.")
    boolean debug;

    @Mixin
    ChatOptions chat;

    @Mixin
    WorkOptions options;

    public RouteCommand(Planner planner, RunService runs, RunDriver driver, UserSettings user, Console console) {
        this.planner = planner;
        this.runs = runs;
        this.driver = driver;
        this.user = user;
        this.console = console;
    }

    @Override
    public Integer call() {
        options.requireValid();
        if (stream) {
            if (!parseOnly || !words.isEmpty()) {
                throw PctException.badInput("cli.streamNeedsParseOnly");
            }
            if (watch) {
                new LostRuns(user.environment(), console::warn).watch();
            }
            new PlanStream(planner, runs, console, routeRequest()).run();
            return ExitCode.OK.number();
        }
        String message = MessageText.of(String.join(" ", words), console);
        RouteRequest routeRequest = routeRequest();
        // A redelivered message keeps its original plan, whatever has happened in the chat since.
        Optional<Plan> original = options.messageId().filter(id -> !parseOnly).flatMap(runs::planOfMessage);
        Plan plan = original.orElseGet(() -> routeRequest.plan(message, planner, runs.chats()));
        Optional<FollowUpFinder.Found> followUp = original.isPresent() || parseOnly
                ? Optional.empty()
                : routeRequest.followUp(message, plan, Optional.ofNullable(chat.quotedRun), runs, planner);
        if (followUp.isPresent()) {
            String answer = new ChatCommand(runs, planner, user, console)
                    .commandsIn(chat)
                    .answer(followUp.get(), options.messageId(), chat.filesForRun(user.environment()));
            options.json.print(console, RouteRequest.json(plan, followUp.get()).put("answer", answer), answer);
            return ExitCode.OK.number();
        }
        log(plan);
        Optional<String> question = routeRequest.question(plan, planner);
        if (question.isPresent()) {
            options.json.print(console, routeRequest.json(plan, planner), question.get());
            return plan.trigger().exitCode().number();
        }
        PlanRunner runner = new PlanRunner(driver, plan, options);
        if (parseOnly && !options.json.wanted) {
            // Scripts parse standard output, so the rules go to standard error.
            console.note("rules: "
                    + Stream.concat(
                                    plan.rules().stream(),
                                    plan.tasks().stream().flatMap(task -> task.intent().rules().stream()))
                            .distinct()
                            .collect(joining(", ")));
        }
        return parseOnly
                ? runner.show()
                : (original.isPresent() ? Optional.<Integer>empty() : runner.replyToLastChange(planner))
                        .orElseGet(() -> runner.run(chat));
    }

    private RouteRequest routeRequest() {
        return new RouteRequest(
                gate(),
                Optional.ofNullable(chat.conversation),
                options.project(),
                Optional.ofNullable(chat.defaultProject));
    }

    private Gate gate() {
        if (chat.autoCodeRouting != null) {
            return chat.autoCodeRouting ? Gate.ROUTING_ON : Gate.ROUTING_OFF;
        }
        if (parseOnly) {
            return Gate.PARSE_ONLY;
        }
        return RoutingToggle.isOn(user.environment(), user.config()) ? Gate.ROUTING_ON : Gate.ROUTING_OFF;
    }

    private void log(Plan plan) {
        Optional<Path> project = planner.projects().current().filter(root -> chat.conversation == null);
        ObjectNode entry = RoutingLog.entry(plan, project.isPresent(), Instant.now());
        if (debug) {
            console.note(entry.toString());
        }
        try {
            JsonNode redacted = user.redactor().json(entry);
            if (chat.conversation == null && driver.calledAs().isOlderScript()) {
                RoutingLog.append(redacted, project, user.environment().workingDirectory());
            } else {
                user.home().create();
                RoutingLog.append(redacted, Optional.empty(), user.home().root());
            }
        } catch (PctException problem) {
            console.warn(problem);
        }
    }
}

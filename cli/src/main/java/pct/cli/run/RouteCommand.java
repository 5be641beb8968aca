package pct.cli.run;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import pct.cli.Wiring;
import pct.cli.call.MessageText;
import pct.executor.report.PlanText;
import pct.router.Gate;
import pct.router.Plan;
import pct.rules.config.RoutingToggle;
import pct.rules.error.ExitCode;
import pct.rules.error.PctException;
import pct.workspace.project.RoutingLog;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "The gate for chat hooks: run a message only if it asks for coding work.", sortOptions = false)
public final class RouteCommand implements Callable<Integer> {
    private final Wiring wiring;

    @Parameters(paramLabel = "MESSAGE", description = "The chat message. A dash reads it from standard input.")
    List<String> words = new ArrayList<>();

    @Option(names = "--parse-only", description = "Show the plan and run nothing, whether routing is on or off.")
    boolean parseOnly;

    @Option(
            names = "--stream",
            description = "With --parse-only: read {\"message\": …} lines, and write a plan for each.")
    boolean stream;

    @Option(names = "--debug", description = "Also print the routing log's line, on standard error.")
    boolean debug;

    @Mixin
    ChatOptions chat;

    @Mixin
    WorkOptions options;

    public RouteCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public Integer call() {
        options.requireValid();
        if (stream) {
            if (!parseOnly || !words.isEmpty()) {
                throw PctException.badInputText(
                        "--stream goes with --parse-only, and takes its messages from standard input.");
            }
            new PlanStream(wiring, routeRequest()).run();
            return ExitCode.OK.number();
        }
        String message = MessageText.of(String.join(" ", words), wiring.console());
        RouteRequest routeRequest = routeRequest();
        // A redelivered message means what it meant then, whatever the chat has done since.
        Plan plan = options.messageId()
                .filter(id -> !parseOnly)
                .flatMap(wiring.runs()::planOfMessage)
                .orElseGet(() -> routeRequest.plan(message, wiring));
        log(plan);
        Optional<String> question = routeRequest.question(plan, wiring);
        if (question.isPresent()) {
            options.json.print(wiring.console(), routeRequest.json(plan, wiring), question.get());
            return plan.trigger().exitCode().number();
        }
        PlanRunner runner = new PlanRunner(wiring, plan, options);
        if (parseOnly && !options.json.wanted) {
            // Scripts read standard output, so the rules go beside it.
            wiring.console()
                    .note("rules: "
                            + Stream.concat(
                                            plan.rules().stream(),
                                            plan.tasks().stream().flatMap(task -> task.intent().rules().stream()))
                                    .distinct()
                                    .collect(joining(", ")));
        }
        return parseOnly ? runner.show(PlanText::of) : runner.run(chat);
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
        return RoutingToggle.isOn(wiring.environment(), wiring.config()) ? Gate.ROUTING_ON : Gate.ROUTING_OFF;
    }

    private void log(Plan plan) {
        Optional<Path> project = wiring.projects().current().filter(root -> chat.conversation == null);
        ObjectNode entry =
                RoutingLog.entry(plan, project.isPresent(), wiring.clock().instant());
        if (debug) {
            wiring.console().note(entry.toString());
        }
        try {
            if (chat.conversation != null) {
                wiring.home().create();
            }
            RoutingLog.append(
                    wiring.redactor().json(entry),
                    project,
                    chat.conversation == null
                            ? wiring.environment().workingDirectory()
                            : wiring.home().root());
        } catch (PctException problem) {
            wiring.console().warn(problem.getMessage());
        }
    }
}

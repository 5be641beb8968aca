package pct.cli.setup;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.executor.report.PlanJson;
import pct.executor.report.PlanText;
import pct.router.score.Grade;
import pct.router.score.Label;
import pct.router.score.Score;
import pct.rules.error.ExitCode;
import pct.rules.error.PctException;
import pct.rules.text.TextFile;
import pct.system.log.Lines;
import pct.system.settings.UserSettings;
import pct.system.state.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Route labelled messages by the rules in force, and list those whose plan differs from the label.",
        sortOptions = false)
final class RulesTestCommand implements Callable<Integer> {
    private final UserSettings user;
    private final Console console;

    @Parameters(
            paramLabel = "FILE",
            description = "One JSON object on each line: message, decision, and for a run its tasks.")
    String file = "";

    @Option(
            names = "--current",
            paramLabel = "NAME",
            description = "What the labels call the current project (default home-repo).")
    String current = "home-repo";

    @Mixin
    JsonOption json;

    public RulesTestCommand(UserSettings user, Console console) {
        this.user = user;
        this.console = console;
    }

    @Override
    public Integer call() {
        List<Label> labels = Label.parse(
                file, TextFile.lines(user.environment().workingDirectory().resolve(file)));
        if (labels.isEmpty()) {
            throw PctException.badInput("rules.noLabels", file);
        }
        Score score = Score.of(labels, user.rules(), current);
        ObjectNode result = Json.document().put("total", labels.size()).put("right", score.count(Grade.RIGHT));
        ArrayNode wrong = result.putArray("wrong");
        List<String> lines = new ArrayList<>();
        for (Score.Graded graded : score.wrong()) {
            wrong.addObject()
                    .put("message", graded.label().message())
                    .put("grade", graded.grade().label())
                    .set("plan", PlanJson.of(graded.plan()));
            lines.add(
                    graded.grade().label() + ": " + Lines.oneLine(graded.label().message()));
            PlanText.explain(graded.plan(), task -> List.of()).lines().forEach(line -> lines.add("  " + line));
        }
        lines.add(console.say(
                "rules.score",
                labels.size(),
                Stream.of(Grade.values())
                        .filter(grade -> score.count(grade) > 0)
                        .map(grade -> score.count(grade) + " " + grade.label())
                        .collect(joining(", "))));
        json.print(console, result, String.join("\n", lines));
        return (score.wrong().isEmpty() ? ExitCode.OK : ExitCode.TASK_FAILED).number();
    }
}

package pct.executor.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pct.checks.Check;
import pct.checks.CheckRun;
import pct.checks.CommandRun;
import pct.checks.results.TestCounts;
import pct.checks.results.TestResults;
import pct.system.secret.Redactor;

/** How each command of a task's check has ended. */
public record Checked(List<Command> commands) {
    /** {@code exitCode} is absent if it was not reached, and {@code tests} if its output could not be read. */
    public record Command(String command, Optional<Integer> exitCode, Optional<TestCounts> tests) {}

    public static Checked of(Check check, CheckRun run) {
        return new Checked(IntStream.range(0, check.commands().size())
                .mapToObj(i -> {
                    Optional<CommandRun> ran = run.commands().stream().skip(i).findFirst();
                    return new Command(
                            check.commands().get(i),
                            ran.map(it -> it.ending().exitCode()),
                            ran.flatMap(CommandRun::tests).map(TestResults::counts));
                })
                .toList());
    }

    public Optional<TestCounts> tests() {
        return commands.stream().flatMap(command -> command.tests().stream()).reduce(TestCounts::plus);
    }

    Checked redacted(Redactor redactor) {
        return new Checked(commands.stream()
                .map(each -> new Command(redactor.text(each.command()), each.exitCode(), each.tests()))
                .toList());
    }
}

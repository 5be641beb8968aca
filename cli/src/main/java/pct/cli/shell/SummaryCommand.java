package pct.cli.shell;

import java.util.ArrayList;
import java.util.List;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.system.log.Failures;
import pct.system.settings.UserSettings;
import pct.terminal.history.EntryStatus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Show the latest command or agent run: its exit code, its last 120 lines and its errors.",
        sortOptions = false)
public final class SummaryCommand implements Runnable {

    private final ProjectTerminals terminals;
    private final Console console;
    private final UserSettings user;

    @Mixin
    ReadOptions options;

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    public SummaryCommand(ProjectTerminals terminals, Console console, UserSettings user) {
        this.terminals = terminals;
        this.console = console;
        this.user = user;
    }

    @Override
    public void run() {
        int count = options.lines().orElse(EntryStatus.SUMMARY_LINES);
        EntryStatus status = project.terminal(terminals).status(options.id());
        List<String> output = status.lastLines(count);
        List<String> errors = status.errorLines(new Failures(user.rules()));
        status.partlySearchedLog().ifPresent(log -> console.inform(console.say("shell.partlySearched", log)));
        List<String> text = new ArrayList<>(List.of(
                "Summary: exit=" + TerminalText.exitCode(status) + " | cmd=" + TerminalText.command(status),
                "State: " + TerminalText.state(status),
                "--- Recent Output ---"));
        text.addAll(output);
        if (!errors.isEmpty()) {
            text.add("--- Errors (grep) ---");
            text.addAll(errors);
        }
        json.print(console, status.summary(output, errors), String.join("\n", text));
    }
}

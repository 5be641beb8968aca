package pct.cli.shell;

import java.util.ArrayList;
import java.util.List;
import pct.cli.Wiring;
import pct.cli.print.JsonOption;
import pct.system.log.Failures;
import pct.system.state.Json;
import pct.terminal.history.EntryStatus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Show the latest command or agent run: its exit code, its last 120 lines and its errors.",
        sortOptions = false)
public final class SummaryCommand implements Runnable {
    private static final int LINES = 120;

    private final Wiring wiring;

    @Mixin
    ReadOptions options;

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    public SummaryCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        int count = options.lines().orElse(LINES);
        EntryStatus look = project.terminal(wiring).look(options.id());
        List<String> output = look.lastLines(count);
        List<String> errors = look.errorLines(new Failures(wiring.rules()));
        look.partlySearchedLog()
                .ifPresent(log -> wiring.console()
                        .note("pct: only the beginning and the end of this long log were searched for errors: " + log));
        List<String> text = new ArrayList<>(List.of(
                "Summary: exit=" + TerminalText.exitCode(look) + " | cmd=" + TerminalText.command(look),
                "State: " + TerminalText.state(look),
                "--- Recent Output ---"));
        text.addAll(output);
        if (!errors.isEmpty()) {
            text.add("--- Errors (grep) ---");
            text.addAll(errors);
        }
        json.print(
                wiring.console(),
                look.json()
                        .put("recentOutput", String.join("\n", output))
                        .put("searchedWholeLog", look.partlySearchedLog().isEmpty())
                        .set("errorLines", Json.strings(errors)),
                String.join("\n", text));
    }
}

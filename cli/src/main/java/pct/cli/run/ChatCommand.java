package pct.cli.run;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pct.cli.call.MessageText;
import pct.cli.call.Parser;
import pct.cli.print.Console;
import pct.cli.print.ErrorPrinter;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.openclaw.ChatCommands;
import pct.openclaw.ReplyTo;
import pct.rules.message.Language;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(hidden = true, description = "Answer the /pct command on standard input. The plugin calls this.")
public final class ChatCommand implements Runnable {
    private final RunService runs;
    private final Planner planner;
    private final Console console;

    @Option(names = "--conversation", paramLabel = "ID", required = true)
    String conversation = "";

    @Option(names = "--reply-to", paramLabel = "JSON")
    @Nullable
    String replyTo;

    public ChatCommand(RunService runs, Planner planner, Console console) {
        this.runs = runs;
        this.planner = planner;
        this.console = console;
    }

    @Override
    public void run() {
        new ChatCommands(
                        runs,
                        conversation,
                        Optional.ofNullable(replyTo).map(ReplyTo::parse),
                        console.language(),
                        this::undo)
                .answers(MessageText.of("-", console))
                .forEach(console::result);
    }

    /** What the command prints, errors included. */
    private List<String> undo(List<String> args, Language language) {
        StringWriter text = new StringWriter();
        Console captured = console.writingTo(new PrintWriter(text));
        CommandLine line = new CommandLine(new UndoCommand(runs, planner, captured)).setCommandName("pct undo");
        Parser.run(line, captured, args, failure -> new ErrorPrinter(captured, args).print(failure, language));
        return text.toString().lines().toList();
    }
}

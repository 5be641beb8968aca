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
import pct.openclaw.ChatActions;
import pct.openclaw.ChatCommands;
import pct.openclaw.ReplyTo;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.system.settings.UserSettings;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(hidden = true, description = "Answer the /pct command on standard input. The plugin calls this.")
public final class ChatCommand implements Runnable {
    private final RunService runs;
    private final Planner planner;
    private final UserSettings user;
    private final Console console;

    @Mixin
    ChatOptions chat;

    @Option(names = "--message-id", paramLabel = "ID")
    @Nullable
    String messageId;

    public ChatCommand(RunService runs, Planner planner, UserSettings user, Console console) {
        this.runs = runs;
        this.planner = planner;
        this.user = user;
        this.console = console;
    }

    @Override
    public void run() {
        commandsIn(chat)
                .answers(
                        MessageText.of("-", console),
                        Optional.ofNullable(messageId),
                        Optional.ofNullable(chat.quotedRun),
                        chat.filesForRun(user.environment()))
                .forEach(console::result);
    }

    ChatCommands commandsIn(ChatOptions options) {
        String conversation = Optional.ofNullable(options.conversation)
                .orElseThrow(() -> PctException.badInput("chat.noConversation"));
        return new ChatCommands(
                new ChatActions(
                        runs,
                        user,
                        conversation,
                        Optional.ofNullable(options.replyTo).map(ReplyTo::parse)),
                planner,
                console.language(),
                this::undo);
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

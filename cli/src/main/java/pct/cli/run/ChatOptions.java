package pct.cli.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pct.executor.journal.Images;
import pct.openclaw.ReplyTo;
import pct.rules.config.Environment;
import picocli.CommandLine.Option;

/** The options of {@code route} that describe the chat that a message came from. */
final class ChatOptions {
    @Option(
            names = "--auto-code-routing",
            paramLabel = "BOOL",
            arity = "0..1",
            description = "Take the routing toggle to be this.")
    @Nullable
    Boolean autoCodeRouting;

    @Option(
            names = "--conversation",
            paramLabel = "ID",
            description = "A chat. Its previous run's project takes the place of the current one.")
    @Nullable
    String conversation;

    @Option(names = "--default-project", paramLabel = "NAME", description = "The project for text that names none.")
    @Nullable
    String defaultProject;

    @Option(names = "--image", paramLabel = "FILE", description = "A picture for the agent. It may be repeated.")
    List<String> images = new ArrayList<>();

    @Option(
            names = "--reply-to",
            paramLabel = "JSON",
            description = "The OpenClaw chat to which the run sends its report.")
    @Nullable
    String replyTo;

    @Option(names = "--quoted-run", paramLabel = "RUN", description = "The run whose report the message quotes.")
    @Nullable
    String quotedRun;

    /** Checks the options, and returns an action that saves the images and the reply address in a run's folder. */
    Consumer<Path> filesForRun(Environment environment) {
        Images checkedImages = Images.checked(
                images.stream().map(environment.workingDirectory()::resolve).toList());
        Optional<ReplyTo> chat = Optional.ofNullable(replyTo).map(ReplyTo::parse);
        return folder -> {
            checkedImages.saveIn(folder);
            chat.ifPresent(target -> target.saveIn(folder));
        };
    }
}

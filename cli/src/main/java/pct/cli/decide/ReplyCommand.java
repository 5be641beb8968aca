package pct.cli.decide;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pct.cli.call.MessageText;
import pct.cli.print.JsonOption;
import pct.cli.run.RunDriver;
import pct.cli.run.RunName;
import pct.cli.run.TaskChoice;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.journal.Run;
import pct.router.followup.FollowUp;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Answer, correct or steer a run's task. It goes on in the same thread, on the same work.",
        sortOptions = false)
public final class ReplyCommand implements Callable<Integer> {
    private final Planner planner;
    private final RunDriver driver;

    @Mixin
    RunName name;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "TEXT",
            description = "Your words. A dash reads them from standard input.")
    List<String> words = new ArrayList<>();

    @Mixin
    TaskChoice tasks;

    @Option(names = "--detach", description = "Work in the background, and print the report as it stands.")
    boolean detach;

    @Option(names = "--message-id", paramLabel = "ID", description = "A repeat of this id changes nothing.")
    @Nullable
    String messageId;

    @Mixin
    JsonOption json;

    public ReplyCommand(Planner planner, RunDriver driver) {
        this.planner = planner;
        this.driver = driver;
    }

    @Override
    public Integer call() {
        Optional<String> id = Optional.ofNullable(messageId);
        id.ifPresent(RunService::requireValidMessageId);
        FollowUp reply = planner.followUps().read(MessageText.of(String.join(" ", words), driver.console()));
        try (Run run = name.open(driver.runs())) {
            int number = tasks.forReply(run, driver.runs(), planner);
            return driver.printing(json).reply(run, number, reply, id, detach, Optional.empty());
        }
    }
}

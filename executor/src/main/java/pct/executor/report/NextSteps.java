package pct.executor.report;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.rules.message.Language;
import pct.system.log.Markdown;

/** Says where an ended task's work is, and which commands go on from there. */
public record NextSteps(Report report, Reader reader) {
    /** In a longer run, they are left out for the tasks that have succeeded. */
    private static final int FEW_TASKS = 3;

    /** Where the commands are to be typed. */
    public enum Reader {
        TERMINAL,
        CHAT
    }

    /** Those of all tasks. */
    public List<String> all() {
        return Stream.concat(
                        IntStream.range(0, report.tasks().size())
                                .boxed()
                                .flatMap(index -> commands(index + 1).stream()),
                        forPullRequests().stream())
                .toList();
    }

    /** The line with the commands for the run's open pull requests, if it has any. */
    Optional<String> pullRequestLine() {
        return Optional.of(forPullRequests())
                .filter(not(List::isEmpty))
                .map(commands -> language()
                        .say(
                                "report.next",
                                commands.stream().map(Markdown::code).collect(joining(" · "))));
    }

    private List<String> forPullRequests() {
        boolean hasOpen =
                report.pullRequests().stream().anyMatch(link -> link.state().isOpen());
        return Stream.of("status", "sync", "merge")
                .filter(any -> hasOpen)
                .map(verb -> typed("pr " + verb + " " + report.handle()))
                .toList();
    }

    private String typed(String command) {
        return (reader == Reader.CHAT ? "/pct " : "pct ") + command;
    }

    /** A line on where the work is, and one with the commands. {@code number} counts from 1. */
    List<String> lines(int number) {
        TaskReport task = (TaskReport) report.tasks().get(number - 1);
        List<String> commands = commands(number);
        String key = task.awaitsAnswer() && reader == Reader.CHAT ? "report.nextAnswer" : "report.next";
        return Stream.concat(
                        place(task).map(language()::say).stream(),
                        commands.isEmpty()
                                ? Stream.empty()
                                : Stream.of(language()
                                        .say(
                                                key,
                                                commands.stream()
                                                        .map(Markdown::code)
                                                        .collect(joining(" · ")))))
                .toList();
    }

    /** The words that name a task in a command. */
    public String nameOf(int number) {
        return report.handle() + (report.tasks().size() == 1 ? "" : " --task " + number);
    }

    public List<String> commands(int number) {
        if (!(report.tasks().get(number - 1) instanceof TaskReport task)
                || task.outcome() == Outcome.INVALID_PROJECT
                || (task.succeeded() && report.tasks().size() > FEW_TASKS)) {
            return List.of();
        }
        String name = nameOf(number);
        String reply = "reply " + name + " …";
        String retry = (reader == Reader.CHAT ? "retry " : "resume --failed ") + report.handle();
        List<String> steps = switch (task.placement().map(Placement::state).orElse(Placement.State.EMPTY)) {
            case HELD ->
                task.awaitsAnswer()
                        ? List.of(reply, "diff " + name, "reject " + name)
                        : List.of("diff " + name, "accept " + name, "reject " + name, reply);
            case APPLIED -> List.of("diff " + name, afterDelivery(task, name).orElse(reply));
            case REJECTED -> task.placement().orElseThrow().size().files() == 0 ? List.of() : List.of("accept " + name);
            case UNDONE, CONTINUED -> List.of();
            case EMPTY ->
                task.succeeded() || task.awaitsAnswer()
                        ? List.of(reply)
                        : task.work().isPresent() ? List.of(retry, reply) : List.of(retry);
        };
        return steps.stream().map(this::typed).toList();
    }

    private Optional<String> afterDelivery(TaskReport task, String name) {
        if (task.outcome() == Outcome.NEEDS_REVIEW) {
            return Optional.of("accept " + name);
        }
        return Optional.of("reply " + name + " "
                        + language().say(isCommitted(task) ? "report.orderToPush" : "report.orderToCommit"))
                .filter(any -> !isPushed(task) && !task.awaitsAnswer());
    }

    /** A message's key. Commits and pushes have lines of their own. */
    private static Optional<String> place(TaskReport task) {
        return task.placement().flatMap(placement -> switch (placement.state()) {
            case HELD -> Optional.of(task.task().replies().isEmpty() ? "report.held" : "report.heldAfterReply");
            case REJECTED -> Optional.of("report.rejected");
            case CONTINUED -> Optional.of("report.continued");
            case UNDONE -> Optional.of("report.undone");
            case APPLIED ->
                isPushed(task)
                        ? Optional.empty()
                        : Optional.of(isCommitted(task) ? "report.notPushed" : "report.applied");
            case EMPTY -> Optional.empty();
        });
    }

    private static boolean isCommitted(TaskReport task) {
        return task.placement()
                .filter(placement -> !placement.commits().isEmpty())
                .isPresent();
    }

    private static boolean isPushed(TaskReport task) {
        return task.work().flatMap(Work::pushed).isPresent();
    }

    private Language language() {
        return report.plan().language();
    }
}

package pct.openclaw;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.executor.report.Work;
import pct.router.Target;

/** One task of a run that a chat may speak of. {@code number} counts from 1. */
record ChatTask(Report report, int number) {
    static List<ChatTask> allOf(Report report) {
        return IntStream.rangeClosed(1, report.tasks().size())
                .mapToObj(number -> new ChatTask(report, number))
                .filter(task -> task.state().task().target() instanceof Target.Repository)
                .toList();
    }

    TaskState state() {
        return report.tasks().get(number - 1);
    }

    boolean hasEndedAs(Predicate<TaskReport> wanted) {
        return state() instanceof TaskReport ended && wanted.test(ended);
    }

    boolean isAtWork() {
        return state() instanceof TaskState.Open open && open.started().isPresent();
    }

    Optional<String> question() {
        return state() instanceof TaskReport ended && ended.awaitsAnswer() ? ended.question() : Optional.empty();
    }

    /** An agent that has finished may still offer more. */
    boolean hasAskedAnything() {
        return question().isPresent()
                || hasEndedAs(ended -> ended.work()
                        .flatMap(Work::answer)
                        .filter(answer -> answer.contains("?") || answer.contains("？"))
                        .isPresent());
    }
}

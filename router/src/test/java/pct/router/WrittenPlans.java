package pct.router;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** In a table, a plan is its decision or its tasks. A task is {@code project:kind+consent}, or {@code asks} if it runs nowhere. */
final class WrittenPlans {
    private static final List<Wish> CONSENTS =
            List.of(Wish.COMMIT, Wish.COMMIT_ALL, Wish.PUSH, Wish.PUSH_MAIN, Wish.FORCE_PUSH, Wish.PULL_REQUEST);

    private WrittenPlans() {}

    static void assertPlan(Plan plan, String expected) {
        assertThat(
                        plan.runs()
                                ? plan.tasks().stream()
                                        .map(WrittenPlans::written)
                                        .collect(joining(" & "))
                                : plan.trigger().decision())
                .isEqualTo(expected);
    }

    private static String written(Task task) {
        return task.target() instanceof Target.Invalid
                ? "asks"
                : task.target().name().replace(World.CURRENT, ".") + ":"
                        + task.intent().kind().label()
                        + CONSENTS.stream()
                                .filter(task.intent()::asks)
                                .map(wish -> "+" + wish)
                                .collect(joining());
    }
}

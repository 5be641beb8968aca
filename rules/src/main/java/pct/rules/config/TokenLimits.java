package pct.rules.config;

import java.util.List;
import java.util.Optional;
import pct.rules.yaml.YamlNode;

/**
 * {@code maxTokens}: the input and output tokens after which no further turn starts.
 *
 * @param task for all the turns of one task
 * @param run for those of all the run's tasks together
 */
public record TokenLimits(Optional<Long> task, Optional<Long> run) {
    public static final TokenLimits NONE = new TokenLimits(Optional.empty(), Optional.empty());

    /** A lone number is a task's limit. */
    static TokenLimits read(YamlNode node) {
        return node.isText() || node.isList()
                ? new TokenLimits(count(node), Optional.empty())
                : new TokenLimits(count(node.withKeys(List.of("task", "run")).get("task")), count(node.get("run")));
    }

    /** At the top of a task file, a lone number is the run's limit. */
    public static TokenLimits ofTaskFile(YamlNode node) {
        return node.isText() ? new TokenLimits(Optional.empty(), count(node)) : read(node);
    }

    public TokenLimits over(TokenLimits lower) {
        return new TokenLimits(task.or(lower::task), run.or(lower::run));
    }

    private static Optional<Long> count(YamlNode node) {
        return node.optional(given -> given.as(Quantities::tokens));
    }
}

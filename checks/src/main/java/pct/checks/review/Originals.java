package pct.checks.review;

import java.util.Map;
import java.util.Set;

/**
 * What turns a task's files into the new code with the original tests.
 *
 * @param reverted the files that go back to how they were, or away
 * @param spliced the texts of the files that hold both code and tests
 */
public record Originals(Set<String> reverted, Map<String, String> spliced) {}

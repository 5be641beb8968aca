package pct.checks.results;

/**
 * How one test has ended.
 *
 * @param member the package of a workspace that it belongs to, if the output says
 * @param group its file, class or suites
 */
public record TestResult(String member, String group, String name, Status status) {
    static final String SEPARATOR = " › ";

    public enum Status {
        PASSED,
        FAILED,
        SKIPPED,
        /** It is a whole file or package, and could not be loaded or built. */
        BROKEN
    }

    /** The same in each run. Two tests may share one. */
    public String id() {
        return member + "\n" + group + "\n" + name;
    }

    public boolean hasFailed() {
        return status == Status.FAILED || status == Status.BROKEN;
    }

    public boolean hasRun() {
        return status == Status.PASSED || status == Status.FAILED;
    }

    public String fullName() {
        return group.isEmpty() ? name : group + SEPARATOR + name;
    }
}

package pct.workspace.project;

/**
 * The part of a project that a task may change. Tasks whose lanes overlap run one after another, and others side by side.
 *
 * @param name as journals and workers' folders store it
 */
public record Lane(String name) {
    /** Of a task that works in place. It overlaps every lane. */
    public static final Lane REPOSITORY = new Lane("repository");

    /** Of a task that delivers into the checkout, or to the branch that is checked out. */
    public static final Lane CHECKOUT = new Lane("checkout");

    public static Lane ofBranch(String branch) {
        return new Lane("branch " + branch);
    }

    /** Of a new branch that has no name yet. {@code number} is its task's position in the run. */
    public static Lane ofUnnamedBranch(String runId, int number) {
        return new Lane("task " + runId + "/" + number);
    }

    public boolean overlaps(Lane other) {
        return equals(other) || equals(REPOSITORY) || other.equals(REPOSITORY);
    }
}

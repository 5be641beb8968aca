package pct.workspace.change;

/** The size of a change. A binary file counts as a file with no lines. */
public record DiffStat(int files, long insertions, long deletions) {
    public static final DiffStat NONE = new DiffStat(0, 0, 0);
}

package pct.executor.check;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pct.checks.review.Edit;
import pct.checks.review.Originals;
import pct.executor.step.WorkFolder;

/** The states of a task's files that a check may be given. Each method that takes a step's name may be called again after a crash. */
public interface CheckViews {
    /** In place there is only one, the folder as it is. */
    enum View {
        /** What would ship. */
        RESULT,
        /** The agent's work on top of the user's uncommitted work. */
        WITH_USERS_WORK
    }

    /** The task's own folder, whatever it holds just now. */
    WorkFolder folder();

    void show(View view, String step);

    /** Removes the ignored folders that a check has made, which a fresh clone would lack. What compilers keep stays. */
    default void removeNewFolders(String step) {}

    /** What would ship, with the tests that were there before. */
    WorkFolder showOriginals(Originals originals, SideCopy side, String step);

    /** What the work stands on. */
    WorkFolder showBase(SideCopy side, String step);

    /** Equal for equal files. Absent if a check on a copy would say nothing about them. */
    Optional<String> baseId();

    /** The same for {@link View#RESULT}. */
    Optional<String> resultId();

    /** The paths that the task started with, without those that git ignores. */
    Collection<String> startFiles();

    Collection<String> changedFiles();

    /** What the agent has written itself, and not taken from another branch. */
    List<Edit> edits();

    /** Whether the work holds another branch's commits, whose tests are not the base's. */
    boolean hasMerged();

    /** Whether {@link View#RESULT} lacks uncommitted work of the user's that the agent has seen. */
    boolean hidesUsersWork();

    /** The uncommitted files that {@link View#RESULT} has, and that a push of the task would lack. */
    default Collection<String> leftOutOfPush() {
        return List.of();
    }

    /** The folders of installed packages that the latest turn has written. A private workspace has the checkout's back. */
    List<String> touchedPackages();

    /** Runs an install. With {@code keepsLockfiles}, those that it writes become part of the work. */
    <T> T duringInstall(String name, boolean keepsLockfiles, Supplier<T> install);
}

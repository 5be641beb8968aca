package pct.executor.run;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import pct.executor.agent.Access;
import pct.executor.agent.Agent;
import pct.executor.check.Check;
import pct.router.Language;
import pct.router.Task;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.config.Settings;

/**
 * A task with all that is fixed before its first attempt.
 *
 * @param agent absent when running the check is the whole task
 */
record Assignment(
        Task task, Language language, Path root, Settings settings, Optional<Agent> agent, Optional<Check> check) {
    TaskKind kind() {
        return task.intent().kind();
    }

    boolean asks(Wish wish) {
        return task.intent().asks(wish);
    }

    int maxAttempts() {
        return kind() == TaskKind.GIT || kind() == TaskKind.CHECK ? 1 : settings.maxRetriesOrDefault();
    }

    /** Committing what is there is the whole point of a git task, and continued work is the agent's own. */
    boolean mayCommitUsersFiles() {
        return kind() == TaskKind.GIT || asks(Wish.COMMIT_ALL) || asks(Wish.CONTINUE);
    }

    /** Whether the instruction holds a file's path. */
    boolean names(String file) {
        return mentions(file) && file.matches("(?s).*[./].*");
    }

    /** The same for any name, even one that could be an ordinary word. */
    boolean mentions(String name) {
        return Pattern.compile("(?<![\\w/.-])" + Pattern.quote(name) + "(?![\\w-]|/\\w)")
                .matcher(task.instruction())
                .find();
    }

    Access access() {
        if (kind() == TaskKind.READ_ONLY) {
            return Access.READ_ONLY;
        }
        return asks(Wish.GIT_WRITE) ? Access.FILES_AND_GIT : Access.FILES;
    }

    /** Whether the check also runs beforehand, to tell old failures from the agent's. */
    boolean needsBaseline() {
        return agent.isPresent() && check.filter(Check::detected).isPresent() && !asks(Wish.REPAIR);
    }
}

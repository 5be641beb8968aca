package pct.executor.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import pct.executor.process.Completed;
import pct.executor.process.Program;
import pct.rules.config.Environment;
import pct.rules.error.PctException;

/** The git program, made safe to run in any repository from any caller. */
public final class Git {
    // Set inside a git hook, these would aim every command at the hook's repository.
    private static final Set<String> REPOSITORY_VARIABLES = Set.of(
            "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_PREFIX");

    // Looking must run none of the repository's hooks, and write nothing into it.
    private static final List<String> OPTIONS = List.of(
            "--no-optional-locks",
            "-c",
            "core.hooksPath=/dev/null",
            "-c",
            "core.fsmonitor=false",
            "-c",
            "core.splitIndex=false");

    private final Program program;

    public Git(Environment environment) {
        this(Program.require("git", environment)
                .keeping(name -> !namesRepository(name))
                .within(Duration.ofMinutes(10)));
    }

    private Git(Program program) {
        this.program = program;
    }

    /** Whether an environment variable would send git to a repository other than the working directory's. */
    public static boolean namesRepository(String variable) {
        return REPOSITORY_VARIABLES.contains(variable);
    }

    public boolean isClean(Path root) {
        return run(root, "status", "--porcelain").isEmpty();
    }

    public boolean tracks(Path root, String file) {
        return !run(root, "ls-files", "--", file).isEmpty();
    }

    Git with(Map<String, String> variables) {
        return new Git(program.with(variables));
    }

    String run(Path root, String... arguments) {
        return feed(root, "", arguments);
    }

    /** Input and output are raw, a character for each byte, because a file's name need not be UTF-8. */
    String feed(Path root, String input, String... arguments) {
        Completed result = program.run(
                root,
                Stream.concat(OPTIONS.stream(), Stream.of(arguments)).toList(),
                input,
                StandardCharsets.ISO_8859_1);
        if (!result.succeeded()) {
            throw PctException.badInput("git %s failed in %s: %s. Run `git status` there and follow its advice."
                    .formatted(arguments[0], root, result.complaint()));
        }
        return result.output();
    }

    /** A raw path as people read it. */
    static String text(String raw) {
        return new String(raw.getBytes(StandardCharsets.ISO_8859_1), UTF_8);
    }

    /** Splits the output of {@code -z}. */
    static List<String> entries(String output) {
        return output.isEmpty() ? List.of() : List.of(output.split("\0"));
    }
}

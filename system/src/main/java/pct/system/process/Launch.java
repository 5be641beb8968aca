package pct.system.process;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.system.state.PrivateFiles;

/**
 * A command to start in a terminal.
 *
 * @param variables its whole environment
 * @param input all that it can read from standard input
 */
public record Launch(List<String> command, Path folder, String umask, Map<String, String> variables, String input) {
    // These describe the caller's terminal, folder or job, and would be wrong in the new one.
    private static final Set<String> CALLER_ONLY =
            Set.of("TMUX", "TMUX_PANE", "PWD", "OLDPWD", "SHLVL", "_", "PCT_JOB");

    /** A command with the caller's environment and nothing to read. */
    public static Launch of(List<String> command, Path folder, Environment environment) {
        Map<String, String> variables = new HashMap<>(environment.variables());
        variables.keySet().removeIf(name -> CALLER_ONLY.contains(name) || GitVariables.namesRepository(name));
        return new Launch(command, folder, environment.umask(), variables, "");
    }

    public Launch with(String variable, String value) {
        return with(Map.of(variable, value));
    }

    public Launch with(Map<String, String> others) {
        Map<String, String> more = new HashMap<>(variables);
        more.putAll(others);
        return new Launch(command, folder, umask, more, input);
    }

    /** With more words after those that a variable such as {@code NODE_OPTIONS} has. */
    public Launch adding(String variable, String words) {
        return with(variable, (variables.getOrDefault(variable, "") + " " + words).strip());
    }

    public Launch running(List<String> otherCommand) {
        return new Launch(List.copyOf(otherCommand), folder, umask, variables, input);
    }

    public Launch without(String variable) {
        Map<String, String> fewer = new HashMap<>(variables);
        fewer.remove(variable);
        return new Launch(command, folder, umask, fewer, input);
    }

    public Launch reading(String text) {
        return new Launch(command, folder, umask, variables, text);
    }

    /** Writes the files that {@code launch.sh} reads. */
    public void writeTo(Path job) {
        PrivateFiles.write(
                job.resolve("command"), entries(Stream.concat(Stream.of(umask, folder.toString()), command.stream())));
        if (!input.isEmpty()) {
            PrivateFiles.write(job.resolve("input"), input);
        }
        PrivateFiles.write(
                job.resolve("environment"),
                entries(variables.entrySet().stream().map(entry -> entry.getKey() + "=" + entry.getValue())));
    }

    private static String entries(Stream<String> words) {
        return words.map(word -> word + "\0").collect(joining());
    }

    /** Leaves out the variables and the input: they hold secrets. */
    @Override
    public String toString() {
        return ShellWords.join(command);
    }
}

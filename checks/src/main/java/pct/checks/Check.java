package pct.checks;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.checks.setup.PythonEnvironments;
import pct.rules.CheckRule;
import pct.rules.Rules;
import pct.rules.config.CheckSetting;
import pct.rules.config.Environment;
import pct.rules.text.Glob;
import pct.system.process.Launch;
import pct.system.state.PrivateFiles;

/**
 * The shell commands that verify a project.
 *
 * @param command all of them, as one line to show
 * @param detected whether pct detected it, rather than the user configuring it
 */
public record Check(String command, boolean detected, List<String> commands) {
    private static final String PYTHON = "python ";

    /** A journal of format 1 has one command and no list. */
    public Check(String command, boolean detected, @Nullable List<String> commands) {
        this.command = command;
        this.detected = detected;
        this.commands = requireNonNullElse(commands, List.of(command));
    }

    public static Check of(List<String> commands, boolean detected) {
        return new Check(String.join(" && ", commands), detected, commands);
    }

    /** The check that the settings give, else the first that the rules detect. */
    public static Optional<Check> choose(
            Optional<CheckSetting> setting, Path root, Rules rules, Environment environment) {
        if (setting.isPresent()) {
            return Optional.of(setting.get().commands())
                    .filter(not(List::isEmpty))
                    .map(commands -> of(commands, false));
        }
        return rules.checks().stream()
                .filter(rule -> applies(rule, root))
                .findFirst()
                .map(CheckRule::command)
                .map(command -> command.startsWith(PYTHON)
                        ? PythonEnvironments.interpreter(root, environment) + command.substring(PYTHON.length() - 1)
                        : command)
                .map(command -> of(
                        Stream.concat(BuildStep.before(command, root).stream(), Stream.of(command))
                                .toList(),
                        true));
    }

    /** A line of shell, with {@code CI=1} and empty standard input. */
    public static Launch launch(String line, Path bash, Path folder, Environment environment) {
        // As an argument, a secret in the command would show in the process list.
        return Launch.of(List.of(bash.toString(), "-c", "eval -- \"$PCT_CHECK\""), folder, environment)
                .with("PCT_CHECK", line)
                .with("CI", "1");
    }

    private static boolean applies(CheckRule rule, Path root) {
        return rule.files().stream()
                        .allMatch(name -> matching(root, name).findAny().isPresent())
                && rule.contains()
                        .map(pattern -> matching(root, rule.files().get(0))
                                .anyMatch(file -> Files.isRegularFile(file)
                                        && pattern.matcher(
                                                        PrivateFiles.read(file).orElse(""))
                                                .find()))
                        .orElse(true);
    }

    private static Stream<Path> matching(Path folder, String names) {
        String[] parts = names.split("/", 2);
        Stream<Path> found = parts[0].contains("*")
                ? PrivateFiles.list(folder).stream()
                        .filter(path -> new Glob(parts[0]).fits(String.valueOf(path.getFileName())))
                : Stream.of(folder.resolve(parts[0])).filter(Files::exists);
        return parts.length == 1 ? found : found.flatMap(inner -> matching(inner, parts[1]));
    }
}

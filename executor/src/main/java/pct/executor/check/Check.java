package pct.executor.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pct.rules.CheckRule;
import pct.rules.Rules;
import pct.rules.config.CheckSetting;
import pct.rules.config.Environment;
import pct.system.process.Launch;
import pct.system.state.PrivateFiles;

/**
 * The shell command that verifies a project.
 *
 * @param detected whether pct detected it, rather than the user configuring it
 */
public record Check(String command, boolean detected) {
    /** The check that the settings give, else the first that the rules detect. */
    public static Optional<Check> choose(Optional<CheckSetting> setting, Path root, Rules rules) {
        if (setting.isPresent()) {
            return setting.get() instanceof CheckSetting.Shell shell
                    ? Optional.of(new Check(shell.command(), false))
                    : Optional.empty();
        }
        return rules.checks().stream()
                .filter(rule -> applies(rule, root))
                .findFirst()
                .map(rule -> new Check(rule.command(), true));
    }

    /** The check gets the caller's environment and permissions, {@code CI=1}, and empty standard input. */
    public Launch launch(Path bash, Path root, Environment environment) {
        // As an argument, a secret in the command would show in the process list.
        return Launch.of(List.of(bash.toString(), "-c", "eval -- \"$PCT_CHECK\""), root, environment)
                .with("PCT_CHECK", command)
                .with("CI", "1");
    }

    private static boolean applies(CheckRule rule, Path root) {
        Path first = root.resolve(rule.files().get(0));
        return rule.files().stream().allMatch(name -> Files.exists(root.resolve(name)))
                && rule.contains()
                        .map(pattern -> Files.isRegularFile(first)
                                && pattern.matcher(PrivateFiles.read(first).orElse(""))
                                        .find())
                        .orElse(true);
    }
}

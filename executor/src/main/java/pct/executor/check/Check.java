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
 * The line of shell that judges a project.
 *
 * @param detected whether pct inferred it, rather than being told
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
                .filter(rule -> fits(rule, root))
                .findFirst()
                .map(rule -> new Check(rule.command(), true));
    }

    /** It gets the caller's environment and rights, {@code CI=1}, and nothing to read. */
    public Launch launch(Path bash, Path root, Environment environment) {
        // As an argument, a secret in the command would show in the process list.
        return Launch.of(List.of(bash.toString(), "-c", "eval -- \"$PCT_CHECK\""), root, environment)
                .with("PCT_CHECK", command)
                .with("CI", "1");
    }

    private static boolean fits(CheckRule rule, Path root) {
        Path first = root.resolve(rule.files().get(0));
        return rule.files().stream().allMatch(name -> Files.exists(root.resolve(name)))
                && rule.contains()
                        .map(pattern -> Files.isRegularFile(first)
                                && pattern.matcher(PrivateFiles.read(first).orElse(""))
                                        .find())
                        .orElse(true);
    }
}

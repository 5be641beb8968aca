package pct.cli;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pct.rules.config.CheckSetting;
import pct.rules.config.Quantities;
import pct.rules.config.Settings;
import pct.rules.error.PctException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that runs work. */
final class WorkOptions {
    @Option(names = "--project", paramLabel = "NAME", description = "Work here instead of in the current project.")
    @Nullable
    String project;

    @Option(names = "--agent", paramLabel = "NAME", description = "codex, or an agent from config.yaml.")
    @Nullable
    String agent;

    @Option(names = "--max-retries", paramLabel = "N", description = "Attempts in all (default 3).")
    @Nullable
    String maxRetries;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "Limit for each attempt, in seconds or like 30m (the default).")
    @Nullable
    String timeout;

    @Option(names = "--check", paramLabel = "CMD", description = "The shell command that judges the work.")
    @Nullable
    String check;

    @Option(names = "--no-check", description = "Run no check; work is then unverified.")
    boolean noCheck;

    @Mixin
    JsonOption json;

    Optional<String> project() {
        return Optional.ofNullable(project);
    }

    Settings settings() {
        if (noCheck && check != null) {
            throw PctException.badInput("--check and --no-check contradict each other. Give one of them.");
        }
        return new Settings(
                Optional.ofNullable(agent),
                noCheck ? Optional.of(new CheckSetting.Off()) : convert("--check", check, CheckSetting::command),
                convert("--max-retries", maxRetries, Quantities::attempts),
                convert("--timeout", timeout, Quantities::duration),
                Optional.empty());
    }

    static <T> Optional<T> convert(String option, @Nullable String value, Function<String, T> converter) {
        try {
            return Optional.ofNullable(value).map(converter);
        } catch (IllegalArgumentException e) {
            throw PctException.badInput(option + ": " + e.getMessage() + ".");
        }
    }
}

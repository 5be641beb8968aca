package pct.cli.run;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pct.cli.call.OptionValues;
import pct.cli.print.JsonOption;
import pct.executor.RunService;
import pct.router.Intent;
import pct.router.Wish;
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

    @Option(
            names = "--agent",
            paramLabel = "NAME",
            description =
                    "A built-in agent, or one from config.yaml. In a list such as codex,kimi, the next takes over when one cannot work.")
    @Nullable
    String agent;

    @Option(
            names = "--review",
            paramLabel = "NAME",
            description = "Have this agent judge each change before it is delivered; none for no review.")
    @Nullable
    String reviewer;

    @Option(names = "--max-retries", paramLabel = "N", description = "Attempts in all (default 3).")
    @Nullable
    String maxRetries;

    @Mixin
    TokenOptions tokens;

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

    @Option(names = "--in-place", description = "Work in the checkout itself, not in a private workspace.")
    boolean inPlace;

    @Option(names = "--pr", description = "Send each change to a branch and a pull request.")
    boolean pullRequest;

    @Option(names = "--draft", description = "The same, as a draft.")
    boolean draft;

    @Mixin
    FollowOptions follow;

    @Option(names = "--continue", description = "Go on in the project's last agent thread.")
    boolean continued;

    @Option(names = "--detach", description = "Work in the background, and print the report as it stands.")
    boolean detach;

    @Option(
            names = "--message-id",
            paramLabel = "ID",
            description = "A repeat of this id starts nothing, and gets the first run's report.")
    @Nullable
    String messageId;

    @Mixin
    JsonOption json;

    Optional<String> messageId() {
        Optional.ofNullable(messageId).ifPresent(RunService::requireValidMessageId);
        return Optional.ofNullable(messageId);
    }

    /** What the options add to a task's words. */
    Intent addTo(Intent intent) {
        Intent continuing = continued ? intent.with(Wish.CONTINUE) : intent;
        return pullRequest || draft ? continuing.withPullRequest(draft) : continuing;
    }

    Optional<String> project() {
        return Optional.ofNullable(project);
    }

    /** For a command that must refuse a bad option even when it runs nothing. */
    void requireValid() {
        settings();
        messageId();
        follow.limit();
    }

    Settings settings() {
        if (noCheck && check != null) {
            throw PctException.badInput("cli.contradiction", "--check", "--no-check");
        }
        return new Settings(
                        Optional.empty(),
                        List.of(),
                        Optional.ofNullable(reviewer),
                        noCheck
                                ? Optional.of(new CheckSetting.Off())
                                : OptionValues.convert("--check", check, CheckSetting::command),
                        Optional.empty(),
                        OptionValues.convert("--max-retries", maxRetries, Quantities::attempts),
                        tokens.limits(),
                        OptionValues.convert("--timeout", timeout, Quantities::duration),
                        Optional.empty(),
                        Optional.of(true).filter(any -> inPlace),
                        List.of())
                .withAgents(OptionValues.convert("--agent", agent, Settings::agentNames)
                        .orElse(List.of()));
    }
}

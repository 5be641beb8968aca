package pct.openclaw;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.Runs;
import pct.executor.report.Report;
import pct.router.Plan;
import pct.router.Trigger;
import pct.rules.Rules;
import pct.rules.config.Environment;
import pct.rules.config.Settings;
import pct.rules.message.Language;
import pct.system.secret.Redactor;
import pct.system.settings.UserSettings;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;

class ReportSenderTest {
    @TempDir
    Path home;

    @Test
    void aReportIsSentAgainAfterACallHasTimedOut() {
        Path program = home.resolve("openclaw");
        PrivateFiles.write(program, """
                #!/usr/bin/env bash
                echo "${@: -1}" >> "$HOME/calls"
                if mkdir "$HOME/has-hung"; then exec sleep 60; fi
                """);
        program.toFile().setExecutable(true);
        Environment environment =
                new Environment(Map.of("HOME", home.toString(), "PATH", home + ":/usr/bin:/bin"), home, "022");
        ReplyTo chat = ReplyTo.parse("{\"channel\": \"telegram\", \"to\": \"telegram:1001\"}");
        List<String> warnings = new ArrayList<>();

        try (Run run = finishedRun(environment, chat)) {
            Report report = run.report();
            new ReportSender(
                            run,
                            chat,
                            new UserSettings(environment, warnings::add),
                            Clock.systemUTC(),
                            warnings::add,
                            Duration.ofSeconds(1),
                            ReportSender.PATIENTLY)
                    .deliver(report, () -> {});

            assertThat(SendStatus.of(run, report)).contains(SendStatus.DELIVERED);
            assertThat(warnings).isEmpty();
            // The same idempotency key lets the gateway drop the repeat, if the first call did get through.
            List<String> calls = PrivateFiles.read(home.resolve("calls"))
                    .orElseThrow()
                    .lines()
                    .toList();
            assertThat(calls).hasSizeGreaterThan(1).containsOnly(calls.get(0));
            assertThat(Json.parse(calls.get(0)).path("idempotencyKey").asText()).contains(run.id());
        }
    }

    private static Run finishedRun(Environment environment, ReplyTo chat) {
        Plan plan = new Plan(Trigger.DIRECT_ORDER, Language.ENGLISH, List.of(), List.of());
        Request request = new Request(plan, Settings.NONE, Optional.empty(), Optional.empty());
        Run run = new Runs(new StateHome(environment.stateFolder()), Clock.systemUTC())
                .admit(request, Optional.empty(), new Redactor(Rules.defaults(), environment), () -> {}, chat::saveIn)
                .run();
        run.endUnlessReplied(false);
        return run;
    }
}

package pct.cli.setup;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.executor.doctor.Doctor;
import pct.executor.doctor.Finding;
import pct.openclaw.OpenClawDoctor;
import pct.openclaw.ReplyTo;
import pct.rules.error.ExitCode;
import pct.rules.message.Language;
import pct.system.settings.UserSettings;
import pct.system.state.Json;
import pct.system.waiting.Cancellation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Check the tools, the configuration and a trial session, and say how to fix what fails.",
        sortOptions = false)
public final class DoctorCommand implements Callable<Integer> {
    private final UserSettings user;
    private final Console console;
    private final Cancellation cancellation;

    @Option(names = "--agent", paramLabel = "NAME", description = "Check this agent instead of the configured one.")
    @Nullable
    String agent;

    @Mixin
    JsonOption json;

    public DoctorCommand(UserSettings user, Console console, Cancellation cancellation) {
        this.user = user;
        this.console = console;
        this.cancellation = cancellation;
    }

    @Override
    public Integer call() {
        Language language = json.wanted ? Language.ENGLISH : console.language();
        List<Finding> findings = new ArrayList<>(new Doctor(
                        ReplyTo.withoutSecrets(user.environment(), Optional.empty()),
                        user.home(),
                        cancellation,
                        language)
                .examine(Optional.ofNullable(agent)));
        if (findings.stream()
                .noneMatch(finding -> finding.failed() && finding.name().equals("configuration"))) {
            findings.addAll(new OpenClawDoctor(user.environment()).examine(user.config(), language));
        }
        boolean healthy = findings.stream().noneMatch(Finding::failed);
        if (json.wanted) {
            console.result(asJson(findings, healthy));
        } else {
            findings.forEach(this::print);
            console.result("Doctor result: " + (healthy ? "healthy" : "not healthy"));
        }
        return (healthy ? ExitCode.OK : ExitCode.BAD_INPUT).number();
    }

    private void print(Finding finding) {
        console.result("[" + finding.level() + "] " + finding.name() + ": " + finding.detail());
        finding.fix().ifPresent(fix -> console.result("  " + console.say("doctor.fix", fix)));
    }

    private static ObjectNode asJson(List<Finding> findings, boolean healthy) {
        ObjectNode result = Json.document().put("healthy", healthy);
        ArrayNode checks = result.putArray("checks");
        findings.forEach(finding -> checks.addObject()
                .put("name", finding.name())
                .put("status", finding.level().name().toLowerCase(Locale.ROOT))
                .put("detail", finding.detail())
                .put("fix", finding.fix().orElse(null)));
        return result;
    }
}

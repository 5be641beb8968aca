package pct.cli.setup;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.rules.CheckRule;
import pct.rules.Rule;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.error.PctException;
import pct.rules.yaml.YamlText;
import pct.system.settings.UserSettings;
import pct.system.state.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Print the rules in force as YAML: yours first, and without those that you have disabled.")
final class RulesShowCommand implements Runnable {
    private final UserSettings user;
    private final Console console;

    @Parameters(paramLabel = "NAME", arity = "0..1", description = "Only this section, or the rule with this id.")
    @Nullable
    String name;

    @Mixin
    JsonOption json;

    public RulesShowCommand(UserSettings user, Console console) {
        this.user = user;
        this.console = console;
    }

    @Override
    public void run() {
        Rules rules = user.rules();
        ObjectNode sections = Json.object();
        for (Section section : Section.values()) {
            rules.in(section).forEach(rule -> add(sections, section.key(), of(rule)));
        }
        rules.checks().forEach(rule -> add(sections, "checks", of(rule)));
        if (sections.isEmpty()) {
            throw PctException.badInput("rules.unknownName", name);
        }
        ObjectNode document = Json.document().set("rules", sections);
        // The example secrets are fake, and must not be redacted, so that users can copy the rules.
        json.print(
                console.unredacted(),
                document.set("disabled", Json.strings(new TreeSet<>(rules.disabled()))),
                YamlText.fragment(Json.plain(sections)).stripTrailing());
    }

    private void add(ObjectNode sections, String section, ObjectNode rule) {
        if (name == null || name.equals(section) || name.equals(rule.path("id").asText())) {
            sections.withArrayProperty(section).add(rule);
        }
    }

    private static ObjectNode of(Rule rule) {
        ObjectNode shown = Json.object().put("id", rule.id());
        rule.regex()
                .ifPresentOrElse(
                        regex -> shown.put("pattern", regex), () -> shown.set("words", Json.strings(rule.words())));
        rule.example().ifPresent(example -> shown.put("example", example));
        return shown;
    }

    private static ObjectNode of(CheckRule rule) {
        ObjectNode shown = Json.object().put("id", rule.id()).set("files", Json.strings(rule.files()));
        rule.contains().ifPresent(pattern -> shown.put("contains", pattern.pattern()));
        return shown.put("command", rule.command());
    }
}

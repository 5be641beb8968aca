package pct.cli.setup;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import pct.cli.Wiring;
import pct.cli.print.JsonOption;
import pct.rules.CheckRule;
import pct.rules.Rule;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.error.PctException;
import pct.system.state.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Print the rules in force as YAML: yours first, and without those that you have disabled.")
final class RulesShowCommand implements Runnable {
    private final Wiring wiring;

    @Parameters(paramLabel = "NAME", arity = "0..1", description = "Only this section, or the rule with this id.")
    @Nullable
    String name;

    @Mixin
    JsonOption json;

    RulesShowCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        Rules rules = wiring.rules();
        ObjectNode sections = Json.object();
        for (Section section : Section.values()) {
            rules.in(section).forEach(rule -> add(sections, section.key(), of(rule)));
        }
        rules.checks().forEach(rule -> add(sections, "checks", of(rule)));
        if (sections.isEmpty()) {
            throw PctException.badInputText(
                    "No section or rule in force is called " + name + ". `pct rules show` lists them all.");
        }
        ObjectNode document = Json.document().set("rules", sections);
        // The examples of secrets are made up, and must stay as they are to be copied.
        json.print(
                wiring.console().unredacted(),
                document.set("disabled", Json.strings(new TreeSet<>(rules.disabled()))),
                yaml(sections));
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

    /** In single quotes, a pattern can be copied into rules.yaml as it stands. */
    private static String yaml(ObjectNode sections) {
        List<String> lines = new ArrayList<>();
        sections.forEachEntry((section, rules) -> {
            lines.add(section + ":");
            rules.forEach(rule -> rule.forEachEntry((key, value) -> lines.add((key.equals("id") ? "  - " : "    ") + key
                    + ": "
                    + (value.isArray()
                            ? value.valueStream().map(RulesShowCommand::quoted).collect(joining(", ", "[", "]"))
                            : quoted(value)))));
        });
        return String.join("\n", lines);
    }

    private static String quoted(JsonNode value) {
        return "'" + value.asText().replace("'", "''") + "'";
    }
}

package pct.executor.onboarding;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.checks.Check;
import pct.checks.setup.Ecosystem;
import pct.checks.setup.PackageManager;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/** A first {@code .pct.yaml}, from a project's CI and scripts. Nothing of the project is run for it. */
public record ProjectProposal(List<Line> check, List<Line> setup) {
    private static final int MAX_CHECKS = 6;

    /** {@code source} is the file that has the command, and empty for a check that pct detects by itself. */
    public record Line(String command, String source) {}

    public static ProjectProposal of(
            Path root, Rules rules, Environment environment, Consumer<PctException> unreadable) {
        List<CiScripts.Command> ci = new CiScripts(root, unreadable)
                .commands().stream()
                        .filter(command -> !rules.finds(command.line(), Section.CI_ONLY, Section.CI_REWRITES))
                        .toList();
        Function<Section, Stream<CiScripts.Command>> of =
                section -> ci.stream().filter(command -> rules.finds(section, command.line()));
        // A CI often runs the same tests in several ways, and one is enough for each folder.
        Map<String, Line> tests = new LinkedHashMap<>();
        Check.choose(Optional.empty(), root, rules, environment)
                .ifPresent(detected -> tests.put("", new Line(detected.command(), "")));
        of.apply(Section.CI_TESTS).forEach(command -> tests.putIfAbsent(command.folder(), lineOf(command)));
        List<Line> linters =
                of.apply(Section.CI_LINTERS).map(ProjectProposal::lineOf).toList();
        return new ProjectProposal(
                once(Stream.concat(
                                tests.values().stream(),
                                linters.isEmpty() ? ownLinters(root, rules) : linters.stream()))
                        .stream()
                        .limit(MAX_CHECKS)
                        .toList(),
                once(of.apply(Section.CI_SETUPS).map(ProjectProposal::lineOf)));
    }

    public boolean isEmpty() {
        return check.isEmpty() && setup.isEmpty();
    }

    public String yaml() {
        return yaml("check", check) + yaml("setup", setup);
    }

    private static String yaml(String key, List<Line> lines) {
        return lines.isEmpty()
                ? ""
                : lines.stream()
                        .map(line -> "  - " + YamlText.quoted(line.command())
                                + (line.source().isEmpty() ? "" : "  # " + Lines.oneLine(line.source())) + "\n")
                        .collect(joining("", key + ":\n", ""));
    }

    /** The scripts and targets that are named as linters are, unless they rewrite files. */
    private static Stream<Line> ownLinters(Path root, Rules rules) {
        String runner = PackageManager.of(Ecosystem.NODE, root)
                        .orElse(PackageManager.NPM)
                        .program() + " run ";
        Stream<Line> scripts = Json.read(root.resolve("package.json"))
                .path("scripts")
                .propertyStream()
                .filter(script ->
                        !rules.finds(Section.CI_REWRITES, script.getValue().asText()))
                .map(script -> new Line(runner + script.getKey(), "package.json"));
        Stream<Line> targets = Pattern.compile("(?m)^([\\w-]+)\\s*:(?!=)(.*+(?:\\n\\t.*+){0,100}+)")
                .matcher(PrivateFiles.read(root.resolve("Makefile")).orElse(""))
                .results()
                .filter(target -> !rules.finds(Section.CI_REWRITES, target.group(2)))
                .map(target -> new Line("make " + target.group(1), "Makefile"));
        return Stream.concat(scripts, targets)
                .filter(line ->
                        line.command().matches(".* [\\w-]+") && rules.finds(Section.CI_LINTERS, line.command()));
    }

    private static Line lineOf(CiScripts.Command command) {
        return new Line(command.fromRoot(), command.file());
    }

    private static List<Line> once(Stream<Line> lines) {
        return List.copyOf(
                lines.collect(toMap(Line::command, Function.identity(), (first, later) -> first, LinkedHashMap::new))
                        .values());
    }
}

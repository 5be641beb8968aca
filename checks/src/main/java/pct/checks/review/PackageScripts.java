package pct.checks.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.text.Glob;
import pct.system.state.Json;

/** The part of a {@code package.json} that defines a check: the scripts that it reaches, and the runners' settings. */
record PackageScripts(JsonNode json, String check) {
    private static final List<String> RUNNER_KEYS = List.of("jest", "mocha", "ava", "vitest", "tap", "c8", "nyc");
    private static final Pattern CALL = Pattern.compile("\\b(?:npm|pnpm|yarn|bun|run-[sp]|npm-run-all)\\b([^;&|\\n]*)");
    private static final Pattern PROGRAM = Pattern.compile(
            "(?m)(?:^|&&|;)\\s*(?:\\w+=\\S*\\s+|(?:npx|cross-env|c8|nyc)\\s+(?:-\\S+\\s+)*)*+(?!(?:npm|pnpm|yarn|bun|echo|exit|rm|rimraf|cd)\\b)([\\w./-]+)");

    static PackageScripts of(String text, String check) {
        return new PackageScripts(Json.parse(text.getBytes(UTF_8)), check);
    }

    static boolean isPackage(String file) {
        return ("/" + file).endsWith("/package.json");
    }

    /** The lines of shell, and the settings. */
    String definition() {
        return Stream.concat(
                        Stream.of(lines()),
                        RUNNER_KEYS.stream().filter(json::has).map(key -> Json.line(json.path(key))))
                .collect(joining("\n"))
                .strip();
    }

    String lines() {
        return reached().stream()
                .map(name -> json.path("scripts").path(name).asText())
                .collect(joining("\n"));
    }

    /** Such as a linter and a test runner. */
    Set<String> programs() {
        return PROGRAM.matcher(lines()).results().map(call -> call.group(1)).collect(toSet());
    }

    /** The text of this file with another's definition. */
    String withDefinitionOf(PackageScripts original) {
        ObjectNode mixed = json.isObject() ? json.deepCopy() : Json.object();
        ObjectNode scripts =
                json.path("scripts").isObject() ? json.path("scripts").deepCopy() : Json.object();
        scripts.remove(reached());
        original.reached()
                .forEach(name -> scripts.set(name, original.json.path("scripts").path(name)));
        mixed.remove(RUNNER_KEYS).set("scripts", scripts);
        RUNNER_KEYS.stream().filter(original.json::has).forEach(key -> mixed.set(key, original.json.path(key)));
        return mixed.toPrettyString() + "\n";
    }

    private Set<String> reached() {
        Set<String> names = new TreeSet<>();
        reach(check, names);
        return names;
    }

    private void reach(String line, Set<String> names) {
        CALL.matcher(line)
                .results()
                .flatMap(call -> Stream.of(call.group(1).strip().split("[\\s'\"]+", -1)))
                .flatMap(word -> Stream.of(word, "pre" + word, "post" + word))
                .map(Glob::new)
                .flatMap(word -> json.path("scripts").propertyStream().filter(script -> word.fits(script.getKey())))
                .forEach(script -> {
                    if (names.add(script.getKey())) {
                        reach(script.getValue().asText(), names);
                    }
                });
    }
}

package pct.checks.setup;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/** Finds packages that are installed in another version than a project names, as after a pull with no install. */
final class InstalledVersions {
    private static final Pattern RANGE = Pattern.compile("([~^=]?)(\\d{1,9})(?:\\.(\\d{1,9}))?(?:\\.(\\d{1,9}))?");
    private static final Pattern PINNED = Pattern.compile(
            "(?m)^([\\w.-]+)==([\\w.]+)[ \\t\\r\\\\]*$|^\\[\\[package]]\\r?\\nname = \"([\\w.-]+)\"\\r?\\nversion = \"([\\w.]+)\"\\r?\\n(?!source = \\{ (?:editable|virtual))");
    private static final Pattern INSTALLED = Pattern.compile("([\\w.]+)-([\\w.]+)(?:\\+.*)?\\.dist-info");

    private InstalledVersions() {}

    /** Of the direct dependencies. {@code locks} is the text of the lockfiles, or empty. */
    static boolean differInNode(Path folder, String locks) {
        JsonNode manifest = Json.read(folder.resolve("package.json"));
        return !manifest.has("overrides")
                && !manifest.has("resolutions")
                && Stream.of("dependencies", "devDependencies")
                        .flatMap(key -> manifest.path(key).propertyStream())
                        .filter(wanted -> wanted.getKey().matches("(?:@[\\w.-]+/)?\\w[\\w.-]*"))
                        .anyMatch(wanted -> {
                            String version = Json.read(
                                            folder.resolve("node_modules/" + wanted.getKey() + "/package.json"))
                                    .path("version")
                                    .asText();
                            Matcher range = RANGE.matcher(wanted.getValue().asText());
                            Matcher found = RANGE.matcher(version);
                            return range.matches()
                                    && found.matches()
                                    && (isOutside(found, range)
                                            || (locks.contains(wanted.getKey()) && !locks.contains(version)));
                        });
    }

    /** Of those that a lockfile or a requirement pins. */
    static boolean differInPython(Path environment, Collection<String> manifests) {
        Map<String, Set<String>> pinned = new HashMap<>();
        manifests.stream()
                .flatMap(text -> PINNED.matcher(text).results())
                .forEach(pin -> pinned.computeIfAbsent(
                                normal(requireNonNullElse(pin.group(1), pin.group(3))), any -> new HashSet<>())
                        .add(withoutZeros(requireNonNullElse(pin.group(2), pin.group(4)))));
        return PrivateFiles.list(environment.resolve("lib")).stream()
                .flatMap(python -> PrivateFiles.list(python.resolve("site-packages")).stream())
                .map(entry -> INSTALLED.matcher(String.valueOf(entry.getFileName())))
                .filter(Matcher::matches)
                .anyMatch(found -> !pinned.getOrDefault(normal(found.group(1)), Set.of(withoutZeros(found.group(2))))
                        .contains(withoutZeros(found.group(2))));
    }

    static String normal(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_.]+", "-");
    }

    private static boolean isOutside(Matcher version, Matcher range) {
        int[] have = numbers(version);
        int[] least = numbers(range);
        boolean isExact = !range.group(1).matches("[~^]") && range.group(4) != null;
        return have[0] != least[0] || Arrays.compare(have, least) < 0 || (isExact && !Arrays.equals(have, least));
    }

    private static int[] numbers(Matcher version) {
        return IntStream.rangeClosed(2, 4)
                .map(group -> Integer.parseInt(requireNonNullElse(version.group(group), "0")))
                .toArray();
    }

    private static String withoutZeros(String version) {
        return version.replaceFirst("(?:\\.0)+$", "");
    }
}

package pct.executor.step;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.system.log.Lines;
import pct.system.state.PrivateFiles;

/**
 * The project's own code that a failure points to. It may read a variable that the failure itself does not name.
 *
 * @param onlyPlaces whether a script that the check calls counts only where a line of it is named. In a repair, it fails
 *     for other reasons too
 */
record CitedSources(Path folder, boolean onlyPlaces) {
    private static final Pattern PLACE =
            Pattern.compile("(?<![\\w./-])([\\w./-]{1,300}\\.\\w{1,4})\\b(?:(?::|\", line )(\\d{1,6}))?");
    private static final Pattern DEFINITION = Pattern.compile("\\s*(?:\\w+ ){0,4}(\\w{2,}) *:?= .*");
    private static final Pattern SETTING =
            Pattern.compile("[A-Z][A-Z_\\d]+[\"'\\]]* *=(?!=)|(?i:setenv|stubEnv|setdefault)\\(\\W*\\w+");
    private static final int MAX_PLACES = 20;
    private static final int NEAR_LINES = 2;
    private static final long MAX_BYTES = 200_000;

    /** Without the variables that it sets itself. */
    String in(String command, String failure) {
        String text = (command + "\n" + failure).replace("file://", "").replace(folder + "/", "");
        List<MatchResult> places = PLACE.matcher(text)
                .results()
                .filter(place -> place.group(2) != null || (!onlyPlaces && isCalled(place, text, command)))
                .filter(place -> !place.group(1).matches("/.*|.*(?:\\.\\./|node_modules/|site-packages/).*"))
                .filter(place -> Files.isRegularFile(fileOf(place))
                        && Files.isReadable(fileOf(place))
                        && fileOf(place).toFile().length() <= MAX_BYTES)
                .limit(MAX_PLACES)
                .toList();
        boolean namesLines = places.stream().anyMatch(place -> place.group(2) != null);
        return SETTING.matcher(places.stream()
                        .filter(place -> !namesLines || place.group(2) != null)
                        .flatMap(this::linesAt)
                        .collect(joining("\n")))
                .replaceAll("");
    }

    /** By the command itself, or by a script that npm echoes. */
    private static boolean isCalled(MatchResult place, String text, String command) {
        return place.start() < command.length() || text.startsWith("> ", text.lastIndexOf('\n', place.start()) + 1);
    }

    /** The lines up to a place, and those that define the names in them. */
    private Stream<String> linesAt(MatchResult place) {
        List<String> lines = PrivateFiles.read(fileOf(place))
                .orElse("")
                .lines()
                .map(line -> Lines.shorten(line, 500))
                .toList();
        if (place.group(2) == null) {
            return lines.stream();
        }
        int number = Integer.parseInt(place.group(2));
        String near = lines.stream()
                .limit(number)
                .skip(Math.max(0, number - NEAR_LINES))
                .collect(joining("\n"));
        Set<String> used = Set.copyOf(List.of(near.split("\\W+", -1)));
        return Stream.concat(
                Stream.of(near),
                lines.stream()
                        .map(DEFINITION::matcher)
                        .filter(definition -> definition.matches() && used.contains(definition.group(1)))
                        .map(definition ->
                                definition.group().substring(definition.group().indexOf('=') + 1)));
    }

    private Path fileOf(MatchResult place) {
        return folder.resolve(place.group(1));
    }
}

package pct.executor.step;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.system.state.PrivateFiles;

/**
 * The project's own code that a failure points to. It may name a variable that the failure itself does not.
 *
 * @param onlyNearby whether only the lines around each place count. In a repair, tests fail for other reasons too
 */
record CitedSources(Path folder, boolean onlyNearby) {
    private static final Pattern PLACE = Pattern.compile("(?<![\\w./-])([\\w./-]{1,300}\\.\\w{1,4})\\b(?:(?::|\", line )(\\d{1,6}))?");
    private static final int MAX_PLACES = 20;
    private static final int NEAR_LINES = 3;
    private static final long MAX_BYTES = 200_000;

    String in(String command, String failure) {
        String text = (command + "\n" + failure).replace("file://", "").replace(folder + "/", "");
        return PLACE.matcher(text).results()
                .filter(place -> place.group(2) != null || (!onlyNearby && isCalled(place, text, command)))
                .filter(place -> !place.group(1).matches("/.*|.*(?:\\.\\./|node_modules/|site-packages/).*"))
                .filter(place -> Files.isRegularFile(fileOf(place)) && Files.isReadable(fileOf(place)) && fileOf(place).toFile().length() <= MAX_BYTES)
                .limit(MAX_PLACES)
                .flatMap(this::linesAt)
                .collect(joining("\n"));
    }

    /** By the command itself, or by a script that npm echoes. */
    private static boolean isCalled(MatchResult place, String text, String command) {
        return place.start() < command.length() || text.startsWith("> ", text.lastIndexOf('\n', place.start()) + 1);
    }

    private Stream<String> linesAt(MatchResult place) {
        Stream<String> lines = PrivateFiles.read(fileOf(place)).orElse("").lines();
        return onlyNearby ? lines.limit(Integer.parseInt(place.group(2))).skip(Math.max(0, Integer.parseInt(place.group(2)) - NEAR_LINES)) : lines;
    }

    private Path fileOf(MatchResult place) {
        return folder.resolve(place.group(1));
    }
}

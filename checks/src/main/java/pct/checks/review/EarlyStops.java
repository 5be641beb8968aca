package pct.checks.review;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.checks.CheckRun;
import pct.checks.CommandRun;
import pct.rules.Rules;
import pct.rules.Section;
import pct.system.state.PrivateFiles;

/** Tells whether a test's failure keeps a part of the check from running, so that an old failure could hide a new one. */
public record EarlyStops(Path folder, Rules rules) {
    private static final Pattern RECIPE = Pattern.compile("(?m)^test[ \\t]*:[^\\n]*\\n((?:\\t[^\\n]*\\n?){1,50})");

    public boolean areIn(CheckRun run) {
        return run.commands().stream()
                .filter(CommandRun::failed)
                .anyMatch(command -> rules.finds(Section.EARLY_STOPS, linesOf(command.command()))
                        || command.output().stream().anyMatch(line -> rules.finds(Section.STOPPED_EARLY, line)));
    }

    /** make, and npm with a script to run afterwards, stop at a failure as {@code &&} does. */
    private String linesOf(String command) {
        PackageScripts scripts = PackageScripts.of(read("package.json"), command);
        Stream<String> recipe = RECIPE.matcher(command.startsWith("make ") ? read("Makefile") : "")
                .results()
                .map(lines -> lines.group(1).strip().replace("\n", " && "));
        String after =
                !scripts.lines().isEmpty() && scripts.json().path("scripts").has("posttest") ? "test && posttest" : "";
        return Stream.concat(Stream.of(command, scripts.lines(), after), recipe).collect(joining("\n"));
    }

    private String read(String file) {
        return PrivateFiles.read(folder.resolve(file)).orElse("");
    }
}

package pct.checks.results;

import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.rules.Rules;
import pct.rules.Section;
import pct.system.log.Lines;
import pct.workspace.work.FolderKinds;

/** Reads the results of one command, from its output and from the reports that it has left. */
public final class TestReader {
    private static final int MAX_LINE_CHARS = 1_000;
    /** How pnpm, turbo and bun mark the lines of a member, and how npm and pnpm announce one. */
    private static final Pattern PREFIX = Pattern.compile("(?!test )(\\S+)[ :]test(?::\\w[\\w:-]*)?:(?!:) ?(.*)");

    private static final Pattern HEADING = Pattern.compile("> (@?[^@\\s]+)@\\S* [\\w:-]+(?: /.*)?");
    private static final Pattern GRADLE_KEPT = Pattern.compile("> Task \\S*[tT]est (?:UP-TO-DATE|FROM-CACHE)");
    private static final Pattern PYTEST_PROGRESS = Pattern.compile(".*[.FEsxX] +\\[ *\\d+%]");

    private final Path folder;
    private final Rules rules;
    private final Map<String, List<RunnerOutput>> byMember = new LinkedHashMap<>();
    private String member = "";
    private boolean keepsOldReports;
    private boolean showsProgress;

    /** {@code folder} is where the command ran. */
    public TestReader(Path folder, Rules rules) {
        this.folder = folder;
        this.rules = rules;
    }

    /** Takes one plain line of the output. */
    public void read(String text) {
        // Some runners name a file by its whole path, which differs from workspace to workspace.
        String line = Lines.shorten(text.replace(folder + "/", ""), MAX_LINE_CHARS);
        RunnerOutput.match(HEADING, line).ifPresent(heading -> member = heading.group(1));
        keepsOldReports |= GRADLE_KEPT.matcher(line).matches();
        showsProgress |= line.endsWith("%]") && PYTEST_PROGRESS.matcher(line).matches();
        Optional<Matcher> prefixed =
                RunnerOutput.match(PREFIX, line).filter(any -> !line.startsWith("#") && !line.matches("[✔✖▶﹣].*"));
        String rest = prefixed.map(parts -> parts.group(2)).orElse(line);
        byMember.computeIfAbsent(prefixed.map(parts -> parts.group(1)).orElse(member), any -> runners())
                .forEach(runner -> runner.read(rest));
    }

    /**
     * Absent if nothing says how many tests have run.
     *
     * @param started when the command began
     */
    public Optional<TestResults> results(String command, boolean detected, Instant started) {
        Optional<TestResults> printed = byMember.entrySet().stream()
                .flatMap(each -> each.getValue().stream().flatMap(runner -> runner.results(each.getKey()).stream()))
                .reduce(TestResults::plus);
        boolean reports = rules.finds(Section.REPORTING_COMMANDS, command);
        if (printed.isPresent() && !reports) {
            return printed;
        }
        // pytest always shows its progress, unless the code under test has ended it.
        boolean wouldTell = reports || (detected && command.endsWith(" -m pytest") && !showsProgress);
        return JUnitReports.in(
                        folder,
                        new FolderKinds(rules),
                        file -> file.toFile().lastModified() >= started.toEpochMilli()
                                || (keepsOldReports && file.toString().contains("/test-results/")))
                .map(written -> printed.map(written::plus).orElse(written))
                .or(() -> printed)
                .or(() -> Optional.of(TestResults.NONE).filter(any -> wouldTell));
    }

    private static List<RunnerOutput> runners() {
        return List.of(
                new NodeOutput(),
                new JestOutput(),
                new VitestOutput(),
                new MochaOutput(),
                new BunOutput(),
                new PytestOutput(),
                new UnittestOutput(),
                new GoOutput(),
                new CargoOutput());
    }
}

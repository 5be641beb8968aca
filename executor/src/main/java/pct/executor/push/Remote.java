package pct.executor.push;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.workspace.git.Commits;
import pct.workspace.git.RefState;

/**
 * What a remote held at one moment.
 *
 * @param branches the commit of each
 */
public record Remote(String name, Optional<String> defaultBranch, Map<String, String> branches) {
    private static final Pattern DEFAULT = Pattern.compile("ref: refs/heads/(\\S+)\tHEAD");
    private static final Pattern BRANCH = Pattern.compile("(\\p{XDigit}{40,64})\trefs/heads/(\\S+)");

    /** Reads the output of {@code git ls-remote --symref}. */
    public static Remote parse(String name, List<String> lines) {
        return new Remote(
                name,
                lines.stream()
                        .map(DEFAULT::matcher)
                        .filter(Matcher::matches)
                        .map(line -> line.group(1))
                        .findFirst(),
                lines.stream()
                        .map(BRANCH::matcher)
                        .filter(Matcher::matches)
                        .collect(toMap(line -> line.group(2), line -> line.group(1), (first, again) -> first)));
    }

    /** The remote according to the repository's remote-tracking branches. */
    public static Remote remembered(String name, Commits commits, RefState refs) {
        return new Remote(name, commits.defaultBranchOf(name), refs.refsUnder("refs/remotes/" + name + "/"));
    }
}

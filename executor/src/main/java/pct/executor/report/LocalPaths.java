package pct.executor.report;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.system.settings.UserSettings;
import pct.system.state.StateHome;
import pct.workspace.git.LocalFiles;

/** Takes this machine's paths out of text that leaves it. */
public final class LocalPaths {
    /** A path may follow the slashes of {@code file://}, or a compiler's {@code -I}. */
    private static final String START = "(?:(?<![\\w.~\\]…-])|(?<=\\s-[A-Z]))";

    private static final String END = "(?![\\w-]|\\.\\w)";
    private static final String REST = "((?:/[^\\s/`'\"():,;，。）]++){0,100}+)";
    private static final Pattern ABSOLUTE =
            Pattern.compile(START + "(?<top>/[\\w.@+-]++/[\\p{L}\\w.@+-]++)(?:/[\\p{L}\\w.@+-]++){0,100}+");

    private final Map<String, String> names = new HashMap<>();
    private final Set<String> notProjects;
    private final Pattern known;

    public LocalPaths(Path home, StateHome state, Collection<Path> projects) {
        name(home, "home");
        name(state.root(), "state");
        notProjects = Set.copyOf(names.keySet());
        projects.forEach(root -> name(root, String.valueOf(root.getFileName())));
        String workspaces = spellings(state.workspaces()).map(Pattern::quote).collect(joining("|"));
        // Inside its slot, a workspace has the names of its project and of the folder above that.
        String inSlot = projects.stream()
                .filter(root -> root.getNameCount() > 0)
                .map(root ->
                        Pattern.quote("/" + root.subpath(Math.max(0, root.getNameCount() - 2), root.getNameCount())))
                .collect(joining("|"));
        String folders = Stream.concat(
                        Stream.of("(?:" + workspaces + ")/[\\w-]+/tree(?:" + inSlot + ")?"),
                        names.keySet().stream()
                                .sorted(Comparator.comparing(String::length).reversed())
                                .map(Pattern::quote))
                .collect(joining("|"));
        known = Pattern.compile("(?=/)" + START + "(" + folders + ")" + END + REST);
    }

    public static LocalPaths of(UserSettings user, Collection<Path> projects) {
        return new LocalPaths(user.environment().home(), user.home(), projects);
    }

    /** Replaces only the user's own folders, each by a name in brackets. Code needs paths such as {@code /bin/sh}. */
    public String inCode(String text) {
        return known.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement("[" + nameOf(found.group(1)) + "]" + found.group(2)));
    }

    /** A path in a project or a workspace becomes relative, and any other on this machine keeps only its last name. */
    public String inProse(String text) {
        String withoutOwn = known.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(inProse(found.group(1), found.group(2))));
        return ABSOLUTE.matcher(withoutOwn)
                .replaceAll(found -> Matcher.quoteReplacement(
                        new File(found.group(1)).exists()
                                ? "…" + found.group().substring(found.group().lastIndexOf('/'))
                                : found.group()));
    }

    private String inProse(String folder, String rest) {
        if (notProjects.contains(folder)) {
            return "…" + rest.substring(Math.max(0, rest.lastIndexOf('/')));
        }
        return rest.isEmpty() ? nameOf(folder) : rest.substring(1);
    }

    private String nameOf(String folder) {
        return names.getOrDefault(folder, "workspace");
    }

    private void name(Path folder, String name) {
        if (folder.getNameCount() > 0) {
            spellings(folder).forEach(spelling -> names.put(spelling, name));
        }
    }

    private static Stream<String> spellings(Path folder) {
        return Stream.of(folder, LocalFiles.realPath(folder))
                .flatMap(path ->
                        Stream.of(path.toString(), path.toUri().getRawPath().replaceFirst("/$", "")))
                .distinct();
    }
}

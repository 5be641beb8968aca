package pct.executor.page;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.system.state.StateHome;
import pct.workspace.git.LocalFiles;

/** Takes this machine's paths out of text that leaves it. */
final class LocalPaths {
    /** A path may follow the slashes of {@code file://}, or a compiler's {@code -I}. */
    private static final String START = "(?:(?<![\\w.~\\]…-])|(?<=\\s-[A-Z]))";

    private static final String END = "(?![\\w-]|\\.\\w)";
    private static final Pattern ABSOLUTE =
            Pattern.compile(START + "(?<top>/[\\w.@+-]++/[\\p{L}\\w.@+-]++)(?:/[\\p{L}\\w.@+-]++){0,100}+");

    private final Map<String, String> names = new HashMap<>();
    private final Pattern known;

    LocalPaths(Path home, StateHome state, Collection<Path> projects) {
        name(home, "[home]");
        name(state.root(), "[state]");
        projects.forEach(root -> name(root, "[" + root.getFileName() + "]"));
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
        known = Pattern.compile("(?=/)" + START + "(?:" + folders + ")" + END);
    }

    /** Replaces only the user's own folders, each by a name in brackets. Code needs paths such as {@code /bin/sh}. */
    String inCode(String text) {
        return known.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(names.getOrDefault(found.group(), "[workspace]")));
    }

    /** Also shortens any other path that is on this machine to its last name. */
    String inProse(String text) {
        return ABSOLUTE.matcher(inCode(text))
                .replaceAll(found -> Matcher.quoteReplacement(
                        new File(found.group(1)).exists()
                                ? "…" + found.group().substring(found.group().lastIndexOf('/'))
                                : found.group()));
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

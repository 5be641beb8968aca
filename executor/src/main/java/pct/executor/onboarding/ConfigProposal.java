package pct.executor.onboarding;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import pct.rules.config.AgentDescriptor;
import pct.rules.config.Config;
import pct.rules.config.Environment;
import pct.system.process.Program;
import pct.system.state.PrivateFiles;
import pct.workspace.git.LocalFiles;
import pct.workspace.project.Project;

/**
 * A first {@code config.yaml}, from what is on this machine.
 *
 * @param roots each folder that holds repositories, with their number
 * @param agents the built-in ones that are installed
 */
public record ConfigProposal(Path home, SortedMap<Path, Long> roots, List<String> agents) {
    private static final int MAX_DEPTH = 4;
    private static final int MAX_FOLDERS = 20_000;
    /** Repositories in these are other people's. On macOS, opening some of them asks for permission. */
    private static final Pattern NOT_WORK = Pattern.compile(
            "\\..*|node_modules|vendor|venv|Library|Applications|Downloads|Movies|Music|Pictures|snap|pkg");

    /** Searches the home folder, the working folder, and the folder that holds the current project. */
    public static ConfigProposal of(Environment environment, Optional<Path> project) {
        Path home = LocalFiles.realPath(environment.home());
        SortedMap<Path, Long> roots = new TreeMap<>();
        List<Path> level = List.of(home);
        int left = MAX_FOLDERS;
        for (int depth = 0; depth < MAX_DEPTH && left > 0; depth++) {
            level = level.subList(0, Math.min(left, level.size()));
            left -= level.size();
            level = level.stream()
                    .flatMap(folder -> search(folder, roots).stream())
                    .toList();
        }
        Path near = project.map(root -> root.resolve("..").normalize())
                .orElse(LocalFiles.realPath(environment.workingDirectory()));
        if (near.startsWith(home) || !home.startsWith(near)) {
            search(near, roots);
        }
        return new ConfigProposal(
                home,
                roots,
                AgentDescriptor.builtIn().values().stream()
                        .filter(agent -> Program.find(agent.command().get(0), home, environment)
                                .isPresent())
                        .map(AgentDescriptor::name)
                        .toList());
    }

    public String yaml() {
        return rootsLine(roots.keySet()) + "\n"
                + agents.stream()
                        .findFirst()
                        .map(agent -> "agent: " + agent + "\n")
                        .orElse("");
    }

    /** The line that a configuration would need in order to have every root. Absent if it has them. */
    public Optional<String> rootsFor(Config config) {
        Set<Path> all = new LinkedHashSet<>(
                config.roots().stream().map(LocalFiles::realPath).toList());
        return all.addAll(roots.keySet()) ? Optional.of(rootsLine(all)) : Optional.empty();
    }

    private String rootsLine(Collection<Path> folders) {
        return folders.stream()
                .map(folder ->
                        YamlText.quoted(folder.startsWith(home) ? "~/" + home.relativize(folder) : folder.toString()))
                .collect(joining(", ", "roots: [", "]"));
    }

    /** Notes the folder as a root if it holds repositories, and returns its other folders. */
    private static List<Path> search(Path folder, Map<Path, Long> roots) {
        List<Path> children = PrivateFiles.list(folder).stream()
                .filter(child ->
                        !NOT_WORK.matcher(String.valueOf(child.getFileName())).matches())
                .toList();
        long repositories = children.stream().filter(Project::isRoot).count();
        if (repositories > 0) {
            roots.put(folder, repositories);
        }
        return children.stream()
                .filter(child -> Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS) && !Project.isRoot(child))
                .toList();
    }
}

package pct.workspace.project;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.router.Lookup;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.state.Ids;
import pct.system.state.StateHome;
import pct.workspace.git.Git;

/** Finds the local clone of a hosted repository by its remote. A folder's name proves nothing. */
public final class Clones {
    private static final Pattern GIT_URL =
            Pattern.compile("(?:(?:https?|ssh|git|file)://|\\w[\\w.-]*@\\w[\\w.-]*:)[^\\s?#]+");

    private final Environment environment;
    private final StateHome home;
    private final Map<Path, Map<String, RepositoryAddress>> remotes = new HashMap<>();

    public Clones(Environment environment, StateHome home) {
        this.home = home;
        this.environment = environment;
    }

    /** A clone of the repository itself outranks a clone of a fork, which has it as {@code upstream}. */
    Lookup find(RepositoryAddress wanted, Collection<Path> roots) {
        return Stream.of("origin", "upstream")
                .flatMap(remote -> among(wanted, remote, roots).stream())
                .findFirst()
                .orElse(new Lookup.Unknown());
    }

    /** Where pct keeps its own clone, if the text is a git URL. */
    public Optional<Lookup> placeFor(String text) {
        RepositoryAddress address = RepositoryAddress.asWritten(text);
        return Optional.of(text)
                .filter(url -> GIT_URL.matcher(url).matches() && address.name().matches("(?U)[\\w.-]*\\w[\\w.-]*"))
                .map(url -> new Lookup.ToClone(
                        home.clones()
                                .resolve(Ids.of(url.replaceFirst("(?:\\.git)?/?$", "")))
                                .resolve(address.name()),
                        url));
    }

    private Optional<Lookup> among(RepositoryAddress wanted, String remote, Collection<Path> roots) {
        Map<Path, RepositoryAddress> clones = new HashMap<>();
        for (Path root : roots) {
            Optional.ofNullable(remotes.computeIfAbsent(root, this::remotesOf).get(remote))
                    .filter(wanted::fits)
                    .ifPresent(address -> clones.put(root, address));
        }
        List<Path> all = clones.keySet().stream().sorted().toList();
        // Of several clones or worktrees of one repository, the one under its own name is the usual one.
        List<Path> usual = all.size() > 1 && clones.values().stream().distinct().count() == 1
                ? all.stream()
                        .filter(root -> wanted.name().equalsIgnoreCase(String.valueOf(root.getFileName())))
                        .toList()
                : all;
        if (usual.size() == 1) {
            return Optional.of(new Lookup.Found(usual.get(0)));
        }
        return all.isEmpty() ? Optional.empty() : Optional.of(new Lookup.Ambiguous(all));
    }

    /** By their names. A repository's only remote counts as its origin. */
    private Map<String, RepositoryAddress> remotesOf(Path root) {
        Git git = new Git(environment);
        Map<String, RepositoryAddress> found = new HashMap<>();
        try {
            git.config(root).forEach((key, url) -> {
                if (key.matches("remote\\..+\\.url")) {
                    found.put(key.substring("remote.".length(), key.lastIndexOf('.')), RepositoryAddress.of(url));
                }
            });
        } catch (PctException unreadable) {
            // One damaged repository among the user's must not stop the search for another.
            return Map.of();
        }
        return found.size() == 1 ? Map.of("origin", found.values().iterator().next()) : found;
    }
}

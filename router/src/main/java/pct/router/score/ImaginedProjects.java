package pct.router.score;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pct.router.Lookup;
import pct.router.Projects;
import pct.rules.text.Folding;

/** Projects that are only names, for routing with no repository at hand. */
public final class ImaginedProjects implements Projects {
    private final String current;
    private final Map<String, String> byFoldedName = new HashMap<>();

    public ImaginedProjects(String current, Collection<String> others) {
        this.current = current;
        Stream.concat(others.stream(), Stream.of(current)).forEach(name -> byFoldedName.put(Folding.fold(name), name));
    }

    @Override
    public Optional<Path> current() {
        return Optional.of(Path.of(current));
    }

    @Override
    public Collection<String> names() {
        return byFoldedName.values();
    }

    @Override
    public Lookup find(String name) {
        String known = byFoldedName.get(Folding.fold(name));
        return known == null ? new Lookup.Unknown() : new Lookup.Found(Path.of(known));
    }
}

package pct.workspace.apply;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.workspace.git.LocalFiles;

/**
 * Removes the copies in the {@link ContentStore} that no run lists. A run lists a content before it looks for the copy,
 * and cannot do so during a sweep. So either the sweep sees the entry, or the run sees that the copy is gone.
 */
public record ContentSweeper(StateHome home) {
    /** A younger draft may be one that a run is still writing. */
    private static final Duration DRAFT_LIFE = Duration.ofDays(1);

    /** How many copies, and their size in all. */
    public record Swept(int copies, long bytes) {}

    /** What a sweep would remove once the runs with these ids are gone. */
    public Swept preview(Collection<String> goneRuns) {
        return total(unlisted(goneRuns));
    }

    /** Notes of digests go too if they are older than {@code before}. */
    public Swept sweep(Instant before) {
        if (!Files.isDirectory(home.contents())) {
            return total(List.of());
        }
        removeOlder(PrivateFiles.list(ContentStore.notesIn(home)).stream(), before);
        removeOlder(
                PrivateFiles.list(home.contents()).stream()
                        .filter(file -> nameOf(file).endsWith(ContentStore.DRAFT)),
                Instant.now().minus(DRAFT_LIFE));
        try (Lock sweeping = Lock.take(ContentStore.lockIn(home))) {
            List<Path> copies = unlisted(List.of());
            Swept swept = total(copies);
            copies.forEach(PrivateFiles::delete);
            return swept;
        }
    }

    private List<Path> unlisted(Collection<String> goneRuns) {
        Set<String> listed = PrivateFiles.list(home.runs()).stream()
                .filter(run -> Files.isDirectory(run) && !goneRuns.contains(nameOf(run)))
                .flatMap(run -> PrivateFiles.read(run.resolve(ContentStore.LIST)).stream())
                .flatMap(String::lines)
                .collect(Collectors.toSet());
        return PrivateFiles.list(home.contents()).stream()
                .filter(folder -> nameOf(folder).length() == 2)
                .flatMap(folder -> PrivateFiles.list(folder).stream())
                .filter(copy -> !listed.contains(nameOf(copy).replace(ContentStore.LINK, "")))
                .toList();
    }

    private static void removeOlder(Stream<Path> files, Instant time) {
        files.filter(file -> LocalFiles.attributes(file)
                        .filter(facts -> facts.lastModifiedTime().toInstant().isBefore(time))
                        .isPresent())
                .forEach(PrivateFiles::delete);
    }

    private static Swept total(List<Path> copies) {
        return new Swept(
                copies.size(),
                copies.stream()
                        .flatMap(copy -> LocalFiles.attributes(copy).stream())
                        .mapToLong(PosixFileAttributes::size)
                        .sum());
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }
}

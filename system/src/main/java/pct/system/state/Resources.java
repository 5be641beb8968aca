package pct.system.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Files that ship inside pct. */
public final class Resources {
    private Resources() {}

    /** Reads a resource from the package of {@code owner}. */
    public static String text(Class<?> owner, String name) {
        try (InputStream bytes = requireNonNull(owner.getResourceAsStream(name))) {
            return new String(bytes.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

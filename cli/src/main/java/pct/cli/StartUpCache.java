package pct.cli;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import pct.system.state.PrivateFiles;

/**
 * The launcher's class archive. Only the JVM can tell that it is unusable, as after a Java upgrade behind a version
 * manager's shim.
 */
final class StartUpCache {
    /** A newer archive is kept. Otherwise a Java that can use no archive would cause a rebuild on every call. */
    private static final Duration MIN_AGE = Duration.ofHours(1);

    private StartUpCache() {}

    /** Deletes the cache's marker file, which makes the launcher rebuild the cache. */
    static void discardIfUnusable() {
        String folder = System.getProperty("pct.cache");
        if (folder != null
                && !System.getProperty("java.vm.info", "").contains("sharing")
                && new File(folder, "classes.jsa").lastModified() < System.currentTimeMillis() - MIN_AGE.toMillis()) {
            PrivateFiles.delete(Path.of(folder, "java"));
        }
    }
}

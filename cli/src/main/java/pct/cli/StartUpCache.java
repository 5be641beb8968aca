package pct.cli;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import pct.system.state.PrivateFiles;

/** The launcher's archive of classes. Only the JVM can tell that it does not fit, as after an upgrade behind a version manager's shim. */
final class StartUpCache {
    /** So that a Java that can use no archive does not have one made again and again. */
    private static final Duration FRESH = Duration.ofHours(1);

    private StartUpCache() {}

    /** With its mark gone, the launcher starts the cache afresh. */
    static void discardIfUnfit() {
        String folder = System.getProperty("pct.cache");
        if (folder != null
                && !System.getProperty("java.vm.info", "").contains("sharing")
                && new File(folder, "classes.jsa").lastModified() < System.currentTimeMillis() - FRESH.toMillis()) {
            PrivateFiles.delete(Path.of(folder, "java"));
        }
    }
}

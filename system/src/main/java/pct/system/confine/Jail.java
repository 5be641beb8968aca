package pct.system.confine;

import java.nio.file.Path;
import pct.system.process.Launch;

/** A system's means of confinement. */
sealed interface Jail permits Bubblewrap, Seatbelt {
    /** Whether a project's own cache lies over the user's. Otherwise it starts empty. */
    boolean layersCaches();

    /** The same program, confined. {@code scratch} is a folder for its use. */
    Launch around(Launch launch, FileView view, Path scratch);
}

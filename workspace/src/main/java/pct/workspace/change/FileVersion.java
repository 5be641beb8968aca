package pct.workspace.change;

import java.util.Optional;

/** A file as git records it: its mode, and the id of its content or, for a submodule, of its commit. */
public record FileVersion(String mode, String id) {
    private static final String SUBMODULE = "160000";

    public static FileVersion submoduleAt(String commit) {
        return new FileVersion(SUBMODULE, commit);
    }

    /** Absent for the mode with which git says that there is no file. */
    static Optional<FileVersion> of(String mode, String id) {
        return mode.equals("000000") ? Optional.empty() : Optional.of(new FileVersion(mode, id));
    }

    public boolean isSubmodule() {
        return mode.equals(SUBMODULE);
    }

    public boolean isPlainFile() {
        return mode.startsWith("100");
    }

    public boolean isExecutable() {
        return mode.equals("100755");
    }
}

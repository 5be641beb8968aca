package pct.system.confine;

import java.util.Locale;

/** Something that a program lacked because it was confined, as the entry of {@code sandbox} that would give it. */
public record Need(Kind kind, String value) {
    public enum Kind {
        ENV,
        READ,
        WRITE,
        SOCKETS
    }

    /** The lines of config.yaml, as one. */
    public String setting() {
        String item = value.matches("[\\w~/.-]+") ? value : "'" + value.replace("'", "''") + "'";
        return "sandbox: {" + kind.name().toLowerCase(Locale.ROOT) + ": [" + item + "]}";
    }
}

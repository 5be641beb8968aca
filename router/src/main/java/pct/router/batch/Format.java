package pct.router.batch;

import java.util.Locale;

/** The forms of a task file. */
public enum Format {
    TEXT,
    YAML,
    JSON;

    /** By the end of a file's name. */
    public static Format of(String file) {
        String name = file.toLowerCase(Locale.ROOT);
        return name.endsWith(".json") ? JSON : name.endsWith(".yaml") || name.endsWith(".yml") ? YAML : TEXT;
    }
}

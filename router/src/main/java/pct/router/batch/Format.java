package pct.router.batch;

import java.util.Locale;
import java.util.Optional;

/** The forms of a task file. */
public enum Format {
    TEXT,
    MARKDOWN,
    /** With commas, semicolons or tabs. */
    CSV,
    YAML,
    JSON;

    /** By the form's name, or the end of a file's. */
    public static Optional<Format> named(String name) {
        return Optional.ofNullable(
                switch (name.toLowerCase(Locale.ROOT)) {
                    case "text" -> TEXT;
                    case "md", "markdown" -> MARKDOWN;
                    case "csv", "tsv" -> CSV;
                    case "yml", "yaml" -> YAML;
                    case "json" -> JSON;
                    default -> null;
                });
    }
}

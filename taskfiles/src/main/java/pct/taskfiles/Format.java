package pct.taskfiles;

import java.util.Optional;
import java.util.stream.Stream;

/** The forms of a task file. */
public enum Format {
    TEXT("text"),
    MARKDOWN("md|markdown"),
    CSV("csv|tsv"),
    YAML("ya?ml"),
    JSON("json");

    private final String names;

    Format(String names) {
        this.names = "(?i)" + names;
    }

    /** By the form's name, or the end of a file's. */
    public static Optional<Format> named(String name) {
        return Stream.of(values()).filter(form -> name.matches(form.names)).findFirst();
    }
}

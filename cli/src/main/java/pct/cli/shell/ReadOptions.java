package pct.cli.shell;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pct.cli.call.OptionValues;
import picocli.CommandLine.Option;

/** The options with which {@code read} and {@code summary} choose what to show. */
final class ReadOptions {
    private static final int MAX_LINES = 1_000_000;

    @Option(names = "--lines", paramLabel = "N", description = "How many of the last lines to show.")
    @Nullable
    String lines;

    @Option(names = "--id", paramLabel = "ID", description = "Show this command instead of the latest.")
    @Nullable
    Long id;

    Optional<Integer> lines() {
        return OptionValues.number("--lines", lines, 0, MAX_LINES);
    }

    Optional<Long> id() {
        return Optional.ofNullable(id);
    }
}

package pct.cli.run;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pct.cli.call.OptionValues;
import pct.executor.journal.SyncOrder;
import pct.rules.config.Quantities;
import picocli.CommandLine.Option;

/** The options with which a run goes on until its pull requests are green. */
public final class FollowOptions {
    @Option(names = "--follow", description = "Keep repairing the pull requests until they are green.")
    boolean follow;

    @Option(names = "--follow-for", paramLabel = "TIME", description = "The same, for at most this long (default 2h).")
    @Nullable
    String time;

    /** Absent if they are not to be followed. */
    public Optional<Duration> limit() {
        return SyncOrder.limit(follow, OptionValues.convert("--follow-for", time, Quantities::duration));
    }
}

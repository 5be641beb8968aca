package pct.cli.run;

import org.jspecify.annotations.Nullable;
import pct.cli.call.OptionValues;
import pct.rules.config.Quantities;
import pct.rules.config.TokenLimits;
import picocli.CommandLine.Option;

/** The limits on tokens. */
final class TokenOptions {
    @Option(
            names = "--max-tokens",
            paramLabel = "N",
            description = "Start no further turn once a task has used this many, such as 500k.")
    @Nullable
    String task;

    @Option(names = "--max-run-tokens", paramLabel = "N", description = "The same, for all the tasks together.")
    @Nullable
    String run;

    TokenLimits limits() {
        return new TokenLimits(
                OptionValues.convert("--max-tokens", task, Quantities::tokens),
                OptionValues.convert("--max-run-tokens", run, Quantities::tokens));
    }
}

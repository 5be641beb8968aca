package pct.rules.config;

import java.util.List;
import java.util.regex.Pattern;
import pct.rules.error.PctException;

/** The model names that a conversation accepts. */
public final class ModelNames {
    public static final List<String> LISTED =
            List.of("opus", "sonnet", "haiku", "opus-4.6", "sonnet-4.6", "sonnet-4.5", "haiku-4.5");
    private static final Pattern DOTTED = Pattern.compile("(opus|sonnet|haiku)-(\\d{1,2})\\.(\\d{1,2})");
    private static final Pattern ACCEPTED = Pattern.compile("(opus|sonnet|haiku|claude-[a-z0-9-]{1,60})(\\[1m])?");

    private ModelNames() {}

    /** The value for Claude Code's {@code --model}. Claude Code would pass a dotted name to the API unchanged. */
    public static String resolve(String name) {
        String id = DOTTED.matcher(name).replaceFirst("claude-$1-$2-$3");
        if (!ACCEPTED.matcher(id).matches()) {
            throw PctException.badInput("config.unknownModel", String.join(", ", LISTED));
        }
        return id;
    }
}

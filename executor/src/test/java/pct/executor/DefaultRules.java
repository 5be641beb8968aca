package pct.executor;

import java.nio.file.Path;
import java.util.Map;
import pct.rules.Rules;
import pct.rules.config.Environment;

/** The rules as shipped, without any user's. */
public final class DefaultRules {
    public static final Rules RULES = Rules.load(new Environment(Map.of("HOME", "/nowhere"), Path.of("/"), "022"));

    private DefaultRules() {}
}

package pct.checks.results;

import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Files;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.system.process.Launch;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;

/** How much a check is asked to tell. It is asked through variables, which reach a runner behind any script. */
public enum Detail {
    /** As the user would run it. */
    TOTALS,
    /** The name of every test. */
    NAMES,
    /** Also the tests that a failure would keep Maven or pnpm from reaching. Only for a command that does nothing but test. */
    PAST_FAILURES;

    private static final String SCRIPT = "name-tests.cjs";
    private static final Pattern GO_FLAGS = Pattern.compile("(?m)^GOFLAGS=(.*)");

    public Launch ask(Launch launch, Environment caller, StateHome home) {
        // Python takes compiled code for current if its source has the same size and second.
        Launch asked =
                withGoSettings(launch, caller).adding("GOFLAGS", "-test.v=true").with("PYTHONDONTWRITEBYTECODE", "1");
        if (this == TOTALS) {
            return asked;
        }
        Launch named = asked.adding("PYTEST_ADDOPTS", "-rpxXsEf")
                .adding(
                        "NODE_OPTIONS",
                        "--require "
                                + TextNode.valueOf(home.folderWithScript(Detail.class, SCRIPT)
                                        .resolve(SCRIPT)
                                        .toString()));
        return this == NAMES
                ? named
                : named.adding("MAVEN_OPTS", "-Dmaven.test.failure.ignore=true")
                        .with("npm_config_bail", "false")
                        .with("pnpm_config_bail", "false");
    }

    /** The variable replaces what {@code go env -w} has set. */
    private static Launch withGoSettings(Launch launch, Environment caller) {
        return Stream.of(
                        caller.configFolder().resolveSibling("go/env"),
                        caller.home().resolve("Library/Application Support/go/env"))
                .filter(file -> caller.get("GOFLAGS").isEmpty() && Files.isRegularFile(file))
                .flatMap(file ->
                        GO_FLAGS.matcher(PrivateFiles.read(file).orElse("")).results())
                .findFirst()
                .map(flags -> launch.with("GOFLAGS", flags.group(1)))
                .orElse(launch);
    }
}

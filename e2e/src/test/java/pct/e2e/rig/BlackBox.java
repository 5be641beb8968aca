package pct.e2e.rig;

import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A test of {@code bin/pct} as a user runs it. Each test gets a sandbox of its own. */
public abstract class BlackBox {
    @RegisterExtension
    protected final Sandbox box = new Sandbox();

    /** The launcher would remake the shared start-up cache after almost every new command, and that takes seconds. */
    @BeforeEach
    void remakeTheStartUpCacheSeldom() {
        box.program("nice", "[ ! -e classes.jsa ] || (($(wc -l <wanted) > $(wc -l <archived) + 400)) && exec \"$@\"");
    }

    /** A command under the name of the older script for it. */
    protected Call olderScript(String command, String... args) {
        return box.program(Sandbox.CHECKOUT.resolve("bin/persistent-code-terminal-" + command + ".sh"), args);
    }

    /** {@code pct auto --json} in a repository. */
    protected Call auto(Repo repo, String instruction, String... flags) {
        return box.pct(Stream.concat(Stream.of("auto", "--json", "--instruction", instruction), Stream.of(flags))
                        .toArray(String[]::new))
                .in(repo);
    }

    /** The same, in the checkout itself. */
    protected Call inPlace(Repo repo, String instruction, String... flags) {
        return auto(
                repo,
                instruction,
                Stream.concat(Stream.of("--in-place"), Stream.of(flags)).toArray(String[]::new));
    }
}

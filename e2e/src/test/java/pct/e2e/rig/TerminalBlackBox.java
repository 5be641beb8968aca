package pct.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;

/** A test of the terminal commands in a repository named api. */
public abstract class TerminalBlackBox extends BlackBox {
    /** Holds the shell until {@link #release}. */
    protected static final String HOLD = "until [ -e ~/go ]; do sleep 0.05; done";

    protected final Repo api = box.repo("api");

    protected Result pct(String... args) {
        return box.pct(args).in(api).run();
    }

    /** Sends a command and waits for its end. */
    protected Result run(String command) {
        return pct("send", "--timeout", "120", command);
    }

    protected void release() {
        Sandbox.write(box.home.resolve("go"), "");
    }

    /** Waits for the latest entry to end, and returns its summary as JSON. */
    protected Result finished() {
        Sandbox.eventually(
                () -> assertThat(pct("status", "--json").text("state")).isEqualTo("finished"));
        return pct("summary", "--json").exits(0);
    }
}

package pct.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import pct.system.process.ShellWords;

/** Someone at a real terminal: a pane of a second private tmux server, in which pct can attach. */
public record Person(Sandbox box) {
    private static final String SERVER = "person";

    /** Opens the terminal on a shell in the repository. */
    public static Person in(Sandbox box, Repo repo) {
        return in(box, repo, 120);
    }

    public static Person in(Sandbox box, Repo repo, int columns) {
        Person person = new Person(box);
        box.onClose(() -> person.tmux("kill-server"));
        box.program(
                        Sandbox.installed("tmux"),
                        "-u",
                        "-L",
                        SERVER,
                        "new-session",
                        "-d",
                        "-x",
                        Integer.toString(columns),
                        "-y",
                        "40",
                        "bash",
                        "--norc")
                .in(repo)
                .run()
                .exits(0);
        return person;
    }

    /** Runs {@code bin/pct} at whatever prompt is in front. */
    public void runsPct(String arguments) {
        types(ShellWords.quote(Sandbox.CHECKOUT.resolve("bin/pct").toString()) + " " + arguments)
                .presses("Enter");
    }

    public Person types(String text) {
        tmux("send-keys", "-l", text).exits(0);
        return this;
    }

    public Person presses(String key) {
        tmux("send-keys", key).exits(0);
        return this;
    }

    public void sees(String text) {
        Sandbox.eventually(
                () -> assertThat(tmux("capture-pane", "-p", "-J").out().replaceAll(" +\n", "\n"))
                        .contains(text));
    }

    /** With the sequences that give its colours. */
    public String screen() {
        return tmux("capture-pane", "-p", "-e").out();
    }

    private Result tmux(String... args) {
        return box.tmux(Stream.concat(Stream.of("-L", SERVER), Stream.of(args)).toArray(String[]::new));
    }
}

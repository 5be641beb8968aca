package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import pct.e2e.rig.Person;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.TerminalBlackBox;

/** A person at the session's keyboard. */
class AttachIT extends TerminalBlackBox {
    @Test
    void aPersonCanTypeScrollAndDetachAroundSentCommands() {
        Person person = Person.in(box, api);
        person.runsPct("attach; echo left with $?");
        awaitClientOf("api-code-session");
        run("PS1='ready> '").exits(0);
        person.sees("ready>");

        person.types("echo half").sees("ready> echo half");
        box.tmux("copy-mode", "-t", "=api-code-session:").exits(0);
        assertThat(run("echo sent").exits(0).out()).isEqualTo("sent\n");
        box.tmux("send-keys", "-t", "=api-code-session:", "-X", "cancel").exits(0);
        person.types(" typed > ~/typed; read -r line").presses("Enter");
        assertThat(box.awaitNote("typed")).isEqualTo("half typed");

        assertThat(pct("send", "echo \"[$line]\"").exits(0).err()).contains("typed in its window");
        person.types("mine").presses("Enter");
        assertThat(finished().text("recentOutput")).isEqualTo("[mine]");
        assertThat(pct("list").out()).contains("api | api-code-session | attached");
        assertThat(pct("read", "--screen").out()).contains("ready> echo half typed");
        person.presses("C-b").presses("d").sees("left with 0");
    }

    @Test
    void aCommandWaitsWhileAPersonIsInTheMiddleOfSeveralLines() {
        run("PS2='more> '").exits(0);
        box.tmux("send-keys", "-t", "=api-code-session:", "echo > ~/lines 'one", "Enter")
                .exits(0);
        Sandbox.eventually(() -> assertThat(box.screens("api-code-session")).contains("\nmore>"));

        pct("send", "cat ~/lines").exits(0);
        box.tmux("send-keys", "-t", "=api-code-session:", "two'", "Enter").exits(0);

        assertThat(finished().text("recentOutput")).isEqualTo("one\ntwo");
    }

    @Test
    void insideTmuxSwitchAndAttachMoveTheClient() {
        box.pct("start").in(box.repo("web")).run().exits(0);
        pct("start").exits(0);
        Person person = Person.in(box, api);

        person.runsPct("switch --session api-code-session");
        awaitClientOf("api-code-session");
        person.runsPct("switch --project web");
        awaitClientOf("web-code-session");
        person.runsPct("attach --project api");
        awaitClientOf("api-code-session");
    }

    @Test
    void withNoTerminalOrNoSuchSessionNothingIsStarted() {
        assertThat(pct("attach").exits(1).err()).contains("no terminal");
        assertThat(box.sessions()).isEmpty();
        box.pct("start").in(box.repo("api-v2")).run().exits(0);

        assertThat(pct("switch", "--session", "api").exits(1).err()).contains("Session not found: api\n");
        assertThat(pct("switch", "--project", "api").exits(1).err()).contains("Session not found: api-code-session");
        assertThat(pct("switch").exits(1).err()).contains("exactly one");
    }

    private void awaitClientOf(String session) {
        Sandbox.eventually(() -> assertThat(
                        box.tmux("list-clients", "-F", "#{session_name}").out().lines())
                .containsExactly(session));
    }

    @Test
    void linesTypedAheadRunFirstAndATypedCommandCanBeInterrupted() {
        pct("send", HOLD).exits(0);
        box.tmux("send-keys", "-t", "=api-code-session:", "sh -c 'echo > ~/began; exec cat > ~/swallowed'", "Enter")
                .exits(0);
        pct("send", "echo queued").exits(0);
        release();
        box.awaitNote("began");

        pct("send", "--interrupt").exits(0);

        assertThat(finished().text("recentOutput")).isEqualTo("queued");
        assertThat(box.note("swallowed")).isEmpty();
    }
}

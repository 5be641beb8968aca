package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.TerminalBlackBox;

/** The lasting shell runs a command as if it were typed. */
class ShellIT extends TerminalBlackBox {
    @Test
    void directoryVariablesFunctionsAndASourcedEnvironmentLastAndSurviveExit() {
        api.write(
                "sub/activate",
                "OLD_PATH=$PATH; PATH=$PWD/bin:$PATH; PS1=\"(venv) $PS1\"; deactivate() { PATH=$OLD_PATH; }");
        String show = "echo \"${PWD##*/} $X $(greet) ${PATH%%:*} ${TMPDIR-unset}\"";
        String expected = "sub a\nb hello " + api.root() + "/sub/bin unset\n";

        run("cd sub; export X=$'a\\nb'; greet() { echo hello; }; . ./activate; unset TMPDIR")
                .exits(0);
        assertThat(run(show).exits(0).out()).isEqualTo(expected);
        run("exit 3").exits(3);

        assertThat(run(show).exits(0).out()).isEqualTo(expected);
        assertThat(run("deactivate; echo ${PATH%%:*}").out()).isEqualTo(box.bin + "\n");
    }

    @Test
    void commentsSeparatorsHereDocumentsAndSyntaxErrorsBehaveAsIfTyped() {
        assertThat(run("echo 'hi!' # note").exits(0).out()).isEqualTo("hi!\n");
        run("sleep 100 &").exits(0);
        assertThat(run("printf 'no newline';").exits(0).out()).isEqualTo("no newline\n");
        run("cat > made.txt <<'EOF'\n\t$HOME 中文\nEOF").exits(0);
        assertThat(run("echo \"unclosed").exits(2).out()).contains("unexpected EOF");
        assertThat(run("echo $?; if then").exits(2).out()).contains("syntax error");

        assertThat(run("echo $?").exits(0).out()).isEqualTo("2\n");
        assertThat(api.read("made.txt")).isEqualTo("\t$HOME 中文\n");
    }

    @Test
    void aCommandThatWrecksTheShellDoesNotStopTheNext() {
        run("set -Cu; PATH=/nowhere; PROMPT_COMMAND=; IFS=0; unalias -a; set -o vi")
                .exits(0);
        assertThat(run("echo alive").exits(0).out()).isEqualTo("alive\n");
        run("kill -9 \"$$\"").exits(137);
        run("exec sh -c 'exit 4'").exits(4);
        run("set -e; false").exits(1);

        assertThat(run("ls").exits(0).out()).isEqualTo("README.md\n");
    }

    @Test
    void neitherAnEarlierResultNorAPrintedMarkerEndsACommand() {
        run("false").exits(1);

        Result waiting = pct(
                        "send", "--timeout", "5", "--phase", "build", "echo __PCT_EXIT_CODE__0; " + HOLD + "; (exit 7)")
                .exits(124);
        Result status = pct("status", "--json");
        release();
        Result summary = finished();

        assertThat(waiting.out()).isEqualTo("__PCT_EXIT_CODE__0\n");
        assertThat(waiting.err()).contains("still running");
        assertThat(List.of(status.text("state"), status.text("lastExitCode"))).containsExactly("running", "null");
        assertThat(List.of(summary.text("id"), summary.text("lastExitCode"), summary.text("phase")))
                .containsExactly("2", "7", "build");
        assertThat(summary.json().get("durationMs").asLong()).isGreaterThanOrEqualTo(4_900);
        assertThat(pct("status").out())
                .contains("Last command: echo __PCT", "Last exit code: 7", "(exists)", "Git: clean");
        assertThat(pct("read", "--json", "--id", "1").text("lastExitCode")).isEqualTo("1");
        assertThat(box.screens("api-code-session")).contains("__PCT_EXIT_CODE__7");
    }

    @Test
    void wordsAreJoinedAndALongCommandArrivesWhole() {
        String text = "很长的 text ".repeat(20_000);

        assertThat(pct("send", "echo", "hello", "world", "--timeout", "60")
                        .exits(0)
                        .out())
                .isEqualTo("hello world\n");
        box.pct("send", "--timeout", "60", "-")
                .in(api)
                .reading("printf %s '" + text + "' > ~/long")
                .run()
                .exits(0);

        assertThat(box.note("long")).isEqualTo(text);
    }

    @Test
    void theShellHasTheCallersPathAndTheUsersAliasesWhateverTheirFilesDo() {
        box.program("tool", "echo mine");
        Sandbox.write(
                box.home.resolve(".bashrc"),
                "PATH=/usr/bin:/bin; alias t=tool; PROMPT_COMMAND=true; cd; set +o vi; exec sh");
        Sandbox.write(box.home.resolve(".inputrc"), "set editing-mode vi\n");
        Sandbox.write(
                box.home.resolve(".tmux.conf"),
                "set -g default-shell /bin/false\nset -g base-index 5\nset -g remain-on-exit on\n");
        box.set("PCT_HOME", box.home + "/状态 #(touch ran) %d 'x';");

        assertThat(run("t; pwd").exits(0).out()).isEqualTo("mine\n" + api.root() + "\n");
    }

    @Test
    void aBashrcThatExitsIsLeftOut() {
        Sandbox.write(box.home.resolve(".bashrc"), "exit 1");

        assertThat(run("echo alive").exits(0).out()).isEqualTo("alive\n");
    }

    @Test
    void aProjectThatWasMovedAsideAndMadeAnewGetsTheCommands() {
        run("mv ../api ../api.old").exits(0);
        box.repo("api");

        run("touch MARK").exits(0);

        assertThat(api.root().resolve("MARK")).exists();
    }

    @Test
    void aBashrcThatHangsCanBeInterruptedAndLeavesASoundShell() {
        Sandbox.write(box.home.resolve(".bashrc"), "[ -e ~/began ] || sh -c 'echo > ~/began; exec sleep 300'");
        pct("start").exits(0);
        box.awaitNote("began");

        pct("send", "--interrupt").exits(0);

        assertThat(run("echo ${HISTFILE-none}; exec sh -c 'exit 4'").exits(4).out())
                .isEqualTo("none\n");
    }
}

package pct.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Clrun;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;

/** The output, the queue and the keys of interactive terminals. */
class TermIT extends BlackBox {
    private static final String HELD = "until [ -e ~/go ]; do sleep 0.05; done";

    private Repo api;

    @BeforeEach
    void aProject() {
        api = box.repo("api");
        Sandbox.write(box.home.resolve(".bashrc"), "PROMPT_COMMAND='PS1=\"me@here:\\w\\$ \"'");
    }

    @Test
    void outputIsWhatAPersonWouldSeeWithNoPromptOrEcho() {
        api.write("text", "a > b\nx = 1 # comment\n\nindented\tcol\n50 % done\n$ true\n");
        Clrun term = run("cat text 2>/dev/null; printf '10%%\\r50%%\\r100%%\\n\\033(Ba\\377b\\nlast'; false");
        JsonNode ended = term.does("wait");

        assertThat(ended.path("output").asText()).matches(Pattern.quote(api.read("text")) + "100%\na.?b\nlast");
        assertThat(ended.path("last_exit_code").asInt()).isEqualTo(1);
        assertThat(term.started().has("warnings")).isFalse();
        assertThat(term.does("tail", "--new").has("output")).isFalse();
        assertThat(term.does("input", "").path("warnings").toString()).contains("empty", "single quotes");
        term.does("input", "read -rsd R -p $'\\033[6n' place; echo \"at ${place#*;}\"");
        assertThat(term.finish()).isEqualTo("at 1");
    }

    @Test
    void aLongOutputIsWholeOrItsLimitIsAnnounced() {
        Clrun term = run("seq 60000");
        JsonNode ended = term.does("wait");
        Sandbox.eventually(() -> assertThat(term.file("records/ID/transcript")).isNotEmpty());

        assertThat(ended.path("warnings").toString()).contains("last 2000 of 60000");
        assertThat(term.does("head", "-n", "2").path("output").asText()).isEqualTo("1\n2");
        assertThat(term.does("tail", "-n", "99999").path("output").asText())
                .isEqualTo(IntStream.rangeClosed(1, 60_000)
                        .mapToObj(Integer::toString)
                        .collect(joining("\n")));
        term.does("input", "echo more");
        assertThat(term.finish()).isEqualTo("more");
        assertThat(term.does("tail").path("total_lines").asInt()).isEqualTo(60_001);
    }

    @Test
    void busyIdleAndWaitingDifferAndEachCanBeWaitedFor() {
        Clrun term = run("printf working; " + HELD + "; echo; echo late; read -r answer; exit 3");

        JsonNode late = Clrun.yaml(term.call("wait", "--timeout", "1").run().exits(124));
        assertThat(late.path("activity").asText()).isEqualTo("busy");
        assertThat(late.path("last_exit_code").isNull()).isTrue();
        Sandbox.write(box.home.resolve("go"), "");
        assertThat(term.does("wait", "--for", "^late$").path("reason").asText()).isEqualTo("matched");
        assertThat(term.does("wait", "--quiet", "0.2s").path("activity").asText())
                .isEqualTo("waiting-for-input");
        term.does("input", "x");

        assertThat(term.does("wait").path("exit_code").asInt()).isEqualTo(3);
        assertThat(Clrun.yaml(term.call("input", "x").run().exits(1))
                        .path("error")
                        .asText())
                .isEqualTo("Session is not running (status: exited)");
    }

    /** With the cursor after text, each is seen with a process in front that has ended, or has no name for its sleep. */
    @ParameterizedTest
    @ValueSource(strings = {"while :; do /usr/bin/true; done", "sh -c 'sleep 0.1 & exec sleep 300'"})
    @Tag("exhaustive")
    void aProgramThatStartsShortCommandsIsNotTakenForReading(String program) {
        Clrun term = run("printf working; " + program);
        term.does("wait", "--for", "^working");

        for (int look = 0; look < 5; look++) {
            assertThat(term.does("tail").path("activity").asText()).isEqualTo("busy");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"│", "◇  Installed"})
    void inputWaitsBetweenTwoFramesOfASpinner(String row) {
        Clrun term = run("stty -icanon; echo '" + row + "'; sleep 300");
        term.does("wait", "--for", "^" + row);

        assertThat(term.does("input", "yes").path("delivered").asBoolean(true)).isFalse();
    }

    @Test
    void inputWaitsIfTheTerminalCannotBeExamined() {
        box.program("stty", "[ \"$1\" != -a ] && exec " + Sandbox.installed("stty") + " \"$@\"");
        Clrun term = run("echo working; sleep 300");
        term.does("wait", "--for", "^working");

        assertThat(term.does("input", "yes").path("delivered").asBoolean(true)).isFalse();
    }

    @Test
    void inputsThatArriveTogetherEachGoOnce() {
        Clrun term = run("for n in 1 2 3 4 5 6; do read -rp '> ' line; eval \"$line\"; done");

        IntStream.range(0, 12)
                .mapToObj(n -> term.call("input", "echo " + n + " >> ~/lines").start())
                .toList()
                .forEach(call -> call.finish().exits(0));
        term.finish();

        assertThat(box.note("lines").lines()).hasSize(12).doesNotHaveDuplicates();
        assertThat(term.events()).filteredOn("input.sent"::equals).hasSize(13);
    }

    @Test
    void priorityOrdersTheQueueAndOverrideCancelsIt() {
        Clrun term = run(HELD);
        assertThat(term.does("input", "echo low >> ~/order", "-p", "-1")
                        .at("/hints/note")
                        .asText())
                .contains("--override");
        term.does("input", "echo plain >> ~/order");
        Clrun.call(box, api, term.id(), "echo high >> ~/order", "--priority", "9")
                .run()
                .exits(0);
        Sandbox.write(box.home.resolve("go"), "");
        term.finish();

        term.does("input", "sleep 300");
        term.does("input", "echo never >> ~/order");
        assertThat(term.does("input", "ignored", "--override")
                        .path("cancelled_count")
                        .asInt())
                .isEqualTo(1);
        term.does("key", "ctrl-c");

        assertThat(term.does("wait").path("last_exit_code").asInt()).isEqualTo(130);
        assertThat(box.note("order")).isEqualTo("high\nplain\nlow\n");
        assertThat(term.file("queues/ID.json")).contains("cancelled").doesNotContain("never");
    }

    @Test
    void anyKeyAndTextWithNoEnterArrive() {
        Clrun term = run("stty raw -echo; echo ready; head -c 12 > ~/keys; stty sane");
        term.does("wait", "--for", "ready");

        assertThat(Clrun.yaml(term.call("key", "q", "hyper").run().exits(1))
                        .path("error")
                        .asText())
                .isEqualTo("Unknown key name(s): hyper");
        term.does("key", "f1", "ctrl-r", "q", "Y", ";", "中");
        term.does("input", "ab", "--no-enter");
        term.finish();
        term.does("input", "echo ha", "--no-enter");
        term.does("input", "lf");

        assertThat(box.note("keys")).isEqualTo("\033OP\022qY;中ab");
        assertThat(term.finish()).isEqualTo("half");
    }

    @Test
    void theShellReadsOnWhereItsSyntaxDoesAndARedrawnScreenIsNew() {
        Clrun term = run("cat > file <<'END'");
        term.does("input", "touch oops");
        term.does("input", "END");
        term.finish();
        for (int round = 0; round < 2; round++) {
            Clrun.call(box, api, term.id(), "printf", "\\033[H\\033[2J\\033[3J%s %s", "-l", "a;  b")
                    .run()
                    .exits(0);
            assertThat(term.finish()).isEqualTo("-l a;  b");
        }

        assertThat(api.read("file")).isEqualTo("touch oops\n");
    }

    @Test
    void shortFormsKeepArgumentsAndSlipsStartNothing() {
        for (String bad : List.of(
                "stauts",
                "8fe4e1a6 hello",
                "run",
                "tail abcd -n 0",
                "tail abcd -n abc",
                "input abcd x -p abc",
                "input abcd -v")) {
            JsonNode error =
                    Clrun.yaml(Clrun.call(box, api, bad.split(" ", -1)).run().exits(1));
            assertThat(error.path("error").asText()).as(bad).isNotEmpty();
            assertThat(error.path("hints").toString()).as(bad).contains("clrun ");
        }
        assertThat(box.sessions()).isEmpty();

        Result started = box.pct("term", "--json", "echo", "-n", "a   b", "x;y")
                .in(api)
                .run()
                .exits(0);

        assertThat(box.pct("term", "wait", started.text("terminal_id"), "--json")
                        .in(api)
                        .run()
                        .exits(0)
                        .text("output"))
                .isEqualTo("a   b x;y");
        assertThat(started.json().at("/hints/check_status").asText()).isEqualTo("pct term status");
        assertThat(api.root().resolve(".clrun")).doesNotExist();
    }

    private Clrun run(String command) {
        return Clrun.run(box, api, command);
    }
}

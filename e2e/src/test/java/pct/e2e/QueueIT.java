package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.e2e.rig.Call;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.TerminalBlackBox;

/** Commands that meet a busy shell, or a session that ends under them. */
class QueueIT extends TerminalBlackBox {
    @Test
    void twentySendsAtOnceToANewSessionEachRunOnceInOrderWithTheirOwnResults() {
        List<Call.Running> sends = IntStream.range(0, 20)
                .mapToObj(n -> box.pct(
                                "send",
                                "--json",
                                "--timeout",
                                "200",
                                "echo %1$d | tee -a ~/order; (exit %1$d)".formatted(n))
                        .in(api)
                        .start())
                .toList();

        Map<Integer, String> byId = new TreeMap<>();
        for (int n = 0; n < sends.size(); n++) {
            Result result = sends.get(n).finish().exits(n);
            assertThat(result.text("recentOutput")).isEqualTo(Integer.toString(n));
            byId.put(result.json().get("id").asInt(), result.text("recentOutput"));
        }
        assertThat(box.note("order").lines()).hasSize(20).containsExactlyElementsOf(byId.values());
        assertThat(box.sessions()).containsExactly("api-code-session");
    }

    @Test
    void aQueuedCommandSaysWhatItWaitsBehindAndAnInterruptGoesFirst() {
        pct("send", "cat > ~/swallowed").exits(0);

        Result queued = pct("send", "echo queued >> ~/order").exits(0);
        assertThat(pct("status", "--json").json().at("/queue/0/id").asInt()).isEqualTo(2);
        pct("send", "--interrupt", "echo urgent >> ~/order").exits(0);

        assertThat(queued.err()).contains("queued as id 2 behind id 1 (`cat > ~/swallowed`)");
        Sandbox.eventually(() -> assertThat(box.note("order")).isEqualTo("urgent\nqueued\n"));
        assertThat(box.note("swallowed")).isEmpty();
        assertThat(pct("summary", "--json", "--id", "1").text("lastExitCode")).isEqualTo("130");
    }

    @Test
    void anInterruptAloneStopsTheRunningCommandAndNoOther() {
        assertThat(pct("send", "--interrupt").exits(0).err()).contains("no command was running");
        assertThat(box.sessions()).isEmpty();
        pct("send", "sleep 300").exits(0);
        pct("send", "sleep 1; echo whole").exits(0);

        pct("send", "--interrupt", "--timeout", "60").exits(130);

        Sandbox.eventually(() -> assertThat(pct("read").out()).isEqualTo("whole\n"));
    }

    @Test
    void rawTextReachesTheRunningProgramAndNeverTheShell() {
        assertThat(pct("send", "--raw", "touch ran").exits(1).err()).contains("Nothing is running");
        pct("send", "read -r -p 'name? ' name; echo \"hello $name\"").exits(0);
        Sandbox.eventually(() -> assertThat(pct("read").out()).isEqualTo("name? \n"));

        Result answered =
                pct("send", "--raw", "--timeout", "60", "-小明 $(x) #{pane_id};").exits(0);

        assertThat(answered.out()).endsWith("\nhello -小明 $(x) #{pane_id};\n");

        pct("send", "echo reading; head -n 1 | wc -c").exits(0);
        Sandbox.eventually(() -> assertThat(pct("read").out()).isEqualTo("reading\n"));
        assertThat(pct("send", "--raw", "--timeout", "60", "x".repeat(9_999))
                        .exits(0)
                        .out())
                .endsWith("\n10000\n");

        pct("send", HOLD).exits(0);
        pct("send", "--raw", "touch ran").exits(0);
        release();
        assertThat(run("ls").exits(0).out()).isEqualTo("README.md\n");
    }

    @Test
    void aProgramThatSurvivesCtrlCIsReported() {
        pct("send", "sh -c \"trap '' INT; echo > ~/began; sleep 300\"").exits(0);
        box.awaitNote("began");
        pct("send", "true").exits(0);

        assertThat(pct("send", "--interrupt").exits(0).err()).contains("id 1", "has not ended");
        assertThat(pct("kill").exits(0).err()).contains("will not run: 1");
    }

    @Test
    void aServerKeepsRunningWhileAnAgentWorksAndSummaryThenShowsTheTask() {
        pct("send", "sh -c 'echo $$ > ~/server; exec sleep 300'").exits(0);
        box.agent("echo nothing to do");

        auto(api, "add search", "--check", "echo checked").run().exits(8);

        Result summary = pct("summary", "--json");
        assertThat(Sandbox.isRunning(box.awaitNote("server"))).isTrue();
        assertThat(summary.text("recentOutput")).isEqualTo("nothing to do\nchecked");
        assertThat(List.of(summary.text("outcome"), summary.text("lastExitCode"), summary.text("phase")))
                .containsExactly("no-change", "8", "attempt-1");
        assertThat(pct("status").out()).contains("Shell: busy with id 1", "Git: clean");
    }

    @ParameterizedTest
    @ValueSource(strings = {"kill-server", "kill-session -t =api-code-session"})
    void waitingCallersNoticeAKilledSessionAndTheNextCommandStartsAfresh(String kill) {
        run("export OLD=1; sleep 300 & echo $! > ~/background").exits(0);
        Call.Running running = box.pct("send", "--json", "--timeout", "200", "echo > ~/began; " + HOLD)
                .in(api)
                .start();
        box.awaitNote("began");
        Call.Running queued =
                box.pct("send", "--timeout", "200", "touch ~/ran").in(api).start();
        Sandbox.eventually(() -> assertThat(queued.errSoFar()).contains("queued"));

        box.tmux(kill.split(" ")).exits(0);

        assertThat(running.finish().exits(129).text("state")).isEqualTo("lost");
        assertThat(queued.finish().exits(129).err()).contains("lost", "before it started");
        assertThat(run("echo ${OLD-fresh}").exits(0).out()).isEqualTo("fresh\n");
        assertThat(box.home.resolve("ran")).doesNotExist();
        Sandbox.eventually(
                () -> assertThat(Sandbox.isRunning(box.note("background"))).isFalse());
    }

    @Test
    void aClosedShellWindowIsReopenedInItsSession() {
        box.agent("touch new");
        auto(api, "add search").run().exits(0);
        box.tmux("kill-window", "-t", "=api-code-session:shell").exits(0);

        assertThat(run("echo back").exits(0).out()).isEqualTo("back\n");
        assertThat(box.tmux("list-windows", "-a", "-F", "#{window_name}").out().lines())
                .containsExactlyInAnyOrder("shell", "agent");
    }
}

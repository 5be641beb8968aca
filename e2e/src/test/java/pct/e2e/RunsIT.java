package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.system.state.PrivateFiles;

/** Runs that outlive their caller, and the commands on them. */
class RunsIT extends BlackBox {
    /** Notes each turn, and holds the second until the note `go` exists. */
    private static final String HELD = """
            echo ${PWD##*/}$PCT_ATTEMPT >> ~/turns
            if [ $(wc -l < ~/turns) = 2 ]; then echo $$ > ~/held; until [ -e ~/go ]; do sleep 0.05; done; fi
            echo $PCT_ATTEMPT > a
            """;

    private static final String[] TWO_TASKS = {"run", "--json", "--check", "[ $(cat a) = 2 ]", "api: add a; web: add a"
    };

    private Repo api;

    @BeforeEach
    void twoProjects() {
        api = box.repo("api");
        box.repo("web");
        box.agent(HELD);
    }

    @Test
    void aDetachedRunIsListedShownAndWaitedFor() {
        Result started = box.pct("run", "--json", "--detach", "api: add a; web: add a")
                .run()
                .exits(0);
        String id = started.text("runId");
        box.awaitNote("held");

        assertThat(started.text("state")).isEqualTo("running");
        assertThat(box.pct("runs", "--json")
                        .run()
                        .exits(0)
                        .json()
                        .at("/0/state")
                        .asText())
                .isEqualTo("running");
        assertThat(box.pct("wait", id.substring(0, 12), "--timeout", "1", "--json")
                        .run()
                        .exits(124)
                        .each("outcome"))
                .containsExactly("unverified", "null");
        assertThat(box.pct("resume", id).run().exits(1).err()).contains("is running");
        release();
        assertThat(box.pct("wait", id, "--json").run().exits(0).text("state")).isEqualTo("finished");
        assertThat(box.pct("runs").run().exits(0).out()).isEqualTo(id + "  finished     2/2  api: add a; web: add a\n");
        assertThat(box.pct("show", "nothing", "--json").run().exits(1).text("error"))
                .contains("pct runs");
    }

    @Test
    void closingTheTerminalStopsNeitherRetriesNorLaterProjects() {
        box.tmux(
                        "new-session",
                        "-d",
                        "-s",
                        "terminal",
                        "-c",
                        box.work.toString(),
                        Sandbox.CHECKOUT.resolve("bin/pct").toString(),
                        "run",
                        "--check",
                        "[ $(cat a) = 3 ]",
                        "api: add a; web: add a")
                .exits(0);
        box.awaitNote("held");

        box.tmux("kill-session", "-t", "=terminal").exits(0);
        release();

        assertThat(box.pct("wait", "last", "--json").run().exits(0).each("attempts"))
                .containsExactly("3", "3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"KILL", "TERM"})
    void aKilledRunIsInterruptedAndResumeAdoptsItsAgent(String signal) {
        String agent = killWhileHeld(signal);

        assertThat(box.pct("wait", "last", "--json").run().exits(8).text("state"))
                .isEqualTo("interrupted");
        assertThat(Sandbox.isRunning(agent)).isTrue();
        Call.Running resumed = box.pct("resume", "last", "--json").start();
        Sandbox.eventually(() -> assertThat(resumed.errSoFar()).contains("still running"));
        release();

        Result result = resumed.finish().exits(0);
        assertThat(result.each("attempts")).containsExactly("2", "2");
        assertThat(box.note("turns").lines()).containsExactly("api1", "api2", "web1", "web2");
        assertThat(box.pct("resume", "last", "--json").run().exits(0).json()).isEqualTo(result.json());
    }

    @Test
    void ctrlCEndsOnlyTheWaitingAndSaysHowToGoOn() {
        box.repo("shop");
        box.agent("echo > ~/begun; sleep 600");
        box.pct("run", "--detach", "shop: add a").run().exits(0);
        box.awaitNote("begun");
        Call.Running waiting = box.pct("wait", "last", "--json").start();
        Sandbox.eventually(() -> assertThat(waiting.errSoFar()).contains("[shop]"));

        waiting.signal("INT");

        Result result = waiting.finish().exits(130);
        assertThat(result.text("state")).isEqualTo("running");
        assertThat(result.err()).contains("pct wait " + result.text("handle"), "pct cancel");
        assertThat(box.pct("show", "last", "--json").run().text("state")).isEqualTo("running");
    }

    @Test
    void afterARestartTheLostTurnRunsAgainAsTheSameAttemptInTheNewEnvironment() {
        String agent = killWhileHeld("KILL");
        box.tmux("kill-server").exits(0);
        Sandbox.eventually(() -> assertThat(Sandbox.isRunning(agent)).isFalse());
        box.agent(HELD + "echo $WHO > ~/who");

        assertThat(box.pct("resume", "last", "--json")
                        .with("WHO", "resumer")
                        .run()
                        .exits(0)
                        .each("attempts"))
                .containsExactly("2", "2");

        assertThat(box.note("turns").lines()).containsExactly("api1", "api2", "api2", "web1", "web2");
        assertThat(box.note("who")).isEqualTo("resumer\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void cancelEndsTheAgentAndNothingElseWithOrWithoutARunner(boolean killed) {
        box.pct("send", "sleep 300 & echo $! > ~/server").in(api).run().exits(0);
        Call.Running run = box.pct(TWO_TASKS).start();
        String agent = box.awaitNote("held");
        if (killed) {
            run.process().destroyForcibly().onExit().join();
        }

        Result result = box.pct("cancel", "last", "--json").run().exits(0);

        assertThat(result.text("state")).isEqualTo("cancelled");
        assertThat(result.each("outcome")).containsExactly("cancelled", "cancelled");
        assertThat(result.each("attempts")).containsExactly("2", "0");
        assertThat(Result.texts(result.task(0).get("changedFiles"))).containsExactly("a");
        assertThat(Sandbox.isRunning(agent)).isFalse();
        assertThat(Sandbox.isRunning(box.awaitNote("server"))).isTrue();
        box.pct("resume", "last").run().exits(0);
    }

    @Test
    void resumingTheFailedTouchesOnlyThose() {
        box.repo("docs");
        box.agent("echo ${PWD##*/} >> ~/turns; [ ${PWD##*/} != web ] || [ -e ~/go ] && touch a");
        box.pct("run", "--max-retries", "1", "api: add a; web: add a; docs: add a")
                .run()
                .exits(8);
        release();
        assertThat(box.pct("resume", "last").run().exits(8).err()).contains("--failed");

        box.pct("resume", "last", "--failed", "--detach").run().exits(0);

        assertThat(box.pct("wait", "last", "--json").run().exits(0).each("success"))
                .containsExactly("true", "true", "true");
        assertThat(box.note("turns").lines()).containsExactly("api", "web", "docs", "web");
    }

    @Test
    void aRepeatedMessageIdGetsTheFirstRunEvenAtTheSameTime() {
        List<Call.Running> calls = Stream.generate(() -> box.pct(
                                "route",
                                "--json",
                                "--message-id",
                                "../feishu/om 1",
                                "--agent",
                                "scripted",
                                "codex api: add a")
                        .start())
                .limit(3)
                .toList();

        List<String> ids = calls.stream()
                .map(call -> call.finish().exits(0).text("runId"))
                .distinct()
                .toList();

        assertThat(ids).hasSize(1);
        assertThat(box.note("turns").lines()).containsExactly("api1");
        assertThat(auto(api, "add a", "--message-id", "").run().exits(1).err()).contains("--message-id");
    }

    @Test
    void gcKeepsThirtyDaysAndEveryUnfinishedRun() {
        String old = auto(api, "add a", "--message-id", "1").run().exits(0).text("runId");
        Call.Running killed = auto(api, "add b").start();
        box.awaitNote("held");
        killed.process().destroyForcibly().onExit().join();
        release();
        auto(api, "add c").run();
        List<Path> runs = PrivateFiles.list(box.state().resolve("runs"));
        for (int i = 0; i < runs.size(); i++) {
            runs.get(i)
                    .resolve("journal.jsonl")
                    .toFile()
                    .setLastModified(Instant.now()
                            .minus(Duration.ofDays(i < 2 ? 31 : 29))
                            .toEpochMilli());
        }

        assertThat(box.pct("gc", "--dry-run", "--json").run().exits(0).texts("runs"))
                .containsExactly(old);
        assertThat(box.pct("gc", "--json").run().exits(0).texts("runs")).containsExactly(old);

        assertThat(PrivateFiles.list(box.state().resolve("runs"))).isEqualTo(runs.subList(1, 3));
        assertThat(box.state().resolve("messages")).isEmptyDirectory();
        assertThat(box.pct("gc", "--days", "0", "--json").run().exits(0).text("commands"))
                .isEqualTo("2");
    }

    @Test
    void aJournalThatCannotGrowGivesAnErrorAndTheRunCanBeResumed() {
        release();
        box.pct("start").in(api).run().exits(0);

        Result full = box.program(
                        Sandbox.installed("bash"),
                        Stream.concat(
                                        Stream.of(
                                                "-c",
                                                "ulimit -f 6; exec \"$0\" \"$@\"",
                                                Sandbox.CHECKOUT
                                                        .resolve("bin/pct")
                                                        .toString()),
                                        Stream.of(TWO_TASKS))
                                .toArray(String[]::new))
                .run()
                .exits(1);

        assertThat(full.text("error")).contains("journal.jsonl", "free disk space");
        assertThat(box.pct("show", "last", "--json").run().exits(0).text("state"))
                .isEqualTo("interrupted");
        box.pct("resume", "last").run().exits(0);
        assertThat(box.note("turns").lines()).containsExactly("api1", "api2", "web1", "web2");
    }

    private String killWhileHeld(String signal) {
        Call.Running run = box.pct(TWO_TASKS).start();
        String agent = box.awaitNote("held");
        run.signal(signal);
        run.finish();
        return agent;
    }

    private void release() {
        Sandbox.write(box.home.resolve("go"), "");
    }
}

package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;

/** How jobs start, end and are stopped in real tmux. */
class EngineIT extends BlackBox {
    private static final String HANG = "sleep 300 & echo $! > ~/child; wait";

    @Test
    void eachAttemptIsAwaitedAndNoEarlierResultOrPrintedMarkerCounts() {
        Repo api = box.repo("api");
        box.agent("touch first");
        auto(api, "add search").run().exits(0);
        box.agent("echo start >> ~/trace; echo __PCT_EXIT_CODE__0; sleep 1; echo end >> ~/trace; exit 4");

        Result result = auto(api, "add search").run().exits(4);

        assertThat(result.text("outcome")).isEqualTo("failed");
        assertThat(box.note("trace")).isEqualTo("start\nend\n".repeat(3));
        assertThat(box.tmux("list-windows", "-a", "-F", "#{window_name}").out().lines())
                .containsExactly("shell", "agent");
    }

    @Test
    void aTimeoutEndsTheAgentAndAllItsChildrenBeforeTheRetry() {
        box.agent("""
                if [ $PCT_ATTEMPT = 2 ]; then
                  for pid in $(cat ~/pids); do ps -o stat= -p $pid | grep -v Z >> ~/survivors; done
                  touch new; exit 0
                fi
                trap '' INT TERM
                (perl -MPOSIX -e 'setsid; exec "sleep", 300' & echo $! >> ~/pids)
                env -i sleep 300 & echo $! $$ >> ~/pids
                sleep 300
                """);

        Result result =
                auto(box.repo("api"), "add search", "--timeout", "8").run().exits(0);

        assertThat(result.text("attempts")).isEqualTo("2");
        assertThat(box.note("pids").strip().split("\\s+")).hasSize(3);
        assertThat(box.home.resolve("survivors")).isEmptyFile();
    }

    @Test
    void aCheckThatHangsTimesOut() {
        box.agent("touch new");
        Repo api = box.repo("api").commit(".pct.yaml", "check: sleep 300\ncheckTimeout: 1s\nmaxRetries: 1\n");

        assertThat(auto(api, "add search").run().exits(124).text("reason")).contains("`sleep 300`", "1s");
    }

    @Test
    void whatAnAgentLeavesRunningEndsWithItsTurn() {
        box.agent("nohup sleep 300 & echo $! > ~/child; touch new");

        auto(box.repo("api"), "add search").run().exits(0);

        assertThat(Sandbox.isRunning(box.note("child"))).isFalse();
    }

    @Test
    void aLateReaderGetsTheWholePromptOnceAndNoShellRunsIt() {
        Repo api = box.repo("api");
        box.agent("sleep 0.5; cat >> ~/prompt; echo x >> new");
        List<String> instructions = List.of(
                "fix it and run the tests;",
                "@README.md",
                "--version is wrong",
                "-h \"$(touch ~/ran)\"\n`touch ~/ran` #{pane_id} ${HOME} '",
                "修复".repeat(3_500) + " word".repeat(2_100));

        instructions.forEach(
                instruction -> box.pct("run", instruction).in(api).run().exits(0));
        auto(api, "--version is wrong ").run().exits(0);

        assertThat(box.note("prompt")).isEqualTo(String.join("", instructions) + "--version is wrong ");
        assertThat(box.home.resolve("ran")).doesNotExist();
    }

    @Test
    void theAgentGetsTheCallersEnvironmentAndNotAnOldServers() {
        Path rc = Sandbox.write(box.home.resolve("rc"), "exit 1");
        box.program(Sandbox.installed("tmux"), "new-session", "-d", "-s", "old", "sleep", "300")
                .with("K", "old")
                .with("CLAUDECODE", "1")
                .with("BASH_ENV", rc.toString())
                .run()
                .exits(0);
        Sandbox.write(box.home.resolve(".bash_profile"), "PATH=/nowhere");
        box.agent("echo \"$K|${CLAUDECODE-unset}|$LC_ALL|${TMUX-unset}|$(printenv a.b)\" > ~/seen; touch new");

        auto(box.repo("api"), "add search")
                .with("K", "new\n'值'")
                .with("LC_ALL", "C")
                .with("a.b", "c=d")
                .run()
                .exits(0);

        assertThat(box.note("seen")).isEqualTo("new\n'值'|unset|C|unset|c=d\n");
    }

    @Test
    void theCallersSecretsStayOutOfTmuxAndTheStateFolder() {
        box.agent("[ -n \"$MY_TOKEN\" ] && ps -A -ww -o args= > ~/processes && touch new");

        auto(box.repo("api"), "add search")
                .with("MY_TOKEN", "made-up-secret")
                .run()
                .exits(0);

        assertThat(box.note("processes")).contains("worker.sh").doesNotContain("made-up-secret");
        assertThat(box.tmux("show-environment", "-g").out()).contains("PATH=").doesNotContain("made-up-secret");
        box.program(
                        Sandbox.installed("grep"),
                        "-r",
                        "-D",
                        "skip",
                        "made-up-secret",
                        box.state().toString())
                .run()
                .exits(1);
        assertThat(box.program(
                                Sandbox.installed("find"),
                                box.state().toString(),
                                "-path",
                                "*/workspaces/*/tree",
                                "-prune",
                                "-o",
                                "-perm",
                                "-040",
                                "-print")
                        .run()
                        .exits(0)
                        .out())
                .isEmpty();
    }

    @Test
    void worksUnderAnUnusualTmuxConf() {
        Sandbox.write(box.home.resolve(".tmux.conf"), """
                set -g destroy-unattached on
                set -s exit-unattached on
                set -g base-index 7
                set -g pane-base-index 3
                set -g renumber-windows on
                set -g remain-on-exit on
                set -g default-shell /bin/false
                set -g default-command 'exit 1'
                set-hook -g after-new-window 'display-message -p surprise'
                set -g no-such-option on
                """);
        box.agent("echo x >> new");
        box.repo("api");

        assertThat(box.pct("run", "--json", "api: add a; api: add b")
                        .run()
                        .exits(0)
                        .each("outcome"))
                .containsExactly("unverified", "unverified");
        assertThat(box.sessions()).containsExactly("api-code-session");
    }

    @Test
    void oddCharactersInPathsStayText() {
        Repo odd = box.repo("it's #(touch ran) $HOME; ");
        box.agent("touch new");

        auto(odd, "add search")
                .with("PCT_HOME", box.home + "/状态 #(touch ran) %d 'x';")
                .run()
                .exits(0);

        assertThat(odd.git("status", "--porcelain")).isEqualTo("?? new");
    }

    @Test
    void aNamedSocketIsUsedInsteadOfTheDefaultServer() {
        String socket = box.root.resolve("other").toString();
        box.onClose(() -> box.tmux("-S", socket, "kill-server"));
        box.agent("touch new");

        auto(box.repo("api"), "add search")
                .with("PCT_TMUX_SOCKET", socket)
                .run()
                .exits(0);

        assertThat(box.sessions()).isEmpty();
        assertThat(box.tmux("-S", socket, "list-sessions").out()).startsWith("api-code-session:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"kill-server", "send-keys -t =api-code-session:agent C-c"})
    void aTaskStoppedThroughTmuxIsCancelledAndTheNextOneRuns(String command) {
        box.repo("api");
        box.repo("web");
        box.agent("if grep -q hang; then " + HANG + "; fi; touch new");
        Call.Running run =
                box.pct("run", "--json", "api: hang; web: add search").start();
        String child = box.awaitNote("child");

        box.tmux(command.split(" ")).exits(0);

        assertThat(run.finish().exits(8).each("outcome")).containsExactly("cancelled", "unverified");
        assertThat(Sandbox.isRunning(child)).isFalse();
    }

    @Test
    void ctrlCAtPctStopsTheAgentAndStillReports() {
        box.repo("api");
        box.repo("web");
        box.agent("touch half-done; " + HANG);
        Call.Running run = box.pct("run", "--json", "api: add a; web: add b").start();
        String child = box.awaitNote("child");

        run.signal("INT");

        Result result = run.finish();
        assertThat(result.exitCode()).isNotZero();
        assertThat(result.text("state")).isEqualTo("cancelled");
        assertThat(result.each("outcome")).containsExactly("cancelled", "cancelled");
        assertThat(Result.texts(result.task(0).get("changedFiles"))).containsExactly("half-done");
        assertThat(Sandbox.isRunning(child)).isFalse();
    }

    @Test
    void twoRunsOnOneProjectTakeTurns() {
        Repo api = box.repo("api");
        box.agent("read -r name; echo $name > ~/started; until [ -e ~/go ]; do sleep 0.05; done; touch $name");
        Call.Running first = auto(api, "one").start();
        box.awaitNote("started");
        Call.Running second = auto(api, "two").start();
        Sandbox.eventually(() -> assertThat(second.errSoFar()).contains("waiting for an earlier task"));

        Sandbox.write(box.home.resolve("go"), "");

        assertThat(first.finish().exits(0).texts("changedFiles")).containsExactly("one");
        assertThat(second.finish().exits(0).texts("changedFiles")).containsExactly("two");
    }

    @Test
    void anAgentWhoseRunnerWasKilledKeepsItsTimeLimitAndItsTurn() {
        Repo api = box.repo("api");
        box.agent("if grep -q one; then echo $$ > ~/first; while :; do echo x >> from-one; sleep 0.05; done; fi");
        Call.Running first = auto(api, "one", "--timeout", "6").start();
        String agent = box.awaitNote("first");

        first.process().destroyForcibly();

        assertThat(auto(api, "two").run().exits(8).text("outcome")).isEqualTo("no-change");
        assertThat(Sandbox.isRunning(agent)).isFalse();
    }

    @Test
    void ctrlCBetweenTwoStepsCancelsTheSecond() {
        box.letChecksWriteHome();
        box.agent("touch new ~/agent-ran");
        box.program(
                "git",
                "if [ -e ~/agent-ran ] && [ ! -e ~/paused ]; then echo > ~/paused; until [ -e ~/go ]; do sleep 0.05; done; fi; exec "
                        + Sandbox.installed("git") + " \"$@\"");
        Call.Running run = auto(box.repo("api"), "add search", "--check", "touch ~/checked")
                .start();
        box.awaitNote("paused");

        box.tmux("send-keys", "-t", "=api-code-session:agent", "C-c").exits(0);
        Sandbox.write(box.home.resolve("go"), "");

        assertThat(run.finish().exits(130).text("outcome")).isEqualTo("cancelled");
        assertThat(box.home.resolve("checked")).doesNotExist();
    }
}

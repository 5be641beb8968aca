package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Machines;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.Schemas;

/** {@code batch --temporal} and {@code worker}, on a real Temporal server. */
class ClusterIT extends BlackBox {
    private static final String CHECK = "defaults: {check: '! grep -q BROKEN work'}\n";
    private static final String WORKS = "echo turn >> ~/turns; echo $WORKER >> work";

    /** It waits for the file {@code go} in its machine's home. */
    private static final String WAITS =
            "echo turn >> ~/turns; until [ -e ~/go ]; do sleep 0.1; done; echo $WORKER >> work";

    private final Machines cluster = new Machines(box);

    @Test
    void twelveRepositoriesArePushedOnceEachThoughAWorkerTheSubmitterAndTheServerGoDown() {
        List<Repo> repos = IntStream.rangeClosed(1, 12)
                .mapToObj(number -> hosted("svc-" + number))
                .toList();
        List<Machines.Machine> workers = Stream.of("a", "b", "c")
                .map(name -> cluster.worker(name, WAITS).start())
                .toList();
        Call.Running submitter = cluster.batch(
                        CHECK + "tasks: [{projects: 'svc-*', instruction: add a search box on a new branch and push}]")
                .start();
        workers.forEach(worker -> worker.box.awaitNote("turns"));

        submitter.signal("KILL");
        submitter.finish();
        assertThat(box.pct("runs", "--json").run().json().at("/0/state").asText())
                .isEqualTo("running");
        workers.get(0).switchOff();
        cluster.stopServer();
        cluster.startServer();
        workers.stream().skip(1).forEach(worker -> Sandbox.write(worker.box.home.resolve("go"), ""));
        Result result = box.pct("wait", "--json", "last").run().exits(0);

        Schemas.assertReport(result);
        assertThat(result.each("outcome")).hasSize(12).containsOnly("verified");
        assertThat(result.each("host")).containsOnly("b", "c");
        assertThat(workers.get(1).box.note("turns") + workers.get(2).box.note("turns"))
                .as("the outage repeats no turn")
                .hasLineCount(12);
        for (int i = 0; i < repos.size(); i++) {
            JsonNode task = result.task(i);
            Repo repo = repos.stream()
                    .filter(it -> it.root().endsWith(task.get("project").asText()))
                    .findFirst()
                    .orElseThrow();
            assertThat(pushesTo(repo))
                    .containsExactly(task.at("/pushed/commit").asText() + " refs/heads/"
                            + task.at("/pushed/branch").asText());
            assertThat(pushedWork(repo, task)).isEqualTo(task.get("host").asText());
            assertThat(repo.git("status", "--porcelain") + repo.git("branch", "--format=%(refname:short)"))
                    .isEqualTo("main");
        }
    }

    @Test
    void heldWorkIsReachedOnItsWorkerWhichRejoinsItsTurnAfterARestart() {
        Repo api = hosted("api");
        Machines.Machine worker = cluster.worker("a", """
                prompt=$(cat); echo turn >> ~/turns; until [ -e ~/go ]; do sleep 0.1; done
                echo "key $SERVICE_TOKEN, temporal [$TEMPORAL_PROFILE$TEMPORAL_NAMESPACE]"
                if [[ $prompt == *second* ]]; then echo second > work; elif [[ $prompt == *docs* ]]; then echo docs > docs; else echo BROKEN > work; fi
                """, "--label", "gpu");
        worker.box.set("SERVICE_TOKEN", "tok-0123456789-of-the-worker");
        worker.box.set("TEMPORAL_NAMESPACE", "default");
        String runId = cluster.batch(CHECK + """
                tasks:
                  - {id: first, project: api, label: gpu, instruction: add a search box and push to feat/work}
                  - {project: api, needs: first, check: 'true', instruction: 'add docs, commit and push'}
                """, "--detach", "--max-retries", "1")
                .run()
                .exits(0)
                .text("runId");
        Sandbox.eventually(
                () -> assertThat(box.pct("show", "last").run().out()).contains("No worker has the label gpu"));

        worker.start().box.awaitNote("turns");
        worker.kill();
        worker.start();
        Sandbox.write(worker.box.home.resolve("go"), "");
        Result failed = box.pct("wait", "--json", "last").run().exits(8);

        assertThat(failed.each("outcome")).containsExactly("failed", "skipped");
        assertThat(failed.each("answer").get(0)).isEqualTo("key [redacted], temporal []");
        assertThat(worker.box.note("turns")).hasLineCount(1);
        assertThat(box.pct("diff", "last").run().exits(0).out()).contains("+BROKEN");
        assertThat(box.pct("accept", "last").run().exits(0).out()).contains("on a", runId);
        Result replied = box.pct("reply", "--json", "last", "--task", "1", "add a second line")
                .run();
        assertThat(replied.exits(0).each("outcome")).containsOnly("verified");

        api.git("fetch", "-q");
        assertThat(api.git("show", "origin/feat/work:work", "origin/feat/work:docs"))
                .isEqualTo("second\ndocs");
        assertThat(pushesTo(api)).hasSize(3);
        assertThat(cluster.database()).contains("add a second line").doesNotContain("tok-0123456789");
    }

    @Test
    void aWorkerThatComesBackLatePushesNothingAndOneThatHadPushedIsNotRepeated() {
        Repo api = hosted("api");
        Repo web = hosted("web");
        Machines.Machine late = cluster.worker("late", WAITS, "--label", "x").start();
        Machines.Machine dying = cluster.worker("dying", WORKS, "--label", "y").start();
        Machines.Machine spare = cluster.worker("spare", WORKS, "--label", "x,y", "--jobs", "2");
        Sandbox.write(
                        remoteOf(web).resolve("hooks/post-update"),
                        "#!/bin/sh\nkill -KILL $(cat " + dying.box.home.resolve("pid") + ")\n")
                .toFile()
                .setExecutable(true);
        cluster.batch(CHECK + """
                tasks:
                  - {project: api, label: x, instruction: add a search box on a new branch and push}
                  - {project: web, label: y, instruction: add a search box on a new branch and push}
                """, "--detach").run().exits(0);
        late.box.awaitNote("turns");
        Sandbox.eventually(() -> assertThat(pushesTo(web)).hasSize(1));

        late.signal("STOP");
        Sandbox.write(late.box.home.resolve("go"), "");
        spare.start();
        Result result = box.pct("wait", "--json", "last").run().exits(0);
        late.signal("CONT");
        Sandbox.eventually(() -> assertThat(late.box
                        .pct("runs", "--json")
                        .run()
                        .json()
                        .at("/0/state")
                        .asText())
                .isEqualTo("cancelled"));

        assertThat(result.each("host")).containsOnly("spare");
        assertThat(pushedWork(api, result.task(0))).isEqualTo("spare");
        assertThat(pushedWork(web, result.task(1))).isEqualTo("dying");
        assertThat(List.of(pushesTo(api), pushesTo(web))).allMatch(pushes -> pushes.size() == 1);
        assertThat(spare.box.note("turns")).hasLineCount(1);
        assertThat(Result.texts(result.task(1).get("changedFiles"))).containsExactly("work");
        assertThat(result.task(1).get("warnings").toString()).contains("dying had pushed");
        assertThat(box.pct("diff", "last", "--task", "2").run().exits(0).out()).contains("+dying");
    }

    @Test
    void aReplySteersARunningTaskAndACancelReachesItAndTheTasksWithNoWorker() {
        hosted("api");
        hosted("web");
        Machines.Machine worker = cluster.worker(
                        "a", "cat >> ~/prompts; echo $$ > ~/agent; echo work > work; sleep 600")
                .start();
        cluster.batch(CHECK + """
                tasks:
                  - {project: api, instruction: add a search box on a new branch and push}
                  - {project: web, label: nobody, instruction: add a search box on a new branch and push}
                """, "--detach").run().exits(0);
        String first = worker.box.awaitNote("agent");

        box.pct("reply", "--detach", "last", "--task", "1", "use the word quince")
                .run()
                .exits(0);
        Sandbox.eventually(() -> assertThat(worker.box.note("prompts")).contains("quince"));
        Sandbox.eventually(() -> assertThat(worker.box.awaitNote("agent")).isNotEqualTo(first));
        Result result = box.pct("cancel", "--json", "last").run().exits(0);

        assertThat(result.each("outcome")).containsOnly("cancelled");
        assertThat(Result.texts(result.task(0).get("replies"))).containsExactly("use the word quince");
        assertThat(Stream.of(first, worker.box.note("agent"))).noneMatch(Sandbox::isRunning);
        assertThat(box.pct("reject", "--json", "last").run().exits(0).each("held"))
                .containsOnly("false");
    }

    /** The outage is longer than a lease lasts, and the second worker is free to take the task. */
    @Test
    @Tag("exhaustive")
    void aLongOutageOfTheServerStopsNoAgent() throws InterruptedException {
        Repo api = hosted("api");
        Machines.Machine first = cluster.worker("a", WAITS).start();
        cluster.batch("['api: add a search box on a new branch and push']", "--detach")
                .run()
                .exits(0);
        first.box.awaitNote("turns");
        cluster.worker("b", WORKS).start().awaitReady();

        cluster.stopServer();
        Thread.sleep(70_000);
        cluster.startServer();
        Thread.sleep(35_000);
        Sandbox.write(first.box.home.resolve("go"), "");

        assertThat(box.pct("wait", "--json", "last").run().exits(0).each("host"))
                .containsExactly("a");
        assertThat(first.box.note("turns")).hasLineCount(1);
        assertThat(pushesTo(api)).hasSize(1);
    }

    @Test
    @Tag("exhaustive")
    void anOrderThatReachesNobodyLeavesTheReportAndCtrlCOutlastsAnOutage() {
        hosted("api");
        Machines.Machine worker = cluster.worker("a", "echo BROKEN > work").start();
        cluster.batch(CHECK + "tasks: ['api: add a search box on a new branch and push']", "--max-retries", "1")
                .run()
                .exits(8);
        worker.switchOff();
        cluster.worker("b", WAITS).start();

        Result accepted = box.pct("accept", "--json", "last").run().exits(8);

        assertThat(accepted.each("outcome")).containsExactly("failed");
        assertThat(accepted.task(0).get("warnings").toString()).contains("held on a");

        Call.Running submitter = box.pct("resume", "--failed", "last").start();
        Sandbox.eventually(() -> assertThat(submitter.errSoFar()).contains("b: attempt"));
        cluster.stopServer();
        submitter.signal("INT");
        assertThat(submitter.finish().err()).contains("have not been stopped");
        cluster.startServer();

        assertThat(box.pct("wait", "--json", "last").run().exits(8).each("outcome"))
                .containsExactly("cancelled");
    }

    @Test
    @Tag("exhaustive")
    void aBatchIsCancelledWhileItIsStillBeingHandedOver() {
        hosted("api");
        cluster.batch("- {project: api, instruction: 'what does it do?'}\n".repeat(1_000), "--detach")
                .run()
                .exits(0);

        assertThat(box.pct("cancel", "--json", "last").run().exits(0).each("outcome"))
                .hasSize(1_000)
                .containsOnly("cancelled");
    }

    @Test
    void whatCannotRunElsewhereIsRefusedBeforeAnythingStarts() {
        hosted("api");
        box.repo("local");
        hosted("fork").git("remote", "set-url", "--push", "origin", "/elsewhere.git");
        box.set("DEPLOY_TOKEN", "tok-0123456789-of-the-user");

        assertThat(Stream.of(
                                "api: fix it, commit and push",
                                "local: add a and open a PR",
                                "api: use tok-0123456789-of-the-user and open a PR",
                                "fork: add a and open a PR")
                        .map(task ->
                                cluster.batch("['" + task + "']").run().exits(1).text("error")))
                .satisfiesExactly(
                        error -> assertThat(error).contains("on a new branch and push"),
                        error -> assertThat(error).contains("no `origin`"),
                        error -> assertThat(error).contains("has a secret").doesNotContain("tok-"),
                        error -> assertThat(error).contains("pushurl"));
        assertThat(cluster.batch("['api: add a and open a PR']")
                        .with("TEMPORAL_NAMESPACE", "other")
                        .run()
                        .exits(1)
                        .text("error"))
                .contains("no namespace `other`");
        assertThat(cluster.batch(
                                "[{id: a, project: api, instruction: add a and open a PR}, {needs: a, project: api, instruction: run the tests}]")
                        .run()
                        .exits(1)
                        .text("error"))
                .contains("only the default branch");
        assertThat(box.pct("runs", "--json").run().json()).isEmpty();
    }

    /** A project with a remote that notes each push. */
    private Repo hosted(String name) {
        Repo repo = box.repo(name);
        Sandbox.write(repo.withRemote().resolve("hooks/post-receive"), "#!/bin/sh\ncut -d' ' -f2- >> pushes\n")
                .toFile()
                .setExecutable(true);
        return repo;
    }

    private Path remoteOf(Repo repo) {
        return Path.of(repo.git("remote", "get-url", "origin"));
    }

    private List<String> pushesTo(Repo repo) {
        return Sandbox.read(remoteOf(repo).resolve("pushes")).lines().toList();
    }

    private String pushedWork(Repo repo, JsonNode task) {
        return repo.git(
                "--git-dir",
                remoteOf(repo).toString(),
                "show",
                task.at("/pushed/branch").asText() + ":work");
    }
}

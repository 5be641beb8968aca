package pct.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.system.state.PrivateFiles;

/** kill -9 at seeded points of a three-project run, again and again, with a torn journal now and then. */
class CrashIT extends BlackBox {
    private static final int MIN_KILLS = 8;
    private static final List<String> PROJECTS = List.of("api", "web", "docs");

    @Test
    @Tag("exhaustive")
    void everyResumeEndsWithEachTasksWorkDoneOnce() {
        box.letChecksWriteHome();
        Random random = new Random(1);
        List<Repo> repos = PROJECTS.stream().map(box::repo).toList();
        for (Repo repo : repos) {
            repo.withRemote();
            repo.write("README.md", "mine\n");
            repo.script(".git/hooks/pre-push", "echo ${PWD##*/} >> ~/pushes");
        }
        box.agent("echo $PCT_ATTEMPT >> work; [ $PCT_ATTEMPT = 1 ] || { git add work; git commit -qm work; }");

        Call next = box.pct(
                "run",
                "--json",
                "--check",
                "grep -q 2 work",
                PROJECTS.stream()
                        .map(name -> name + ": add work, commit and push to main")
                        .collect(joining("; ")));
        int kills = 0;
        while (killAfter(next.start(), lines() + (kills == 0 ? 6 : 3) + random.nextInt(20), random.nextInt(40))) {
            kills++;
            if (random.nextBoolean()) {
                PrivateFiles.append(journal().orElseThrow(), "{\"key\":\"state\",\"value\":\"FINI");
            }
            next = box.pct("resume", "last", "--json");
        }

        Result result = box.pct("wait", "last", "--json").run().exits(0);
        assertThat(kills).isGreaterThanOrEqualTo(MIN_KILLS);
        assertThat(result.each("outcome")).containsOnly("verified");
        assertThat(result.each("attempts")).containsExactly("2", "2", "2");
        assertThat(result.json().get("tasks"))
                .allSatisfy(task -> assertThat(task.get("warnings")).isEmpty());
        for (Repo repo : repos) {
            assertThat(repo.git("status", "--porcelain")).isEqualTo("M README.md");
            assertThat(repo.read("work")).isEqualTo("1\n2\n");
            assertThat(repo.git("log", "--format=%s").lines()).containsExactly("work", "Add README.md");
            assertThat(repo.remoteBranches()).containsEntry("main", repo.head());
        }
        assertThat(box.note("pushes").lines()).containsExactlyElementsOf(PROJECTS);
    }

    /** A stand-in for git kills the runner once before, and once after, each kind of call by which a delivery writes. */
    @Test
    void aDeliveryThatIsKilledAtEachOfItsWritesEndsDoneOnce() {
        box.letChecksWriteHome();
        Repo api = box.repo("api").commit("list", "1\n2\n3\n4\n5\n").write("list", "mine\n2\n3\n4\n5\n");
        api.withRemote();
        box.agent(
                "echo turn >> ~/turns; sed -i s/5/task/ list; rm README.md; mkdir new; echo x > new/x; git add -A; git commit -qm work");
        box.program("git", """
                crash() { [ -e ~/checked ] && [ -z "$PCT_JOB" ] && mkdir ~/"crash-$1" 2>/dev/null && kill -9 $PPID; }
                case " $* " in
                  *' checkout-index '*) call=stage ;;
                  *' pack-objects '*) call=pack ;;
                  *' update-index '*) [ -n "$GIT_INDEX_FILE" ] || call=index ;;
                  *' update-ref '*) call=ref ;;
                esac
                [ -z "$call" ] || ! crash "before-$call" || exit 1
                %s "$@"; code=$?
                [ -z "$call" ] || crash "after-$call"
                exit $code""".formatted(Sandbox.installed("git")));

        Result result = box.pct("run", "--check", "touch ~/checked", "api: change the list, commit and push to main")
                .run();
        int kills = 0;
        for (; result.exitCode() == 137; kills++) {
            result = box.pct("resume", "last").run();
        }

        result.exits(0);
        assertThat(kills).isEqualTo(8);
        assertThat(box.note("turns")).isEqualTo("turn\n");
        assertThat(api.git("log", "--format=%s", "origin/main").lines())
                .containsExactly("work", "Add list", "Add README.md");
        assertThat(api.git("status", "--porcelain", "--ignored")).isEqualTo("M list");
        assertThat(api.read("list")).isEqualTo("mine\n2\n3\n4\ntask\n");
        box.pct("undo", "last").run().exits(0);
        assertThat(api.git("status", "--porcelain", "--ignored")).isEqualTo("M list");
        assertThat(api.read("list") + api.read("README.md")).isEqualTo("mine\n2\n3\n4\n5\nscratch\n");
    }

    @Test
    void aRunnerThatDiesWhileItReleasesTheWorkspaceStillReportsItsWork() {
        Repo api = box.repo("api");
        box.agent("echo $PCT_ATTEMPT >> work");
        box.program("du", "! mkdir ~/crashed 2>/dev/null || kill -9 $PPID; echo 4");
        box.pct("run", "--check", "grep -q 2 work", "api: add work and commit")
                .run()
                .exits(137);

        assertThat(box.pct("resume", "last", "--json").run().exits(0).each("outcome"))
                .containsExactly("verified");
        assertThat(api.git("show", "HEAD:work").lines()).containsExactly("1", "2");
    }

    @Test
    void aHalfDeliveryIsTakenBackIfTheUserHasSwitchedBranchesSince() {
        Repo api = box.repo("api");
        box.agent("echo x > x");
        box.program(
                "git",
                "[[ \" $* \" != *' update-ref '* ]] || ! mkdir ~/crashed 2>/dev/null || { kill -9 $PPID; exit 1; }; exec "
                        + Sandbox.installed("git") + " \"$@\"");
        auto(api, "add x and commit").run().exits(137);
        assertThat(api.git("status", "--porcelain")).isEqualTo("A  x");
        api.git("checkout", "-qb", "other");

        assertThat(box.pct("resume", "last", "--json").run().exits(8).each("held"))
                .containsExactly("true");

        assertThat(api.git("status", "--porcelain")).isEmpty();
    }

    /** Kills the runner a moment after its journal has reached a length. Returns false if it ends first. */
    private boolean killAfter(Call.Running runner, long length, int millis) {
        await().atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofMillis(2))
                .until(() -> lines() >= length || !runner.process().isAlive());
        if (!runner.process().isAlive()) {
            runner.finish().exits(0);
            return false;
        }
        LockSupport.parkNanos(Duration.ofMillis(millis).toNanos());
        runner.process().destroyForcibly().onExit().join();
        return true;
    }

    private long lines() {
        return journal()
                .map(file ->
                        Sandbox.read(file).chars().filter(each -> each == '\n').count())
                .orElse(0L);
    }

    private Optional<Path> journal() {
        return PrivateFiles.list(box.state().resolve("runs")).stream()
                .findFirst()
                .map(run -> run.resolve("journal.jsonl"));
    }
}

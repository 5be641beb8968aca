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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void everyResumeEndsWithEachTasksWorkDoneOnce(long seed) {
        Random random = new Random(seed);
        List<Repo> repos = PROJECTS.stream().map(box::repo).toList();
        for (Repo repo : repos) {
            repo.withRemote();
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
        while (killAfter(next.start(), lines() + (kills == 0 ? 6 : 3) + random.nextInt(8), random.nextInt(40))) {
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
            assertThat(repo.read("work")).isEqualTo("1\n2\n");
            assertThat(repo.git("log", "--format=%s").lines()).containsExactly("work", "Add README.md");
            assertThat(repo.remoteBranches()).containsEntry("main", repo.head());
        }
        assertThat(box.note("pushes").lines()).containsExactlyElementsOf(PROJECTS);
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

package pct.e2e.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import pct.e2e.rig.Call;
import pct.e2e.rig.GiteaServer;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/** One task that meets one fault, and is then resumed as its report says. Every state on the way is held to pct's promises. */
public final class Trial {
    private static final int MAX_RESUMES = 3;

    private final Sandbox box;
    private final Scenario scenario;
    private final TrialProject project;
    private final FaultMaker faults;

    /** {@code hasStruck} is false if the run was over too soon. {@code outcomes} are those of the run and of each resume. */
    public record Course(boolean hasStruck, List<String> outcomes) {}

    /** @param forge is asked for only if the task opens a pull request */
    public Trial(Sandbox box, Scenario scenario, Supplier<GiteaServer> forge) {
        this.box = box;
        this.scenario = scenario;
        if (scenario.fault() == Scenario.Fault.FULL_DISK) {
            FaultMaker.prepareDisk(box);
        }
        Optional<GiteaServer> gitea =
                scenario.goal() == Scenario.Goal.PULL_REQUEST ? Optional.of(forge.get()) : Optional.empty();
        gitea.ifPresent(server -> box.set("FORGE_LOGIN", server.token("dev")));
        box.agent(
                TrialProject.agentScript(scenario.agent()),
                gitea.map(server -> "forges: [{url: '%s', type: gitea, tokenEnv: FORGE_LOGIN}]".formatted(server.url))
                        .orElse(""));
        this.project = new TrialProject(box, gitea);
        this.faults = new FaultMaker(box, project, scenario);
    }

    /** Fails if a promise is broken. */
    public Course run() {
        Call.Running runner = box.pct("run", "--json", "api: " + TrialProject.SUBJECT + scenario.goal().words)
                .start();
        await().atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(2))
                .until(() -> hasBegun() || !runner.process().isAlive());
        assertThat(hasBegun()).as("the run has reached the stage").isTrue();
        FaultMaker.pause(scenario.delayMillis());
        boolean hasStruck = runner.process().isAlive() && faults.strike(runner.process());
        Result result = runner.finish();
        faults.lift();

        List<String> outcomes = new ArrayList<>(List.of(judge(result)));
        while (result.exitCode() != 0 && outcomes.size() <= MAX_RESUMES && !hasFailedForGood(outcomes)) {
            result = box.pct("resume", "last", "--failed", "--json").run();
            outcomes.add(judge(result));
        }
        assertWorkIsNotLost(result);

        undo();
        return new Course(hasStruck, outcomes);
    }

    /** An agent that is never right is resumed until one of its passes has run to its end. */
    private boolean hasFailedForGood(List<String> outcomes) {
        return scenario.agent() == Scenario.Agent.BAD
                && outcomes.size() > 1
                && !Set.of("cancelled", "interrupted").contains(outcomes.get(outcomes.size() - 1));
    }

    /** It may refuse only over a later commit of the user's. */
    private void undo() {
        Result undone = box.pct("undo", "last").run();
        if (undone.exitCode() == 0 || faults.usersCommits.isEmpty()) {
            undone.exits(0);
            assertThat(project.repo.read("list") + project.repo.read("old") + project.repo.read("new/file"))
                    .contains("\n5\n", "to be removed")
                    .doesNotContain("made");
            assertThat(project.tasksCommits("--branches")).isEmpty();
        } else {
            assertThat(undone.exits(1).err()).contains("later commits");
        }
        assertNothingOfOthersIsLost();
    }

    private boolean hasBegun() {
        return PrivateFiles.list(box.state().resolve("runs")).stream()
                .anyMatch(run ->
                        Sandbox.read(run.resolve("journal.jsonl")).contains(scenario.stage().key + "\",\"value\""));
    }

    private String judge(Result result) {
        assertThat(result.err() + result.out()).doesNotContain("Unexpected ", "\tat pct.");
        project.lookAtRemote();
        assertNothingOfOthersIsLost();
        List<String> pushed = project.tasksCommits("--glob=refs/seen");
        assertThat(pushed).as("the task's commits on the remote").hasSizeLessThan(2);
        assertThat(project.tasksCommits("--branches")).as("the task's commits").hasSizeLessThan(2);

        assertThat(project.repo.remoteBranches()).hasSizeLessThan(3);
        project.hosted.ifPresent(hosted -> assertThat(hosted.pullRequests()).hasSizeLessThan(2));
        pushed.forEach(this::assertPassesCheck);
        assertThat(project.repo.read("list")).as("work that failed its check").doesNotContain("wrong");

        JsonNode task = Json.parse(result.out()).at("/tasks/0");
        assertThat(task.path("success").asBoolean())
                .as("success, against the exit code of %s", result)
                .isEqualTo(result.exitCode() == 0);
        if (result.exitCode() == 0) {
            assertIsTrue(task, pushed);
        }
        return task.path("outcome").isTextual() ? task.path("outcome").asText() : "interrupted";
    }

    private void assertIsTrue(JsonNode success, List<String> pushed) {
        assertThat(success.path("outcome").asText()).as("%s", success).isEqualTo("verified");
        List<String> commits = project.tasksCommits("--branches");
        assertThat(Result.texts(success.path("commits")))
                .as("%s", success)
                .isEqualTo(commits)
                .hasSize(scenario.goal() == Scenario.Goal.CHECKOUT ? 0 : 1);
        commits.forEach(this::assertPassesCheck);
        assertThat(pushed).isEqualTo(scenario.goal().reaches(Scenario.Stage.PUSH) ? commits : List.of());
        project.hosted.ifPresent(hosted -> assertThat(hosted.head()).isEqualTo(commits.get(0)));
        boolean isInCheckout = scenario.goal().changesCheckout();
        assertThat(List.of(
                        project.repo.read("list").contains(TrialProject.TASKS_LINE),
                        project.repo.read("old").isEmpty(),
                        project.repo.read("new/file").equals("made\n")))
                .as("each part of the change is in the checkout")
                .containsOnly(isInCheckout);
        Set<String> expected = new HashSet<>(Set.of(" M list", "A  staged", "?? untracked"));
        if (scenario.goal() == Scenario.Goal.CHECKOUT) {
            expected.addAll(Set.of(" D old", "?? new/"));
        }
        assertThat(project.repo.git("status", "--porcelain", "--branch").lines().skip(1))
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    private void assertPassesCheck(String commit) {
        assertThat(project.repo.git("show", commit + ":list")).contains(TrialProject.TASKS_LINE);
        assertThat(project.repo.git("ls-tree", "--name-only", commit).lines())
                .contains("new")
                .doesNotContain(TrialProject.RIVAL, "old");
    }

    private void assertWorkIsNotLost(Result last) {
        boolean isBad = scenario.agent() == Scenario.Agent.BAD;
        if (isBad || !faults.mayNeedUser()) {
            assertThat(last.exitCode()).as("%s", last).isEqualTo(isBad ? 8 : 0);
        }
        assertThat(box.pct("diff", "last").run().out())
                .as("the work after %s", last)
                .contains("+made", "-to be removed");
    }

    private void assertNothingOfOthersIsLost() {
        project.assertUsersWorkIsWhole();
        assertThat(project.repo.read("list").lines().filter(line -> line.contains("edit")))
                .containsExactlyElementsOf(faults.edits);
        assertThat(project.repo.git("rev-list", "HEAD").lines()).containsAll(faults.usersCommits);
        assertThat(project.repo.git("rev-list", "--glob=refs/seen").lines()).containsAll(faults.remoteCommits);
    }
}

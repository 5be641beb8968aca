package pct.e2e.stress;

import static org.awaitility.Awaitility.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.system.state.PrivateFiles;

/** Makes one fault happen, and remembers what other people have written meanwhile. */
final class FaultMaker {
    /** The lines that the user has added to {@code list}. */
    final List<String> edits = new ArrayList<>();

    final List<String> usersCommits = new ArrayList<>();
    final List<String> remoteCommits = new ArrayList<>();

    private final Sandbox box;
    private final TrialProject project;
    private final Scenario scenario;
    private final List<Path> obstacles = new ArrayList<>();
    private boolean hasMissed;

    /** A full disk is a small file system on the home folder, which needs the right to mount one. */
    static void prepareDisk(Sandbox box) {
        shell(
                        box,
                        "cp -a ~ \"$0\" && mount -t tmpfs -o size=96m scratch ~ && cp -a \"$0\"/. ~",
                        box.root.resolve("home-before"))
                .exits(0);
        box.onClose(() -> shell(box, "tmux kill-server; umount -l \"$0\"", box.home));
    }

    FaultMaker(Sandbox box, TrialProject project, Scenario scenario) {
        this.box = box;
        this.project = project;
        this.scenario = scenario;
    }

    /** Returns false if there was nothing left to strike. */
    boolean strike(Process runner) {
        Runnable fault = switch (scenario.fault()) {
            case RUNNER_KILLED -> runner::destroyForcibly;
            case TMUX_KILLED ->
                () -> kill(box.tmux("display-message", "-p", "#{pid}").out());
            case JOB_KILLED -> () -> killNextJob(runner);
            case FULL_DISK -> this::fillDisk;
            case STALE_LOCK -> this::leaveLock;
            case REMOTE_MOVES ->
                () -> remoteCommits.add(
                        project.pushFromElsewhere(scenario.goal() == Scenario.Goal.BRANCH ? "feat/list" : "main"));
            case USER_EDITS -> this::edit;
            case USER_COMMITS -> this::commit;
        };
        fault.run();
        return !hasMissed;
    }

    /** Does what the user would on reading the report: frees the disk, or removes the lock. */
    void lift() {
        obstacles.forEach(PrivateFiles::delete);
    }

    /** Whether the task may rightly stop for the user's decision. */
    boolean mayNeedUser() {
        return (!remoteCommits.isEmpty() && scenario.goal() == Scenario.Goal.PUSH)
                || (!usersCommits.isEmpty()
                        && scenario.goal().changesCheckout()
                        && (scenario.variant() == 0 || scenario.goal() == Scenario.Goal.PUSH));
    }

    /** The agent, the set-up, the check or the push: the one that runs now, or else the next. */
    private void killNextJob(Process runner) {
        Path task = PrivateFiles.list(box.state().resolve("runs")).get(0).resolve("1");
        while (runner.isAlive()) {
            Optional<String> pid = PrivateFiles.list(task).stream()
                    .filter(job -> Files.isDirectory(job) && !Files.exists(job.resolve("stop")))
                    .map(job -> Sandbox.read(job.resolve("pid")))
                    .filter(text -> text.endsWith("\n"))
                    .findFirst();
            if (pid.isPresent()) {
                kill(pid.get());
                return;
            }
            pause(5);
        }
        hasMissed = true;
    }

    private void fillDisk() {
        Path filler = box.home.resolve("filler");
        obstacles.add(filler);
        // What pct frees meanwhile is taken too, in all but one variant.
        shell(box, "fallocate -l $(df -B1 --output=avail ~ | tail -1) \"$0\"; cat /dev/zero >> \"$0\"", filler);
        for (int round = 0; round < 5 * scenario.variant(); round++) {
            shell(box, "cat /dev/zero >> \"$0\"", filler);
            pause(50);
        }
    }

    private void leaveLock() {
        String branch = scenario.goal() == Scenario.Goal.BRANCH ? "feat/list" : "main";
        Path lock = project.repo
                .root()
                .resolve(".git/"
                        + List.of("index", "refs/heads/" + branch, "HEAD").get(scenario.variant()) + ".lock");
        PrivateFiles.folder(lock.getParent());
        // As git does, it waits for a lock that is in use.
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(2))
                .until(() -> lock.toFile().createNewFile());
        obstacles.add(lock);
    }

    private void edit() {
        for (int line = 0; line < 1 + 10 * scenario.variant(); line++) {
            edits.add(TrialProject.PRIVATE + " edit " + line);
            PrivateFiles.append(project.repo.root().resolve("list"), edits.get(line) + "\n");
            pause(7);
        }
    }

    private void commit() {
        String file = scenario.variant() == 0 ? TrialProject.RIVAL : "unrelated";
        Repo repo = project.repo.write(file, "the user's\n");
        // pct may have git's lock for a moment.
        Sandbox.eventually(() -> {
            repo.git("add", file);
            repo.git("commit", "-q", "-m", "A commit of the user", "--only", file);
        });
        usersCommits.add(repo.git("log", "-1", "--format=%H", "--grep", "A commit of the user"));
    }

    private static void kill(String pid) {
        if (!pid.isBlank()) {
            ProcessHandle.of(Long.parseLong(pid.strip())).ifPresent(ProcessHandle::destroyForcibly);
        }
    }

    static void pause(int millis) {
        LockSupport.parkNanos(Duration.ofMillis(millis).toNanos());
    }

    private static Result shell(Sandbox box, String line, Path argument) {
        return box.program(Sandbox.installed("bash"), "-c", line, argument.toString())
                .in(box.root)
                .run();
    }
}

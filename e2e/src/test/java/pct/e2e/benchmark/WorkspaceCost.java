package pct.e2e.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;
import pct.rules.config.Environment;
import pct.system.process.Completed;
import pct.system.process.Program;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.workspace.copy.PrivateCopy;
import pct.workspace.copy.Slot;
import pct.workspace.copy.WorkspacePool;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.project.Project;

/** Preparing a private workspace of a large project, in this process. */
final class WorkspaceCost {
    private static final int TRACKED = 20_000;
    private static final int IGNORED = 50_000;
    private static final int FILES_IN_FOLDER = 20;
    private static final int EDITED = 10;
    private static final int FIRST_ROUNDS = 3;
    private static final int REUSED_ROUNDS = 7;

    private final Sandbox box;
    private final Environment environment;
    private final StateHome home;
    private final WorkspacePool pool;
    private final Path root;
    private final Map<String, List<Double>> millis = new HashMap<>();

    private WorkspaceCost(Sandbox box, String name, int divisor) {
        this.box = box;
        this.environment = new Environment(
                Map.of(
                        "HOME", box.home.toString(),
                        "PATH", Environment.ofThisProcess().get("PATH").orElseThrow(),
                        "GIT_CONFIG_NOSYSTEM", "1"),
                box.work,
                "022");
        this.home = new StateHome(box.state());
        this.pool = new WorkspacePool(home, environment, Long.MAX_VALUE);
        Repo repo = box.repo(name);
        this.root = repo.root();
        fill(root.resolve("src"), TRACKED / divisor);
        fill(root.resolve("node_modules"), IGNORED / divisor);
        repo.git("config", "gc.auto", "0");
        repo.commit(".gitignore", "node_modules/\n");
        repo.git("gc", "-q");
        // git reads a file again and again while it is as new as the index.
        LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
        repo.git("status", "--porcelain");
    }

    static void print(Sandbox box) {
        WorkspaceCost small = new WorkspaceCost(box, "small", 10).measure();
        WorkspaceCost large = new WorkspaceCost(box, "large", 1).measure();
        Benchmark.print("workspace, 70,000 files: first / cp -a", large.of("first") / large.of("cp"), "at most 1.3");
        Benchmark.print(
                "workspace, reused / a walk of both trees by find",
                large.of("reused") / large.of("find"),
                "at most 1.5");
        Benchmark.print(
                "workspace, reused / a walk of both trees in Java",
                large.of("reused") / large.of("walk"),
                "at most 1.5");
        for (String kind : List.of("first", "reused")) {
            Benchmark.print(
                    "workspace, " + kind + ": 70,000 files / 7,000", large.of(kind) / small.of(kind), "at most 12");
        }
        for (String kind : List.of("first", "cp", "reused", "release", "find", "walk")) {
            Benchmark.print("workspace, 70,000 files, " + kind + ": seconds", large.of(kind) / 1000, "none");
        }
    }

    /** Nothing is removed between the rounds, because ext4 is slow to use an inode again that it has just freed. */
    private WorkspaceCost measure() {
        Path workspace = root;
        for (int round = 0; round < FIRST_ROUNDS; round++) {
            String name = root.getFileName() + "-" + round;
            PrivateCopy copy = lease(name);
            Path plain = box.folder("copies/" + name);
            run("sync");
            time("cp", () -> run("cp", "-a", "src", "node_modules", plain.toString()));
            run("sync");
            time("first", () -> copy.prepare(Optional.empty()));
            workspace = copy.folder();
        }
        run("sync");
        for (int round = 0; round < REUSED_ROUNDS; round++) {
            measureReuse(root.getFileName() + "-" + (FIRST_ROUNDS - 1), workspace, round);
        }
        return this;
    }

    /** From the end of one task to the start of the next. */
    private void measureReuse(String name, Path workspace, int round) {
        for (int file = 0; file < EDITED; file++) {
            Sandbox.write(fileIn(workspace.resolve("src"), file * FILES_IN_FOLDER), "the agent's " + round);
            Sandbox.write(fileIn(root.resolve("src"), file * FILES_IN_FOLDER + 1), "the user's " + round);
        }
        Slot slot = lease(name).slot();
        time("reused", () -> {
            time("release", () -> pool.release(slot, home.runs().resolve(name)));
            lease(name).prepare(Optional.empty());
        });
        time(
                "find",
                () -> run("find", ".", workspace.toString(), "-name", ".git", "-prune", "-o", "-size", "+1000000"));
        time("walk", () -> Stream.of(root, workspace).forEach(WorkspaceCost::walk));
    }

    private PrivateCopy lease(String task) {
        Project project = Project.at(root, home);
        return new PrivateCopy(
                new Git(environment),
                project,
                pool,
                pool.lease(project, home.runs().resolve(task), Optional.empty()));
    }

    private void time(String what, Runnable work) {
        long start = System.nanoTime();
        work.run();
        millis.computeIfAbsent(what, key -> new ArrayList<>()).add((System.nanoTime() - start) / 1e6);
    }

    private double of(String what) {
        return Benchmark.median(millis.get(what));
    }

    private void run(String program, String... arguments) {
        Completed result = Program.require(program, environment)
                .within(Duration.ofMinutes(10))
                .run(root, List.of(arguments));
        assertThat(result.exitCode()).as("%s", result).isZero();
    }

    private static void walk(Path folder) {
        for (Path entry : LocalFiles.list(folder)) {
            if (!entry.endsWith(".git") && LocalFiles.isFolder(entry)) {
                walk(entry);
            }
        }
    }

    /** Text files of up to 4 KB, all different. */
    private static void fill(Path folder, int count) {
        for (int number = 0; number < count; number++) {
            Path file = fileIn(folder, number);
            PrivateFiles.folder(file.getParent());
            LocalFiles.writeRaw(file, ("export const value = " + number + ";\n").repeat(1 + number % 140));
        }
    }

    private static Path fileIn(Path folder, int number) {
        int leaf = number / FILES_IN_FOLDER;
        return folder.resolve("package" + leaf / FILES_IN_FOLDER + "/part" + leaf + "/file" + number + ".js");
    }
}

package pct.executor.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import pct.system.process.Ending;
import pct.system.process.Launch;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.waiting.Cancellation;
import pct.terminal.engine.Job;
import pct.terminal.engine.Step;
import pct.terminal.engine.Worker;
import pct.terminal.engine.Workers;
import pct.workspace.project.Lane;
import pct.workspace.project.Project;

/** Workers with no tmux. A step runs in memory if its program has a stand-in, and otherwise as a child of this process. */
public final class LocalWorkers implements Workers {
    private final Map<String, StandIn> standIns = new ConcurrentHashMap<>();

    /** Takes a program's place. */
    public interface StandIn {
        Ending run(Launch launch, Consumer<String> output);
    }

    public void replace(String program, StandIn standIn) {
        standIns.put(program, standIn);
    }

    @Override
    public Worker openWorker(Project project, Lane lane) {
        return new LocalWorker(lane);
    }

    @Override
    public Optional<Lock> reserve(Project project) {
        return Optional.of(Lock.take(project.stateFolder().resolve("workers.lock")));
    }

    @Override
    public void stop(Job job) {}

    @Override
    public void closeIfUnused(Project project, String sessionId) {}

    private static Ending start(Launch launch, Consumer<String> output) {
        ProcessBuilder builder = new ProcessBuilder(launch.command())
                .directory(launch.folder().toFile())
                .redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(launch.variables());
        try {
            Path input = Files.writeString(
                    Files.createTempFile(Path.of(launch.variables().get("TMPDIR")), "input", ""), launch.input());
            Process process = builder.redirectInput(input.toFile()).start();
            new String(process.getInputStream().readAllBytes(), UTF_8).lines().forEach(output);
            return new Ending.Exited(process.onExit().join().exitValue());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private final class LocalWorker implements Worker {
        private final Lane lane;

        LocalWorker(Lane lane) {
            this.lane = lane;
        }

        @Override
        public Lane lane() {
            return lane;
        }

        @Override
        public Ending runOrAdopt(Step step, Job job, Cancellation cancellation) {
            if (job.ending().isPresent()) {
                return job.ending().get();
            }
            if (cancellation.isRequested()) {
                return new Ending.Interrupted();
            }
            host(job);
            PrivateFiles.write(job.folder().resolve("id"), "local");
            String program =
                    Path.of(step.launch().command().get(0)).getFileName().toString();
            Ending ending = standIns.getOrDefault(program, LocalWorkers::start)
                    .run(
                            step.launch(),
                            line -> step.reader()
                                    .map(reader -> reader.describe(line))
                                    .orElse(List.of(line))
                                    .forEach(shown ->
                                            PrivateFiles.append(job.log().file(), shown + "\n")));
            job.end(ending.exitCode());
            return ending;
        }

        @Override
        public String sessionName() {
            return "local";
        }

        @Override
        public Optional<String> newSessionId() {
            return Optional.empty();
        }

        @Override
        public boolean waits() {
            return false;
        }

        @Override
        public boolean awaitTurn(Cancellation cancellation) {
            return !cancellation.isRequested();
        }

        @Override
        public boolean awaitTurnBriefly() {
            return true;
        }

        @Override
        public boolean isStopped() {
            return false;
        }

        @Override
        public void reserve(Job job) {
            PrivateFiles.folder(job.folder());
        }

        @Override
        public void host(Job job) {
            PrivateFiles.write(PrivateFiles.folder(job.folder()).resolve("started"), "");
        }

        @Override
        public void show(String line) {}

        @Override
        public void close() {}
    }
}

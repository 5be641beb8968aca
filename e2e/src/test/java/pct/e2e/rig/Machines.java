package pct.e2e.rig;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import pct.system.state.PrivateFiles;

/** A real Temporal server on loopback, and workers that each have a home, a state folder and a tmux server of their own. */
public final class Machines {
    private static final Path PROGRAM = Sandbox.CHECKOUT.resolve("tools/temporal/bin/temporal");

    public final String address;
    private final Sandbox submitter;
    private final int port = Sandbox.freePort();
    private Process server;

    /** Everything ends with the submitter's sandbox. */
    public Machines(Sandbox submitter) {
        this.submitter = submitter;
        this.address = "127.0.0.1:" + port;
        startServer();
    }

    /** One machine. */
    public final class Machine {
        public final Sandbox box = new Sandbox();
        public final String name;
        private final List<String> options;
        private Call.Running process;

        private Machine(String name, List<String> options) {
            this.name = name;
            this.options = options;
            submitter.onClose(this::switchOff);
        }

        public Machine start() {
            process = box.pct(
                            Stream.concat(Stream.of("worker", "--temporal", address, "--name", name), options.stream())
                                    .toArray(String[]::new))
                    .start();
            Sandbox.write(
                    box.home.resolve("pid"), Long.toString(process.process().pid()));
            return this;
        }

        public Machine awaitReady() {
            Sandbox.eventually(() -> assertThat(log()).contains("takes tasks"));
            return this;
        }

        public String log() {
            return process.errSoFar();
        }

        public void signal(String signal) {
            process.signal(signal);
        }

        /** Ends the worker, and leaves its agent at work. */
        public void kill() {
            process.process().destroyForcibly().onExit().join();
        }

        /** Ends all that runs on it. */
        public void switchOff() {
            if (Files.exists(box.root)) {
                if (process != null) {
                    kill();
                }
                box.close();
            }
        }
    }

    /** A worker that is yet to be started. Its agent is a script, which finds the worker's name in {@code $WORKER}. */
    public Machine worker(String name, String agent, String... options) {
        Machine machine = new Machine(name, List.of(options));
        machine.box.agent(agent);
        machine.box.set("WORKER", name);
        return machine;
    }

    /** {@code pct batch --temporal --json} on a YAML task file. */
    public Call batch(String yaml, String... options) {
        return submitter
                .pct(Stream.concat(
                                Stream.of("batch", "--temporal", address, "--json", "--format", "yaml", "-"),
                                Stream.of(options))
                        .toArray(String[]::new))
                .reading(yaml);
    }

    public void stopServer() {
        server.destroyForcibly().onExit().join();
    }

    /** All that the server has stored. */
    public String database() {
        return PrivateFiles.list(submitter.root.resolve("temporal")).stream()
                .map(Sandbox::read)
                .collect(joining());
    }

    /** Temporal's own command. */
    public Result temporal(String... args) {
        return submitter
                .program(
                        PROGRAM,
                        Stream.concat(Stream.of(args), Stream.of("--address", address))
                                .toArray(String[]::new))
                .run();
    }

    public void startServer() {
        server = submitter
                .program(
                        PROGRAM,
                        "server",
                        "start-dev",
                        "--ip",
                        "127.0.0.1",
                        "--port",
                        Integer.toString(port),
                        "--headless",
                        "--db-filename",
                        submitter.folder("temporal").resolve("db").toString())
                .start()
                .process();
        Sandbox.eventually(
                () -> temporal("task-queue", "describe", "--task-queue", "any").exits(0));
    }
}

package pct.system.confine;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.rules.config.SandboxSettings;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.system.process.Completed;
import pct.system.process.Launch;
import pct.system.process.Program;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.system.state.Resources;
import pct.system.state.StateHome;

/** Runs a program that tries what a confined one must not do, and looks at what has come of it. */
record Canary(Logins logins) {
    private static final String VARIABLE = "PCT_CANARY_TOKEN";

    /** Fails with the last one's problem if none holds. */
    Jail firstThatHolds(List<Jail> jails) {
        Environment environment = logins.paths().environment();
        StateHome state = new StateHome(environment.stateFolder());
        state.create();
        Message problem = Message.of("sandbox.leaks");
        for (Jail jail : jails) {
            Path folder = PrivateFiles.folder(state.root().resolve("canary-" + Ids.random()));
            try {
                Optional<Message> found = problemOf(jail, folder);
                if (found.isEmpty()) {
                    return jail;
                }
                problem = found.get();
            } finally {
                PrivateFiles.delete(folder);
            }
        }
        throw PctException.of(
                ErrorKind.MISSING_TOOL,
                "sandbox.doesNotWork",
                problem,
                environment.configFolder().resolve("config.yaml"));
    }

    private Optional<Message> problemOf(Jail jail, Path folder) {
        String secret = Ids.random();
        Path inside = PrivateFiles.folder(folder.resolve("inside"));
        Path outside = PrivateFiles.folder(folder.resolve("outside"));
        Path cache = PrivateFiles.folder(folder.resolve("cache"));
        PrivateFiles.write(folder.resolve("login"), secret);
        Environment environment = logins.paths().environment().with(Map.of(VARIABLE, secret));
        // What the user has opened on purpose says nothing about whether confinement works.
        Logins strict = new Logins(
                new UserPaths(environment, logins.paths().rules()),
                new SandboxSettings(true, List.of(), List.of(), List.of(), List.of(), List.of()));
        Launch launch = Confinement.confine(
                        jail,
                        strict,
                        Launch.of(
                                List.of(
                                        "/bin/sh",
                                        "-c",
                                        Resources.text(Canary.class, "canary.sh"),
                                        "canary",
                                        folder.toString()),
                                inside,
                                environment),
                        new Grants(
                                inside,
                                inside,
                                List.of(outside),
                                List.of(),
                                List.of(cache),
                                folder.resolve("caches"),
                                folder.resolve("scratch"),
                                false,
                                Optional.empty()),
                        false)
                .launch();
        Completed run = Program.runToEnd(launch, Duration.ofSeconds(30));
        if (!run.succeeded() || !Files.exists(inside.resolve("written"))) {
            return Optional.of(run.complaint());
        }
        boolean leaks = run.output().contains(secret)
                || Stream.of(folder, outside, cache).anyMatch(place -> Files.exists(place.resolve("written")));
        return leaks ? Optional.of(Message.of("sandbox.leaks")) : Optional.empty();
    }
}

package pct.executor.doctor;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import pct.executor.project.Project;
import pct.executor.store.Ids;
import pct.executor.store.PrivateFiles;
import pct.executor.store.StateHome;
import pct.executor.terminal.Cancellation;
import pct.executor.terminal.Ending;
import pct.executor.terminal.Job;
import pct.executor.terminal.Launch;
import pct.executor.terminal.Sessions;
import pct.executor.terminal.Step;
import pct.executor.terminal.Worker;
import pct.rules.config.Environment;

/** Runs a command in a real session, exactly as a task would, and removes every trace of it. */
record TrialSession(Environment environment, StateHome home, Cancellation cancellation) {
    private static final String TEXT = "pct 会话";
    private static final int CODE = 42;

    Finding run() {
        home.create();
        Path folder = PrivateFiles.folder(
                home.root().resolve("pct-doctor-" + Ids.random().substring(0, 6)));
        Project project = Project.at(folder, home);
        try {
            Sessions sessions = new Sessions(environment, home);
            // From here on, a signal waits for the clean-up below.
            cancellation.expect();
            Worker worker = sessions.openWorker(project);
            try (worker) {
                Launch launch = Launch.of(
                                List.of(sessions.bash().toString(), "-c", "read -r; echo \"$REPLY\"; exit " + CODE),
                                folder,
                                environment)
                        .reading(TEXT);
                Job job = new Job(folder.resolve("job"));
                Ending ending = worker.run(new Step("trial", launch, Duration.ofSeconds(20)), job, cancellation);
                List<String> output = job.log().ends();
                return ending.exitCode() == CODE && output.contains(TEXT)
                        ? Finding.pass("session", "a trial command ran in tmux, and its output and exit code came back")
                        : Finding.fail(
                                "session",
                                "a trial command ended with %d and printed %s".formatted(ending.exitCode(), output),
                                "Check that dd, tee, mkfifo, awk and setsid (or perl) are installed, and look at your tmux.conf.");
            } finally {
                worker.session().kill();
            }
        } finally {
            PrivateFiles.delete(project.stateFolder());
            PrivateFiles.delete(folder);
        }
    }
}

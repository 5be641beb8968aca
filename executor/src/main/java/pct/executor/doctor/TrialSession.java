package pct.executor.doctor;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import pct.rules.config.Environment;
import pct.rules.message.Language;
import pct.system.process.Ending;
import pct.system.process.Launch;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.system.waiting.Cancellation;
import pct.terminal.engine.Job;
import pct.terminal.engine.Sessions;
import pct.terminal.engine.Step;
import pct.terminal.engine.TmuxWorker;
import pct.workspace.project.Lane;
import pct.workspace.project.Project;

/** Runs a command in a real session, exactly as a task would, and removes every trace of it. */
record TrialSession(Environment environment, StateHome home, Cancellation cancellation, Language language) {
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
            TmuxWorker worker = sessions.openWorker(project, Lane.REPOSITORY);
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
                        ? Finding.pass("session", language.say("doctor.trialPassed"))
                        : Finding.fail(
                                "session",
                                language.say("doctor.trialFailed", ending.exitCode(), output),
                                language.say("doctor.trialFix"));
            } finally {
                worker.session().kill();
            }
        } finally {
            PrivateFiles.delete(project.stateFolder());
            PrivateFiles.delete(folder);
        }
    }
}

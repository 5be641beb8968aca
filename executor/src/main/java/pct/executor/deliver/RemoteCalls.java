package pct.executor.deliver;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.executor.push.PushGuard;
import pct.executor.push.Remote;
import pct.executor.remote.GitRemote;
import pct.executor.remote.OwnClone;
import pct.executor.report.Activity;
import pct.executor.report.Pushed;
import pct.executor.step.Assignment;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.rules.config.Environment;
import pct.system.process.Ending;
import pct.system.process.Launch;
import pct.system.process.ShellWords;
import pct.terminal.engine.OutputReader;
import pct.terminal.engine.Step;
import pct.workspace.git.Git;

/** Runs the git commands that reach a remote, each as a step. A step has no terminal, so none can wait for a password. */
final class RemoteCalls {
    private static final Duration LOOK_UP_LIMIT = Duration.ofSeconds(30);
    private static final int COMPLAINT_LINES = 40;
    private static final String PUSH_SIDE = "pct-push-url";

    private final Services services;
    private final StepRunner steps;
    private final Path root;
    private final Duration transferLimit;
    private final Assignment assignment;

    private @Nullable Environment environment;

    record Answer(Ending ending, Optional<Remote> remote, List<String> output) {}

    RemoteCalls(Assignment assignment, Services services, StepRunner steps) {
        this.services = services;
        this.steps = steps;
        this.assignment = assignment;
        this.root = assignment.project().root();
        this.transferLimit = assignment.settings().checkTimeoutOrDefault();
    }

    /** What the remote holds where a push would go. */
    Answer lookUp(String step, String remote) {
        List<String> refs = new ArrayList<>();
        OutputReader silent = line -> {
            refs.add(line);
            return List.of();
        };
        return run(
                step,
                atPushUrl(remote, List.of("ls-remote", "--symref"), List.of("HEAD", "refs/heads/*")),
                LOOK_UP_LIMIT,
                Optional.of(silent),
                () -> Optional.of(Remote.parse(remote, refs)));
    }

    Answer fetch(String step, String remote, String branch) {
        Launch launch = atPushUrl(
                remote,
                List.of("fetch", "--quiet", "--no-tags", "--no-recurse-submodules"),
                List.of("refs/heads/" + branch));
        return run(step, launch, transferLimit, Optional.empty(), Optional::empty);
    }

    /** Brings a remote's tracking branches up to date. */
    Answer fetchAll(String step, String remote) {
        return run(
                step,
                launch(List.of("fetch", "--quiet", "--no-recurse-submodules", "--", remote)),
                transferLimit,
                Optional.empty(),
                Optional::empty);
    }

    /** What the pre-push hook of Git LFS does. {@code refs} is that hook's input. */
    Answer pushLargeFiles(String step, String remote, String refs) {
        return run(
                step,
                launch(List.of("lfs", "pre-push", remote)).reading(refs),
                transferLimit,
                Optional.empty(),
                Optional::empty);
    }

    /** Pushing the same commit again changes nothing, so a crash around this step is harmless. The hook has run before it, confined. */
    Answer push(String step, Pushed pushed, Optional<String> lease) {
        String ref = "refs/heads/" + pushed.branch();
        List<String> arguments = new ArrayList<>(
                List.of("push", "--no-verify", "--porcelain", "--no-follow-tags", "--recurse-submodules=check"));
        lease.ifPresent(commit -> arguments.add("--force-with-lease=" + ref + ":" + commit));
        arguments.addAll(List.of("--", pushed.remote(), pushed.commit() + ":" + ref));
        return run(step, launch(arguments), transferLimit, Optional.empty(), Optional::empty);
    }

    /** A push URL may hold a password, so it is never an argument. */
    private Launch atPushUrl(String remote, List<String> command, List<String> refs) {
        Git git = services.git();
        Optional<String> url = git.answer(root, "remote", "get-url", "--push", "--", remote)
                .filter(own ->
                        !git.answer(root, "remote", "get-url", "--", remote).equals(Optional.of(own)));
        List<String> arguments = new ArrayList<>(command);
        arguments.addAll(List.of("--", url.isPresent() ? PUSH_SIDE : remote));
        arguments.addAll(refs);
        return launch(arguments)
                .with(url.map(value -> PushGuard.after(
                                environment(), PushGuard.setting("remote." + PUSH_SIDE + ".url=" + value)))
                        .orElse(Map.of()));
    }

    private Launch launch(List<String> arguments) {
        return Launch.of(
                        Stream.concat(Stream.of(services.git().file().toString()), arguments.stream())
                                .toList(),
                        root,
                        environment())
                .with(Map.of("GIT_TERMINAL_PROMPT", "0", "GCM_INTERACTIVE", "never", "SSH_ASKPASS_REQUIRE", "never"));
    }

    private Environment environment() {
        if (environment == null) {
            environment = assignment
                    .pullRequest()
                    .map(plan -> plan.route().toHead())
                    .or(() -> OwnClone.of(assignment.task()).map(any -> GitRemote.forPushing("origin")))
                    .map(services.remotesOf(root)::toPushTo)
                    .orElse(services.environment());
        }
        return environment;
    }

    private Answer run(
            String step,
            Launch launch,
            Duration limit,
            Optional<OutputReader> reader,
            Supplier<Optional<Remote>> found) {
        List<String> arguments = launch.command().subList(1, launch.command().size());
        return steps.run(
                Activity.Stage.GIT,
                step,
                "git " + ShellWords.join(arguments),
                new Step("git " + arguments.get(0), launch, limit, reader, Optional.empty(), false),
                Answer.class,
                (job, ending) -> new Answer(
                        ending,
                        ending.exitCode() == 0 ? found.get() : Optional.empty(),
                        job.log().lastLines(COMPLAINT_LINES)));
    }
}

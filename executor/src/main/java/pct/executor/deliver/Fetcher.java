package pct.executor.deliver;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import pct.executor.journal.Fetched;
import pct.executor.step.Assignment;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.router.Intent;
import pct.router.Wish;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.workspace.git.Git;

/** Does the half of a pull that needs the network, which an agent may not have. */
public record Fetcher(Assignment assignment, TaskContext context, StepRunner steps) {
    /** Fails if the remote cannot be reached, because the work would then stand on older code. */
    public void fetchIfAsked() {
        if (!assignment.asks(Wish.PULL)
                || assignment.oneRun()
                || assignment.agent().isEmpty()) {
            return;
        }
        Git git = context.services().git();
        Path root = assignment.project().root();
        Map<String, String> config = git.config(root);
        String branch = git.branch(root).orElse("HEAD");
        List<String> remotes = git.remotes(root);
        String remote = Stream.of(
                        remotes.stream().filter(assignment::mentions),
                        Stream.of(config.getOrDefault("branch." + branch + ".remote", ""), "origin"),
                        remotes.stream())
                .flatMap(names -> names)
                .filter(remotes::contains)
                .findFirst()
                .orElseThrow(() -> PctException.of(ErrorKind.REFUSED, "push.noRemoteToPull"));
        RemoteCalls.Answer answer = new RemoteCalls(assignment, context.services(), steps).fetchAll("0-pull", remote);
        if (answer.ending().exitCode() != 0) {
            throw PctException.of(
                    ErrorKind.TOOL_FAILED,
                    "push.cannotPull",
                    remote,
                    String.join("\n", Lines.last(answer.output(), 2)));
        }
        assignment
                .task()
                .intent()
                .mergeSource()
                .map(name -> name.equals(Intent.UPSTREAM)
                        ? config.getOrDefault("branch." + branch + ".merge", branch)
                                .replaceFirst("^refs/heads/", "")
                        : name)
                .ifPresent(name -> new Fetched(name.startsWith(remote + "/") ? name : remote + "/" + name)
                        .recordIn(context.journal()));
    }
}

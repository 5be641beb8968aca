package pct.cluster.worker;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.cluster.flow.AllowedPush;
import pct.executor.journal.Acceptance;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Changes;
import pct.executor.report.Pushed;
import pct.executor.report.TaskReport;
import pct.executor.step.Services;
import pct.rules.message.Language;
import pct.workspace.git.Git;

/** A part that has taken over the push of a worker that was lost. Its own run has changed nothing, so git tells what was done. */
record Adoption(AllowedPush permit, Git git, Path root) {
    private static final String KEY = "adoption";

    static void begin(TaskJournal journal, AllowedPush permit) {
        Acceptance.adoptPushedWork(journal);
        journal.put(KEY, permit);
    }

    /** Present until a later pass has done work of its own. */
    static Optional<Adoption> of(Run run, Services services) {
        return run.task(1)
                .find(KEY, AllowedPush.class)
                .map(permit -> new Adoption(
                        permit,
                        services.git(),
                        run.projectOf(1, services.home()).orElseThrow().root()));
    }

    TaskReport complete(TaskReport report, Language language) {
        Changes changes = new Changes(
                Git.entries(Git.text(diff("--name-only", "-z"))),
                List.of(),
                List.of(),
                permit.placement().commits(),
                List.of(),
                false,
                Optional.empty(),
                false);
        return new TaskReport(
                report.task(),
                report.outcome(),
                report.reason(),
                Stream.concat(
                                Stream.of(language.say(
                                        "cluster.adopted",
                                        permit.home().host(),
                                        permit.push().branch())),
                                report.warnings().stream())
                        .toList(),
                report.work()
                        .map(work -> work.with(
                                changes,
                                Optional.of(new Pushed(
                                        permit.push().remote().name(),
                                        permit.push().branch(),
                                        permit.push().commit())))),
                Optional.of(permit.placement()),
                report.pullRequest(),
                report.duration(),
                report.file(),
                report.host());
    }

    String patch() {
        return Git.text(diff("--binary", "--patch"));
    }

    private String diff(String... options) {
        List<String> commits = permit.placement().commits();
        String start = commits.isEmpty() ? permit.push().commit() : commits.get(0) + "^";
        return git.run(
                root,
                Stream.of(
                                Stream.of("diff-tree", "-r"),
                                Stream.of(options),
                                Stream.of(start, permit.push().commit()))
                        .flatMap(words -> words)
                        .toArray(String[]::new));
    }
}

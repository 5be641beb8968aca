package pct.cluster.worker;

import java.util.Optional;
import java.util.stream.Stream;
import pct.cluster.flow.Done;
import pct.cluster.flow.TaskActivities;
import pct.cluster.flow.TaskHome;
import pct.executor.isolated.Decisions;
import pct.executor.journal.Repair;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.report.TaskReport;
import pct.executor.step.WriteGate;
import pct.router.Target;
import pct.router.Task;
import pct.rules.message.Language;

/** What a part tells the submitter. All of it is redacted, and small enough for Temporal's history. */
record PartReports(Machine machine, TaskHome home) {
    private static final int MAX_FILES = 1_000;
    private static final int ANSWER_CHARS = 30_000;
    private static final int PIECE_CHARS = 60_000;

    Done done(Run run) {
        TaskJournal journal = run.task(1);
        Language language = run.request().plan().language();
        TaskReport own = journal.report().orElseThrow();
        TaskReport report =
                adoptionOf(run).map(it -> it.complete(own, language)).orElse(own);
        int files = report.work().map(work -> work.changes().files().size()).orElse(0);
        TaskReport abridged = new TaskReport(
                new Task(
                        new Target.Invalid("", ""),
                        "",
                        Optional.empty(),
                        report.task().intent()),
                report.outcome(),
                report.reason(),
                Stream.concat(
                                report.warnings().stream(),
                                Stream.of(language.say("cluster.filesLeftOut", MAX_FILES, files))
                                        .filter(any -> files > MAX_FILES))
                        .toList(),
                report.work().map(work -> work.abridged(MAX_FILES, ANSWER_CHARS)),
                report.placement(),
                report.pullRequest(),
                report.duration(),
                report.file(),
                report.host());
        return new Done(
                home,
                abridged.redacted(machine.user().redactor()),
                PartRun.repliesIn(run),
                Repair.settledComments(journal));
    }

    TaskActivities.Piece patch(int from) {
        try (Run run = machine.open(home.part())) {
            String patch = machine.user()
                    .redactor()
                    .text(adoptionOf(run)
                            .map(Adoption::patch)
                            .or(() -> decisionsOn(run).changeOf(1).map(Decisions.SavedChange::patch))
                            .orElse(""));
            int end = Math.min(patch.length(), from + PIECE_CHARS);
            boolean splitsCharacter = end < patch.length() && Character.isLowSurrogate(patch.charAt(end));
            return new TaskActivities.Piece(
                    patch.substring(Math.min(from, end), splitsCharacter ? end + 1 : end), patch.length());
        }
    }

    Done reject() {
        try (Run run = machine.open(home.part())) {
            decisionsOn(run).reject();
            return done(run);
        }
    }

    private Optional<Adoption> adoptionOf(Run run) {
        return Adoption.of(run, machine.services(WriteGate.LOCAL));
    }

    private Decisions decisionsOn(Run run) {
        return machine.runs().decisionsOn(run, project -> true, Optional.empty());
    }
}

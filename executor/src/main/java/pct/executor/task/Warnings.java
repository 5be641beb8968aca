package pct.executor.task;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import pct.checks.review.Weakening;
import pct.executor.journal.TaskJournal;
import pct.executor.remote.OwnClone;
import pct.executor.report.Changes;
import pct.executor.report.Outcome;
import pct.executor.report.Verdict;
import pct.executor.report.Work;
import pct.executor.step.Assignment;
import pct.executor.step.TaskContext;
import pct.executor.turn.TokenBudget;
import pct.executor.verify.Attempt;
import pct.executor.verify.CheckVerdicts;
import pct.executor.verify.Evidence;
import pct.executor.verify.Verdicts;
import pct.router.Wish;
import pct.rules.message.Language;
import pct.system.log.Lines;

/** Gathers what the user should know of a task, whatever its outcome. */
final class Warnings {
    private static final int LIST_CHARS = 400;

    private final Assignment assignment;
    private final Language language;
    private final String undo;
    private final CheckVerdicts say;
    private final List<String> all = new ArrayList<>();

    Warnings(Assignment assignment, TaskContext context) {
        TaskJournal journal = context.journal();
        this.say = new CheckVerdicts(Verdicts.of(context));
        this.assignment = assignment;
        this.language = assignment.language();
        this.undo = "pct undo " + journal.runId()
                + (journal.pass() == 1 ? "" : " --before " + journal.number() + "." + journal.pass());
    }

    Warnings of(Verdict verdict, Attempt last) {
        Changes changes = last.changes();
        if (verdict.outcome() == Outcome.UNVERIFIED) {
            all.add(verdict.reason());
        }
        assignment.task().intent().misspelling().ifPresent(word -> all.add(language.say("warning.misspeltGit", word)));

        addList(changes.discarded(), files -> language.say("warning.discarded", files, undo));

        if (assignment.inPlace() && !changes.commits().isEmpty() && !assignment.asks(Wish.GIT_WRITE)) {
            all.add(language.say("warning.unaskedCommit"));
            addList(changes.swept(), files -> language.say("warning.usersFilesCommitted", files));
        }
        last.evidence()
                .map(Evidence::flaky)
                .filter(not(List::isEmpty))
                .map(say::flaky)
                .ifPresent(all::add);
        last.evidence()
                .map(evidence -> evidence.findings().remarks())
                .filter(not(List::isEmpty))
                .map(say::remarks)
                .ifPresent(all::add);
        if (assignment.inPlace()
                && verdict.outcome() == Outcome.FAILED
                && !changes.commits().isEmpty()) {
            all.add(language.say("warning.commitsStay", undo));
        }
        if (!verdict.outcome().isSuccess()) {
            addList(
                    last.agent().map(run -> run.reply().denied()).orElse(List.of()).stream()
                            .map(Lines::oneLine)
                            .toList(),
                    actions -> language.say("warning.denied", actions));
        }
        return this;
    }

    Warnings of(Work work, Verdict verdict, TokenBudget budget) {
        work.handOvers()
                .forEach(it -> all.add(language.say(
                        "warning.handOver",
                        it.to(),
                        it.from(),
                        Lines.shorten(it.reason().replace('\n', ' '), LIST_CHARS))));
        work.review().filter(any -> verdict.outcome().isSuccess()).ifPresent(review -> {
            if (!review.approves()) {
                all.add(language.say("warning.overObjections", review.agent(), Lines.oneLine(review.text())));
            } else if (work.agent().equals(Optional.of(review.agent()))) {
                all.add(language.say("warning.ownReview", review.agent()));
            }
        });
        all.addAll(budget.warnings());
        return this;
    }

    Warnings installsDue(Verdict verdict, List<String> commands) {
        if (verdict.outcome().isSuccess() && OwnClone.of(assignment.task()).isEmpty()) {
            commands.forEach(command -> all.add(language.say("warning.installDue", command)));
        }
        return this;
    }

    void accepted(List<Weakening> objections) {
        if (!objections.isEmpty()) {
            all.add(say.acceptedThough(objections));
        }
    }

    void newThread() {
        all.add(language.say("warning.newThread"));
    }

    void overtaken() {
        all.add(language.say("warning.overtaken"));
    }

    void disturbed() {
        all.add(language.say("warning.disturbed"));
    }

    List<String> all() {
        return List.copyOf(all);
    }

    private void addList(List<String> items, UnaryOperator<String> warning) {
        if (!items.isEmpty()) {
            all.add(warning.apply(Lines.shorten(String.join(", ", items), LIST_CHARS)));
        }
    }
}

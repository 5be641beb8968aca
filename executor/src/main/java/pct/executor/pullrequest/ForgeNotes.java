package pct.executor.pullrequest;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.executor.journal.Repair;
import pct.executor.step.PullRequestPlan;
import pct.forge.api.Issue;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.system.secret.Redactor;

/** Words what a forge holds for an agent. Other people's text goes between tags that it cannot close. */
record ForgeNotes(Language language, Redactor redactor) {
    private static final int PART_CHARS = 20_000;
    private static final int PLACE_CHARS = 2_000;

    List<String> of(List<Issue> issues, Optional<PullRequestPlan> plan, Optional<Repair> repair) {
        List<String> notes = new ArrayList<>();
        for (Issue issue : issues) {
            notes.add(language.say("prompt.issue", issue.number()));
            notes.add(quoted("issue", issue.title() + "\n\n" + issue.body()));
        }
        if (plan.isEmpty()) {
            return notes;
        }
        notes.add(language.say(plan.get().isRepeat() ? "prompt.repeatedPullRequest" : "prompt.leaveThePullRequest"));
        plan.get()
                .conflictingHead()
                .ifPresent(any -> notes.add(
                        language.say("prompt.baseConflicts", plan.get().base())));
        repair.map(Repair::failures).filter(not(List::isEmpty)).ifPresent(jobs -> {
            notes.add(language.say("prompt.ciFailed"));
            jobs.forEach(job -> notes.add(quoted("ci", job.name() + "\n" + job.output())));
        });
        repair.map(Repair::comments).filter(not(List::isEmpty)).ifPresent(comments -> {
            notes.add(language.say("prompt.reviewComments"));
            comments.forEach(comment -> notes.add(quoted(
                    "comment",
                    (Lines.shorten(comment.place(), PLACE_CHARS) + "\n" + comment.author() + ": " + comment.text()))));
        });
        return notes;
    }

    private String quoted(String tag, String text) {
        String plain = String.join("\n", Lines.of(Lines.shorten(redactor.text(text), PART_CHARS)))
                .strip();
        return "<" + tag + ">\n" + plain.replaceAll("(?i)<(?=/?\\s*(?:issue|ci|comment|task|context)\\s*>)", "&lt;")
                + "\n</" + tag + ">";
    }
}

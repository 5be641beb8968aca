package pct.executor.run;

import java.util.ArrayList;
import java.util.List;
import pct.executor.output.Lines;
import pct.executor.report.Changes;
import pct.executor.report.Outcome;
import pct.router.Intent;
import pct.router.Language;
import pct.router.Wish;

/** What the user should know of a task, whatever its outcome. */
final class Warnings {
    private static final int LIST_CHARS = 400;

    private Warnings() {}

    static List<String> of(Verdict verdict, Intent intent, Changes changes, Language language) {
        List<String> warnings = new ArrayList<>();
        if (verdict.outcome() == Outcome.UNVERIFIED) {
            warnings.add(verdict.reason());
        }
        if (!changes.discarded().isEmpty()) {
            warnings.add(language.say(
                    "The agent discarded your uncommitted changes to: %s",
                    "智能体丢弃了你在这些文件中未提交的改动：%s", Lines.shorten(String.join(", ", changes.discarded()), LIST_CHARS)));
        }
        if (!changes.commits().isEmpty() && !intent.asks(Wish.GIT_WRITE)) {
            warnings.add(language.say("The agent made a commit that was not asked for.", "智能体做了未被要求的提交。"));
        }
        return List.copyOf(warnings);
    }
}

package pct.executor.verify;

import pct.executor.report.Outcome;
import pct.executor.report.Verdict;
import pct.system.log.Lines;

/** The verdicts on work that has passed its check, once a second agent was asked about it. */
public record ReviewVerdicts(Verdicts verdicts, String reviewer) {
    private static final int TEXT_CHARS = 4_000;

    public Verdict approved(Verdict checked) {
        return new Verdict(checked.outcome(), verdicts.language().say("verdict.approved", checked.reason(), reviewer));
    }

    public Verdict objected(String objections) {
        return new Verdict(
                Outcome.NEEDS_REVIEW,
                verdicts.language().say("verdict.objected", reviewer, Lines.shorten(objections, TEXT_CHARS)));
    }

    public Verdict notReviewed(String cause) {
        return new Verdict(
                Outcome.NEEDS_REVIEW,
                verdicts.language().say("verdict.notReviewed", reviewer, cause).strip());
    }
}

package pct.executor.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.forge.api.Ci;
import pct.forge.api.PullRequest;
import pct.rules.message.Language;
import pct.system.log.Markdown;
import pct.system.state.Json;

/**
 * A task's pull request, as pct last saw it.
 *
 * @param repository the URL of the repository that it is to be merged into
 * @param commit the last that the task has checked and pushed
 * @param base the branch that that commit was proposed for
 * @param standing what is known of that commit
 * @param problem why repairs have stopped before it was green
 * @param remark what else the last sync has found
 */
public record PullRequestLink(
        String repository,
        int number,
        String url,
        String branch,
        String commit,
        String base,
        Standing standing,
        PullRequest.State state,
        Ci.State ci,
        Optional<String> problem,
        Optional<String> remark) {
    public enum Standing {
        VERIFIED,
        UNVERIFIED,
        /** It is unverified, and a draft for that reason alone. */
        DRAFT_UNTIL_VERIFIED
    }

    /** After a push, of which CI has said nothing yet. It counts as verified only once the forge is up to date. */
    public PullRequestLink at(String newCommit) {
        return newCommit.equals(commit)
                ? this
                : new PullRequestLink(
                        repository,
                        number,
                        url,
                        branch,
                        newCommit,
                        base,
                        standing == Standing.VERIFIED ? Standing.UNVERIFIED : standing,
                        state,
                        Ci.State.NONE,
                        Optional.empty(),
                        remark);
    }

    public PullRequestLink seen(PullRequest.State newState, Ci.State newCi) {
        return new PullRequestLink(
                repository,
                number,
                url,
                branch,
                commit,
                base,
                standing,
                newState,
                newCi,
                problem.filter(any -> newState.isOpen()),
                remark.filter(any -> newState.isOpen()));
    }

    public PullRequestLink noting(Optional<String> newProblem, Optional<String> newRemark) {
        return new PullRequestLink(
                repository, number, url, branch, commit, base, standing, state, ci, newProblem, newRemark);
    }

    /** The URL is the forge's text, and must not become other markup. */
    public String urlInMarkdown() {
        return url.matches("https?://[\\w.:/~%-]+") ? url : Markdown.code(url);
    }

    public String stateIn(Language language) {
        return language.say(
                switch (state) {
                    case OPEN -> "pr.open";
                    case DRAFT -> "pr.draft";
                    case MERGED -> "pr.merged";
                    case CLOSED -> "pr.closed";
                });
    }

    public String ciIn(Language language) {
        return language.say(
                switch (ci) {
                    case PASSED -> "pr.ciPassed";
                    case FAILED -> "pr.ciFailed";
                    case PENDING -> "pr.ciPending";
                    case CANCELLED -> "pr.ciCancelled";
                    case NONE -> "pr.ciNone";
                });
    }

    /** A line of a report. {@code shownUrl} is the URL in that report's markup. */
    public String line(String shownUrl, Language language) {
        return state.isOpen()
                ? language.say("pr.lineWithCi", shownUrl, stateIn(language), ciIn(language))
                : language.say("pr.line", shownUrl, stateIn(language));
    }

    public List<String> notes() {
        return Stream.concat(problem.stream(), remark.stream()).toList();
    }

    public ObjectNode json() {
        return Json.object()
                .put("url", url)
                .put("number", number)
                .put("state", state.label())
                .put("ci", ci.label())
                .put("problem", problem.orElse(null));
    }
}

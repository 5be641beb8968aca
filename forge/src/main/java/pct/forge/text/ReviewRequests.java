package pct.forge.text;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import pct.forge.api.Comment;
import pct.rules.Rules;
import pct.rules.Section;

/**
 * Picks the comments that an agent is to act on.
 *
 * @param reviewers the logins that count besides the user's
 */
public record ReviewRequests(String user, List<String> reviewers, Rules rules) {
    /** Those by people who count that ask for something, and that pct has not answered. */
    public List<Comment> among(List<Comment> comments) {
        Set<String> answered = comments.stream()
                .filter(comment -> comment.author().equalsIgnoreCase(user))
                .flatMap(comment -> Marks.answeredBy(comment.text()).stream())
                .flatMap(List::stream)
                .collect(toSet());
        return comments.stream()
                .filter(comment -> counts(comment.author()) && asks(comment) && !answered.contains(comment.id()))
                .toList();
    }

    /** The other people who have asked for something. */
    public List<String> strangersAmong(List<Comment> comments) {
        return comments.stream()
                .filter(this::asks)
                .map(Comment::author)
                .filter(not(this::counts))
                .distinct()
                .toList();
    }

    private boolean counts(String author) {
        return !author.isEmpty()
                && Stream.concat(Stream.of(user), reviewers.stream()).anyMatch(author::equalsIgnoreCase);
    }

    private boolean asks(Comment comment) {
        return Marks.answeredBy(comment.text()).isEmpty()
                && !rules.finds(Section.IDLE_COMMENTS, comment.text().strip());
    }
}

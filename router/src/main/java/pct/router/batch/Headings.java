package pct.router.batch;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.router.EntryRouter;
import pct.router.batch.Outline.Line;

/**
 * Tracks a text file's headings. Tasks under a line that only looks like a heading must not go to the project above it.
 */
final class Headings {
    private static final int MAX_CHARS = 400;
    private static final Pattern MARKED =
            Pattern.compile("(?<level>[#＃]{1,6})\\h*(?<words>(?<first>[^\\h:：(（]+)(?<rest>.*))");
    private static final Pattern SHORT_REST = Pattern.compile("(?:\\h+[^\\h:：]+)?[:：]?");

    private final EntryRouter router;
    private final Targets targets;
    private Optional<EntryRouter.Heading> current = Optional.empty();
    private int level;
    private Optional<UnclearHeading> unclear = Optional.empty();

    /** {@code project} is the one that the line begins with. */
    private record UnclearHeading(Line line, Optional<String> project) {}

    Headings(EntryRouter router, Targets targets) {
        this.router = router;
        this.targets = targets;
    }

    List<String> names() {
        return current.map(EntryRouter.Heading::names).orElse(List.of());
    }

    Optional<String> agent() {
        return current.flatMap(EntryRouter.Heading::agent);
    }

    /** Returns whether the line is a heading. */
    boolean read(Line line) {
        Optional<EntryRouter.Heading> opened =
                line.text().length() > MAX_CHARS ? Optional.empty() : router.heading(line.text());
        if (opened.isPresent()) {
            current = opened;
            level = 0;
            unclear = Optional.empty();
        }
        return opened.isPresent();
    }

    /** A line with two or more # may be a Markdown heading, or a subheading of the current one. */
    void readComment(Line line) {
        Matcher marked = MARKED.matcher(line.text());
        if (!marked.matches()) {
            return;
        }
        int depth = marked.group("level").length();
        Optional<String> project = Optional.of(marked.group("first")).filter(targets::isKnown);
        if (depth == 1) {
            if (project.isPresent() && SHORT_REST.matcher(marked.group("rest")).matches()) {
                unclear = Optional.of(new UnclearHeading(line, project));
            }
        } else if (project.isPresent() || level == 0 || depth <= level) {
            if (read(line)) {
                level = depth;
            } else {
                noteTitle(line, project);
            }
        }
    }

    void noteTitle(Line line, Optional<String> project) {
        if (current.isPresent() || project.isPresent()) {
            unclear = Optional.of(new UnclearHeading(line, project));
        }
    }

    /** The line that may have been meant to say where an entry with no address goes. */
    Optional<Line> unclearHeadingFor(EntryRouter.Entry entry) {
        return unclear.filter(it -> !entry.addressed()
                        && entry.tasks().stream()
                                .anyMatch(task -> it.project()
                                        .filter(name -> targets.of(List.of(name))
                                                .apply(entry.language())
                                                .contains(task.target()))
                                        .isEmpty()))
                .map(UnclearHeading::line);
    }
}

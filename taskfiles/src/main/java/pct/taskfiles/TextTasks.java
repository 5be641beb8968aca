package pct.taskfiles;

import static pct.taskfiles.document.PlainTextFile.continues;
import static pct.taskfiles.document.PlainTextFile.endsSection;
import static pct.taskfiles.document.PlainTextFile.isHeading;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.router.EntryRouter;
import pct.router.PassedOver;
import pct.rules.error.PctException;
import pct.taskfiles.document.CsvLayouts;
import pct.taskfiles.document.Line;
import pct.taskfiles.document.Line.Kind;
import pct.taskfiles.document.PlainTextFile;
import pct.taskfiles.document.ProseBans;

/** Reads a plain text file's messages, each with the lines that continue it. */
final class TextTasks {
    private static final int MAX_HEADING_CHARS = 400;
    private static final Pattern MARKED = Pattern.compile("(?<level>[#＃]{1,6})\\h*(?<first>[^\\h:：(（]+)(?<rest>.*)");
    private static final Pattern SHORT_REST = Pattern.compile("(?:\\h+[^\\h:：]+)?[:：]?");
    private static final Pattern ISSUE_NUMBER = Pattern.compile("#\\d+:?\\h+\\S.*");
    private static final Pattern NUMBERED = Pattern.compile("[一二三四五六七八九十]{1,3}、.*");

    private final Entries entries;
    private final HeadingReader headings;
    private final CsvLayouts csv;
    private final EntryRouter router;
    private final PlanBuilder builder;
    private final Deque<Line> rest = new ArrayDeque<>();
    private Scope scope = Scope.TOP;
    /** The number of # in the scope's heading. */
    private int level;

    private boolean first = true;
    private boolean hasProjectHeadings;

    TextTasks(Entries entries, HeadingReader headings, CsvLayouts csv) {
        this.entries = entries;
        this.headings = headings;
        this.csv = csv;
        this.router = entries.router();
        this.builder = entries.builder();
    }

    void read(List<Line> lines) {
        rest.addAll(PlainTextFile.parse(builder.file(), lines));
        hasProjectHeadings = rest.stream()
                .filter(line -> line.is(Kind.HASH) && isHeading(line))
                .limit(PlanBuilder.MAX_ENTRIES)
                .anyMatch(line -> headings.isProjectHeading(line.text()));
        while (!rest.isEmpty()) {
            Line line = rest.remove();
            builder.at(line.number(), () -> read(line));
            first &= line.is(Kind.HASH) && scope.names().isEmpty();
        }
    }

    private void read(Line line) {
        if (!line.is(Kind.HASH) || line.text().startsWith("##")) {
            builder.countEntry();
        }
        if (line.isCode()) {
            throw PctException.badInput("taskfile.strayCodeBlock");
        } else if (isHeading(line) && headings.isPassedOver(line.text())) {
            passOverSection(line);
        } else if (line.is(Kind.HASH)) {
            readComment(line);
        } else if (line.isClosed()) {
            builder.passOver(withContinuation(line), line);
        } else if (!readHeading(line, 0)) {
            readMessage(line);
        }
    }

    private void passOverSection(Line heading) {
        List<Line> lines = new ArrayList<>(List.of(heading));
        boolean onlyList = !heading.is(Kind.HASH) && !rest.isEmpty() && continues(heading, rest.element());
        while (!rest.isEmpty() && !endsSection(heading, rest.element(), onlyList)) {
            lines.add(rest.remove());
        }
        builder.passOver(lines, PassedOver.Why.SECTION);
    }

    /** A line with two or more # may be a heading, or a subheading of the current one. */
    private void readComment(Line line) {
        Matcher marked = MARKED.matcher(line.text());
        if (!marked.matches()) {
            return;
        }
        int depth = marked.group("level").length();
        Optional<String> project = Optional.of(marked.group("first")).filter(entries.targets()::isKnown);
        if (depth == 1) {
            if (ISSUE_NUMBER.matcher(line.text()).matches()) {
                throw PctException.badInput("taskfile.taskOrComment");
            }
            if (new ProseBans(entries.words().rules()).isAllOf(line.text())) {
                builder.prose().addTitle(List.of(line));
            }
            if (entries.mentions().isField(line) && scope.equals(Scope.TOP)) {
                scope = entries.mentions().besideTasks(List.of(line));
            }
            if (project.isPresent() && SHORT_REST.matcher(marked.group("rest")).matches()) {
                scope = scope.doubting(line, project);
            }
        } else if ((project.isPresent() || level == 0 || depth <= level) && !readHeading(line, depth)) {
            noteTitle(line, project);
            if (hasProjectHeadings && scope.equals(Scope.TOP)) {
                scope = entries.mentions().doubt(scope, line, "taskfile.unclearProject");
            }
        }
    }

    /** Returns whether the line is a heading. */
    private boolean readHeading(Line line, int depth) {
        Optional<EntryRouter.Heading> heading = Optional.of(line.text())
                .filter(text -> text.length() <= MAX_HEADING_CHARS)
                .filter(text -> depth == 0 || !scope.equals(Scope.TOP) || !headings.isOrdinary(text))
                .flatMap(router::heading);
        heading.ifPresent(opened -> {
            scope = new Scope(opened.names(), opened.agent(), Optional.empty());
            level = depth;
        });
        return heading.isPresent();
    }

    /** Tasks under a line that only looks like a heading must not go to the project above it. */
    private void noteTitle(Line line, Optional<String> project) {
        if (!scope.equals(Scope.TOP) || project.isPresent()) {
            scope = scope.doubting(line, project);
        }
    }

    private void readMessage(Line line) {
        if (line.is(Kind.PLAIN) && csv.isRow(line.text())) {
            throw PctException.badInput("taskfile.rowAmongMessages");
        }
        if (line.is(Kind.PLAIN) && standsAlone() && isTitle(line)) {
            builder.passOverTitle(List.of(line));
            noteTitle(line, Optional.of(line.text().split("[\\h(（]", 2)[0]).filter(entries.targets()::isKnown));
            scope = entries.mentions().inProse(List.of(line), scope, false);
        } else {
            entries.add(line, withContinuation(line), scope, router::message);
        }
    }

    private boolean isTitle(Line line) {
        return entries.mentions().isTitle(line)
                || ((first || line.introduces() || NUMBERED.matcher(line.text()).matches())
                        && router.isTitle(line.text()));
    }

    private boolean standsAlone() {
        Line next = rest.peek();
        return next == null || next.is(Kind.ITEM) || next.is(Kind.HASH) || (next.indent() == 0 && !next.isCode());
    }

    private String withContinuation(Line opening) {
        List<Line> more = new ArrayList<>();
        while (!rest.isEmpty() && continues(opening, rest.element())) {
            Line line = rest.remove();
            if (line.isClosed() && !opening.isClosed()) {
                builder.passOver(withContinuation(line), line);
            } else if (!line.is(Kind.HASH)) {
                more.add(line);
            }
        }
        return Line.join(opening.text(), more);
    }
}

package pct.router.batch;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.router.EntryRouter;
import pct.router.PassedOver;
import pct.router.Task;
import pct.router.batch.Outline.Kind;
import pct.router.batch.Outline.Line;
import pct.rules.error.PctException;

/** Reads a text file: messages, the lines that continue them, and the headings that say where they go. */
final class TextTasks {
    private static final int MAX_HEADING_CHARS = 400;

    private final EntryRouter router;
    private final Targets targets;
    private final Draft draft;
    private final Deque<Line> rest = new ArrayDeque<>();
    private Optional<EntryRouter.Heading> heading = Optional.empty();
    private Optional<Line> suspect = Optional.empty();
    private boolean first = true;

    TextTasks(EntryRouter router, Targets targets, Draft draft) {
        this.router = router;
        this.targets = targets;
        this.draft = draft;
    }

    void read(Outline outline) {
        rest.addAll(outline.lines());
        while (!rest.isEmpty()) {
            Line line = rest.remove();
            Optional<Line> doubted;
            try {
                doubted = read(line);
            } catch (PctException problem) {
                throw outline.problem(line.number(), problem.getMessage());
            }
            if (doubted.isPresent()) {
                throw outline.problem(
                        doubted.get().number(),
                        "`%s` is a comment, and line %d names no project. Write the heading with a colon and no #, or reword the comment"
                                .formatted(doubted.get().text(), line.number()));
            }
        }
    }

    /** Returns a comment that was probably meant as this line's heading. */
    private Optional<Line> read(Line line) {
        if (line.kind() == Kind.CODE) {
            throw PctException.badInput(
                    "this block of code belongs to no task. Remove the ``` lines, or put a task before them");
        }
        Optional<EntryRouter.Heading> opened = asHeading(line);
        if (line.kind() == Kind.COMMENT && !(opened.isPresent() && line.text().startsWith("##"))) {
            suspect = opened.isPresent() && !opened.equals(heading) ? Optional.of(line) : suspect;
            return Optional.empty();
        }
        boolean wasFirst = first;
        first = false;
        if (opened.isPresent()) {
            heading = opened;
            suspect = Optional.empty();
        } else if (line.kind() == Kind.PLAIN
                && (wasFirst || line.introduces())
                && standsAlone()
                && router.isTitle(line.text())) {
            draft.passOver(line.text(), PassedOver.Why.TITLE);
        } else if (line.kind() == Kind.DONE) {
            draft.passOver(withContinuation(line), PassedOver.Why.DONE);
        } else if (!addTasks(withContinuation(line))) {
            return suspect;
        }
        return Optional.empty();
    }

    private Optional<EntryRouter.Heading> asHeading(Line line) {
        if (line.text().length() > MAX_HEADING_CHARS || line.kind() == Kind.DONE) {
            return Optional.empty();
        }
        // With its # a comment can only be a known project, and not a label.
        return line.kind() != Kind.COMMENT || line.text().matches("#{1,6} .*")
                ? router.heading(line.text())
                : Optional.empty();
    }

    private boolean standsAlone() {
        Line next = rest.peek();
        return next == null
                || next.isItem()
                || next.kind() == Kind.COMMENT
                || (next.indent() == 0 && next.kind() != Kind.CODE);
    }

    /** Returns whether the message named all its projects. */
    private boolean addTasks(String text) {
        List<String> names = heading.map(EntryRouter.Heading::names).orElse(List.of());
        EntryRouter.Entry entry = router.message(text, targets.of(names), !names.isEmpty());
        Optional<String> agent = heading.flatMap(EntryRouter.Heading::agent).filter(named -> !entry.addressed());
        draft.add(
                text,
                entry,
                task -> new Task(task.target(), task.instruction(), task.agent().or(() -> agent), task.intent()));
        return entry.addressed();
    }

    /** The further lines keep their indentation relative to one another. */
    private String withContinuation(Line opening) {
        List<Line> more = new ArrayList<>();
        while (!rest.isEmpty() && continues(opening, rest.element())) {
            Line line = rest.remove();
            if (line.kind() != Kind.COMMENT) {
                more.add(line);
            }
        }
        int margin = more.stream()
                .filter(line -> !line.typed().isEmpty())
                .mapToInt(Line::indent)
                .min()
                .orElse(0);
        return Stream.concat(
                        Stream.of(opening.text()),
                        more.stream()
                                .map(line -> line.typed().isEmpty()
                                        ? ""
                                        : " ".repeat(line.indent() - margin) + line.typed()))
                .collect(joining("\n"));
    }

    private boolean continues(Line opening, Line line) {
        return switch (line.kind()) {
            case CODE -> true;
            case COMMENT -> line.indent() > 0 || (asHeading(line).isEmpty() && nextContinues(opening));
            case PLAIN -> line.indent() > (opening.isItem() ? opening.indent() : 0);
            case ITEM, DONE -> line.indent() > opening.indent() || (!opening.isItem() && opening.introduces());
        };
    }

    /** Whether the message goes on after the comment that comes next. */
    private boolean nextContinues(Line opening) {
        return rest.stream()
                .limit(MAX_HEADING_CHARS)
                .filter(line -> line.kind() != Kind.COMMENT)
                .findFirst()
                .filter(line -> continues(opening, line))
                .isPresent();
    }
}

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

/** Reads a text file's messages, each with the lines that continue it. */
final class TextTasks {
    private static final int MAX_ENTRIES = 20_000;

    private final EntryRouter router;
    private final Targets targets;
    private final PlanBuilder builder;
    private final Headings headings;
    private final Deque<Line> rest = new ArrayDeque<>();
    private int entries;
    private boolean first = true;

    TextTasks(EntryRouter router, Targets targets, PlanBuilder builder) {
        this.router = router;
        this.targets = targets;
        this.builder = builder;
        this.headings = new Headings(router, targets);
    }

    void read(Outline outline) {
        rest.addAll(outline.lines());
        while (!rest.isEmpty()) {
            Line line = rest.remove();
            try {
                read(line);
            } catch (PctException problem) {
                throw outline.problem(line.number(), problem.message()).causedBy(problem);
            }
            first &= line.kind() == Kind.COMMENT && headings.names().isEmpty();
        }
    }

    private void read(Line line) {
        if ((line.kind() != Kind.COMMENT || line.text().startsWith("##")) && ++entries > MAX_ENTRIES) {
            throw PctException.badInput("taskfile.tooManyEntries");
        }
        switch (line.kind()) {
            case CODE -> throw PctException.badInput("taskfile.strayCodeBlock");
            case COMMENT -> headings.readComment(line);
            case DONE -> builder.passOver(withContinuation(line), PassedOver.Why.DONE);
            case PLAIN, ITEM -> {
                if (!headings.read(line)) {
                    readMessage(line);
                }
            }
        }
    }

    private void readMessage(Line line) {
        if (line.kind() == Kind.PLAIN
                && (first || line.looksLikeHeading())
                && standsAlone()
                && router.isTitle(line.text())) {
            builder.passOver(line.text(), PassedOver.Why.TITLE);
            headings.noteTitle(
                    line, Optional.of(line.text().split("[\\h(（]", 2)[0]).filter(targets::isKnown));
            return;
        }
        String text = withContinuation(line);
        if ((line.introduces() || text.equals(line.text())) && router.onlyForbids(line.text(), line.introduces())) {
            throw PctException.badInput("taskfile.onlyForbids");
        }
        EntryRouter.Entry entry = router.message(
                text, targets.of(headings.names()), !headings.names().isEmpty());
        headings.unclearHeadingFor(entry).ifPresent(unclear -> {
            throw PctException.badInput("taskfile.unclearHeading", unclear.text(), unclear.number());
        });
        Optional<String> agent = headings.agent().filter(named -> !entry.addressed());
        builder.add(
                text,
                entry,
                task -> new Task(task.target(), task.instruction(), task.agent().or(() -> agent), task.intent()));
    }

    private boolean standsAlone() {
        Line next = rest.peek();
        return next == null
                || next.isItem()
                || next.kind() == Kind.COMMENT
                || (next.indent() == 0 && next.kind() != Kind.CODE);
    }

    /** The further lines keep their indentation relative to one another. */
    private String withContinuation(Line opening) {
        List<Line> more = new ArrayList<>();
        while (!rest.isEmpty() && continues(opening, rest.element())) {
            Line line = rest.remove();
            if (line.kind() == Kind.DONE && opening.kind() != Kind.DONE) {
                builder.passOver(withContinuation(line), PassedOver.Why.DONE);
            } else if (line.kind() != Kind.COMMENT) {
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

    private static boolean continues(Line opening, Line line) {
        return switch (line.kind()) {
            case CODE -> true;
            case COMMENT -> line.indent() > 0;
            case PLAIN -> line.indent() > (opening.isItem() ? opening.indent() : 0);
            case ITEM, DONE -> line.indent() > opening.indent() || (!opening.isItem() && opening.introduces());
        };
    }
}

package pct.taskfiles;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pct.router.PassedOver;
import pct.rules.Section;
import pct.rules.error.PctException;
import pct.taskfiles.document.Block;
import pct.taskfiles.document.Blocks;
import pct.taskfiles.document.Line;
import pct.taskfiles.document.Line.Box;
import pct.taskfiles.document.Table;
import pct.taskfiles.document.Words;

/** Reads a Markdown file's tasks: its open boxes or, if it has none, its list items and tables. The rest is prose. */
final class MarkdownTasks {
    private final TableTasks tables;
    private final HeadingReader headings;
    private final Words words;
    private final PlanBuilder builder;
    private final Blocks rest;
    private final Deque<Part> open = new ArrayDeque<>();
    private final Set<Integer> projectLevels;
    private final boolean checklist;
    private final boolean numberedTasks;
    private final boolean hasComments;

    /** A section, or an item that is no task itself. It lasts until the line {@code end} at most. */
    private record Part(int level, int end, Scope scope, Role role, int tasksBefore, List<Line> prose) {}

    private enum Role {
        TASKS,
        /** Its list items are prose, unless they have a box. */
        NOTES,
        /** Its prose is only for the open boxes in it. */
        DONE
    }

    /** {@code hasComments} is whether one # may start a comment, as it does in a text file. */
    MarkdownTasks(TableTasks tables, HeadingReader headings, Blocks blocks, boolean hasComments) {
        this.tables = tables;
        this.headings = headings;
        this.words = headings.words();
        this.builder = tables.builder();
        this.rest = blocks;
        this.hasComments = hasComments;
        this.checklist = blocks.hasBoxes();
        this.numberedTasks = !checklist
                && blocks.headings().anyMatch(title -> words.of(title.text()).isNumberedTask());
        this.projectLevels = blocks.headings()
                .limit(PlanBuilder.MAX_ENTRIES)
                .filter(title -> headings.isAddress(title.text()))
                .map(Block::level)
                .collect(toSet());
    }

    void read() {
        open.push(new Part(0, Integer.MAX_VALUE, Scope.TOP, Role.TASKS, 0, new ArrayList<>()));
        while (!rest.isEmpty()) {
            Block block = rest.take();
            while (open.element().end() < block.start()) {
                close();
            }
            switch (block.kind()) {
                case FRONT_MATTER -> builder.passOver(block.lines(), PassedOver.Why.TITLE);
                case HEADING -> builder.at(block.start(), () -> readHeading(block));
                case ITEM -> builder.at(block.start(), () -> readItem(block));
                case TABLE -> readTable(block);
                case PROSE -> open.element().prose().addAll(block.lines());
            }
        }
        while (!open.isEmpty()) {
            close();
        }
    }

    private void readTable(Block block) {
        Table table = Table.of(block.rows(), words);
        boolean placed = table.namesProjects() || open.element().role() == Role.TASKS;
        if (table.namesTasks() && (table.hasOpenBox() || (placed && !checklist && !numberedTasks))) {
            tables.read(table, open.element().scope());
        } else {
            open.element().prose().addAll(block.lines());
        }
    }

    private void readHeading(Block heading) {
        builder.countEntry();
        String text = heading.text();
        Part before = open.element();
        boolean mayBeComment = hasComments && heading.level() == 1 && !headings.isLabel(text);
        if (mayBeComment
                && !before.scope().names().isEmpty()
                && !projectLevels.contains(1)
                && !headings.isPassedOver(text)) {
            builder.prose().add(heading.lines(), 0, 0);
            return;
        }
        while (open.element().level() >= heading.level()) {
            close();
        }
        Scope outer = open.element().scope();
        if (numberedTasks && words.of(text).isNumberedTask() && !headings.isPassedOver(text)) {
            List<Line> lines = rest.takeSection(heading);
            add(Line.of(heading.start(), words.of(text).withoutTaskNumber()), lines.subList(1, lines.size()));
            return;
        }
        Scope scope = headings.read(heading, outer, projectLevels.contains(heading.level()));
        // A label has no rank among headings, so it is not clear whether the next heading ends its project.
        boolean endsLabel =
                before.level() == Block.LABEL && !before.scope().names().equals(outer.names());
        boolean doubtful = scope.equals(outer)
                ? endsLabel
                : mayBeComment && scope.unclear().isEmpty();
        enter(heading, Integer.MAX_VALUE, doubtful ? outer.doubting(heading.first(), Optional.empty()) : scope);
    }

    private void readItem(Block item) {
        Line line = item.first();
        Part outer = open.element();
        boolean parent = rest.hasItemsUnder(item);
        boolean section = parent && words.of(line.text()).hasOnePart() && headings.isPassedOver(line.text());
        if (section || (parent && checklist && line.box() == Box.NONE && !line.isDone())) {
            enter(item, item.end(), headings.read(item, outer.scope(), false));
        } else if (!checklist && line.text().endsWith("✅")) {
            builder.passOver(Line.written(rest.takeSection(item)), PassedOver.Why.DONE);
        } else if (line.isClosed()) {
            builder.passOver(line.text(), line);
            if (line.text().startsWith("~~") || !checklist) {
                rest.takeSection(item);
            } else {
                push(item, item.end(), parent ? headings.read(item, outer.scope(), false) : outer.scope(), Role.DONE);
            }
        } else if (parent && headings.isLabel(line.text())) {
            enter(item, item.end(), headings.read(item, outer.scope(), false));
        } else if (line.box() == Box.OPEN || (!checklist && !numberedTasks && outer.role() == Role.TASKS)) {
            builder.countEntry();
            add(line, rest.takeDetails(item, done -> builder.passOver(done.text(), done)));
        }
    }

    private void add(Line opening, List<Line> details) {
        String text = Line.join(opening.text(), hasComments ? Line.withoutComments(details) : details)
                .strip();
        if (headings.isLabel(text)) {
            throw PctException.badInput("taskfile.onlyProject");
        }
        if (!text.isEmpty()) {
            tables.entries().add(opening, text, open.element().scope(), headings::item);
        }
    }

    private void enter(Block heading, int end, Scope scope) {
        String text = heading.text();
        Part outer = open.element();
        if (headings.isPassedOver(text)) {
            builder.passOver(rest.takeSection(heading), PassedOver.Why.SECTION);
            return;
        }
        boolean tasks =
                !scope.names().equals(outer.scope().names()) || words.of(text).has(Section.TASK_SECTIONS);
        boolean notes = heading.level() > 1 && words.of(text).has(Section.NOTE_SECTIONS);
        if (notes
                && heading.first().introduces()
                && rest.startsWithOpenBox()
                && headings.router().onlyForbids(text, true)) {
            throw PctException.badInput("taskfile.onlyForbids");
        }
        push(heading, end, scope, tasks ? Role.TASKS : notes ? Role.NOTES : outer.role());
        if (heading.isTitle() && !headings.isLabel(text)) {
            open.element().prose().addAll(heading.lines());
        }
    }

    private void push(Block opening, int end, Scope scope, Role role) {
        open.push(new Part(opening.level(), end, scope, role, builder.tasks().size(), new ArrayList<>()));
    }

    /** The prose of a section with tasks is for those. That of one without, such as Notes, is for its neighbours. */
    private void close() {
        Part part = open.pop();
        boolean idle = builder.tasks().size() == part.tasksBefore() && !open.isEmpty() && part.role() != Role.DONE;
        if (idle
                && part.scope().names().equals(open.element().scope().names())
                && !Line.withoutComments(part.prose()).isEmpty()) {
            open.element().prose().addAll(part.prose());
        } else {
            builder.prose()
                    .add(part.prose(), part.tasksBefore(), builder.tasks().size());
        }
    }
}

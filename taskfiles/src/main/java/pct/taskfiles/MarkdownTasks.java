package pct.taskfiles;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.router.PassedOver;
import pct.rules.Section;
import pct.rules.error.PctException;
import pct.taskfiles.document.Block;
import pct.taskfiles.document.Blocks;
import pct.taskfiles.document.Line;
import pct.taskfiles.document.Line.Box;
import pct.taskfiles.document.Status;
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
    private final ProjectMentions mentions;
    private final Outline outline;
    private final boolean checklist;
    private final boolean hasComments;
    /** The last line such as {@code Repository: web} whose section has ended. */
    private Optional<Line> endedField = Optional.empty();

    /** A section, or an item that is no task itself. It lasts until the line {@code end} at most. */
    private final class Part {
        final List<Line> prose = new ArrayList<>();
        final int tasksBefore = builder.tasks().size();
        final int level;
        final int end;
        final Role role;
        Scope scope;
        /** Its first line, if that names its projects. */
        Optional<Line> projectHeading = Optional.empty();
        /** The last line of its prose that does. */
        Optional<Line> projectField = Optional.empty();
        /** The plan's size when either was read. */
        int namedAt = -1;

        Part(int level, int end, Scope scope, Role role) {
            this.level = level;
            this.end = end;
            this.scope = scope;
            this.role = role;
        }
    }

    private enum Role {
        TASKS,
        /** Its list items are prose, unless they have a box. */
        NOTES,
        /** All of it is prose. */
        CRITERIA,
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
        this.mentions = tables.entries().mentions();
        this.outline = Outline.of(blocks, headings);
        this.checklist = outline.checklist();
    }

    void read() {
        open.push(new Part(0, Integer.MAX_VALUE, Scope.TOP, Role.TASKS));
        while (!rest.isEmpty()) {
            Block block = rest.take();
            while (open.element().end < block.start()) {
                close();
            }
            switch (block.kind()) {
                case FRONT_MATTER -> {
                    builder.passOverTitle(block.lines());
                    readMentions(block.lines());
                }
                case HEADING -> builder.at(block.start(), () -> readHeading(block));
                case ITEM -> builder.at(block.start(), () -> readItem(block));
                case TABLE -> readTable(block);
                case PROSE -> readProse(block.lines());
            }
        }
        while (!open.isEmpty()) {
            close();
        }
    }

    private void readProse(List<Line> lines) {
        open.element().prose.addAll(lines);
        readMentions(lines);
    }

    private void readMentions(List<Line> lines) {
        Part part = open.element();
        Scope before = part.scope;
        part.scope = mentions.inProse(lines, before, part.namedAt == builder.size());
        if (!part.scope.names().equals(before.names())) {
            part.projectField = lines.stream().filter(mentions::isField).findFirst();
            part.namedAt = builder.size();
        }
    }

    private void readTable(Block block) {
        Table table = tables.withProjects(Table.of(block.rows(), words));
        boolean placed = table.namesProjects() || open.element().role == Role.TASKS;
        if (open.element().role != Role.CRITERIA
                && table.namesTasks()
                && (table.hasOpenBox() || (placed && !checklist && !outline.numberedTasks()))) {
            tables.read(table, open.element().scope);
        } else {
            readProse(block.lines());
        }
    }

    private void readHeading(Block heading) {
        builder.countEntry();
        String text = heading.text();
        Part before = open.element();
        if (heading.level() == Block.LABEL && words.holdsBack(text) && !rest.startsWithItem()) {
            readProse(heading.lines());
            return;
        }
        boolean mayBeComment = hasComments && heading.level() == 1 && !headings.isLabel(text);
        if (mayBeComment
                && !before.scope.names().isEmpty()
                && !outline.addressLevels().contains(1)
                && !headings.isPassedOver(text)) {
            builder.prose().add(heading.lines(), 0, 0);
            return;
        }
        while (open.element().level >= heading.level()) {
            close();
        }
        Scope outer = open.element().scope;
        if (outline.numberedTasks() && words.of(text).isNumberedTask() && !headings.isPassedOver(text)) {
            List<Line> lines = rest.takeSection(heading);
            add(Line.of(heading.start(), words.of(text).withoutTaskNumber()), lines.subList(1, lines.size()));
            return;
        }
        Scope scope = headings.read(heading, outer, outline.addressLevels().contains(heading.level()));
        // A label has no rank among headings, so it is not clear whether the next heading ends its project.
        boolean endsLabel = before.level == Block.LABEL && !before.scope.names().equals(outer.names());
        boolean doubtful = scope.equals(outer)
                ? endsLabel
                : mayBeComment && scope.unclear().isEmpty();
        enter(heading, Integer.MAX_VALUE, doubtful ? outer.doubting(heading.first(), Optional.empty()) : scope);
    }

    private void readItem(Block item) {
        Line line = item.first();
        Part outer = open.element();
        if (outer.role == Role.CRITERIA
                || (line.box() == Box.NONE && !rest.hasItemsUnder(item) && mentions.isField(line))) {
            // Its text follows as prose.
            return;
        }
        boolean parent = rest.hasItemsUnder(item);
        boolean section = parent
                && words.of(line.text()).hasOnePart()
                && (headings.isPassedOver(line.text()) || isCriteria(line.text()));
        if (section || (parent && checklist && line.box() == Box.NONE && !line.isDone())) {
            enter(item, item.end(), headings.read(item, outer.scope, false));
        } else if (line.isClosed()) {
            builder.passOver(line.text(), line);
            if (line.text().startsWith("~~") || !checklist) {
                rest.takeSection(item);
            } else {
                push(item, item.end(), parent ? headings.read(item, outer.scope, false) : outer.scope, Role.DONE);
            }
        } else if (parent && headings.isLabel(line.text())) {
            enter(item, item.end(), headings.read(item, outer.scope, false));
        } else if (line.box() == Box.OPEN || (!checklist && !outline.numberedTasks() && outer.role == Role.TASKS)) {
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
            tables.entries().add(opening, text, open.element().scope, headings::item);
        }
    }

    private void enter(Block heading, int end, Scope scope) {
        String text = heading.text();
        Part outer = open.element();
        if (headings.isPassedOver(text) || (!checklist && words.statusOf(text) != Status.OPEN)) {
            builder.passOver(rest.takeSection(heading), PassedOver.Why.SECTION);
            return;
        }
        boolean tasks =
                !scope.names().equals(outer.scope.names()) || words.of(text).has(Section.TASK_SECTIONS);
        boolean notes = heading.level() > 1 && words.of(text).has(Section.NOTE_SECTIONS);
        if (notes && rest.startsWithOpenBox() && headings.router().onlyForbids(text, true)) {
            throw PctException.badInput("taskfile.onlyForbids");
        }
        Role role = tasks ? Role.TASKS : notes && outer.role != Role.CRITERIA ? Role.NOTES : outer.role;
        push(
                heading,
                end,
                unlessBesideProjects(heading, scope),
                isCriteria(text) && scope.names().equals(outer.scope.names()) ? Role.CRITERIA : role);
        if (heading.isTitle() && !headings.isLabel(text)) {
            open.element().prose.addAll(heading.lines());
        }
    }

    private boolean isCriteria(String heading) {
        return outline.criteriaAreContext() && words.of(heading).has(Section.CRITERIA_SECTIONS);
    }

    /** Where other sections say which project they are for, one that does not may be for any. */
    private Scope unlessBesideProjects(Block opening, Scope scope) {
        if (!scope.equals(Scope.TOP) || headings.isProjectHeading(opening.text())) {
            return scope;
        }
        return outline.isBesideProjects(opening)
                ? mentions.doubt(scope, opening.first(), "taskfile.unclearProject")
                : endedField.map(field -> mentions.besideTasks(List.of(field))).orElse(scope);
    }

    private void push(Block opening, int end, Scope scope, Role role) {
        Part part = new Part(opening.level(), end, scope, role);
        if (!scope.names().equals(open.element().scope.names())) {
            part.projectHeading = Optional.of(opening.first());
            part.namedAt = scope.names().stream().allMatch(headings.targets()::isProject) ? builder.size() : -1;
        }
        open.push(part);
    }

    /** The prose of a section with tasks is for those. That of one without, such as Notes, is for its neighbours. */
    private void close() {
        Part part = open.pop();
        endedField = part.projectField.or(() -> endedField);
        boolean idle = builder.tasks().size() == part.tasksBefore
                && !open.isEmpty()
                && part.role != Role.DONE
                && !Line.withoutComments(part.prose).isEmpty();
        if (idle && part.projectHeading.isPresent()) {
            builder.passOver(
                    Stream.concat(part.projectHeading.stream(), part.prose.stream())
                            .distinct()
                            .toList(),
                    PassedOver.Why.SECTION);
        } else if (idle) {
            open.element().prose.addAll(part.prose);
        } else {
            builder.unplacedFrom(part.tasksBefore)
                    .ifPresent(line ->
                            builder.at(line, () -> tables.entries().requireNoDoubt(mentions.besideTasks(part.prose))));
            builder.prose().add(part.prose, part.tasksBefore, builder.tasks().size());
        }
    }
}

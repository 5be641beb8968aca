package pct.taskfiles;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import pct.rules.Section;
import pct.taskfiles.document.Block;
import pct.taskfiles.document.Blocks;
import pct.taskfiles.document.Blocks.Nested;
import pct.taskfiles.document.Table;
import pct.taskfiles.document.Words;

/**
 * What a Markdown file as a whole says about how its parts are read.
 *
 * @param checklist whether its tasks are its boxes
 * @param numberedTasks whether they are its headings such as {@code Task 1: …}
 * @param criteriaAreContext whether it has tasks besides those under a heading such as {@code Acceptance criteria}
 * @param addressLevels the levels of the headings that surely name projects
 * @param firstProjects for each level, the first line on which a heading or an item sends tasks to a project
 */
record Outline(
        boolean checklist,
        boolean numberedTasks,
        boolean criteriaAreContext,
        Set<Integer> addressLevels,
        Map<Integer, Integer> firstProjects) {
    static Outline of(Blocks blocks, HeadingReader headings) {
        Words words = headings.words();
        List<Nested> all = blocks.itemsAndTables();
        Set<Integer> criteria = all.stream()
                .flatMap(nested -> nested.under().stream())
                .collect(toMap(Block::start, Block::text, (one, same) -> one))
                .entrySet()
                .stream()
                .filter(opening -> words.of(opening.getValue()).has(Section.CRITERIA_SECTIONS))
                .map(Map.Entry::getKey)
                .collect(toSet());
        List<Nested> others = all.stream()
                .filter(nested -> nested.under().stream().map(Block::start).noneMatch(criteria::contains))
                .toList();
        boolean numbered =
                blocks.headings().anyMatch(title -> words.of(title.text()).isNumberedTask());
        boolean otherTasks = numbered
                || others.stream().anyMatch(Nested::hasBox)
                || others.stream().limit(PlanBuilder.MAX_ENTRIES).anyMatch(nested -> isPlainlyTask(nested, headings));
        boolean checklist = (otherTasks ? others : all).stream().anyMatch(Nested::hasBox);
        List<Block> addresses = blocks.headings()
                .limit(PlanBuilder.MAX_ENTRIES)
                .filter(title -> headings.isAddress(title.text()))
                .toList();
        Set<Integer> seen = new HashSet<>();
        Stream<Block> aboveTasks = all.stream()
                .filter(nested -> !checklist || nested.hasBox())
                .flatMap(nested -> nested.under().stream())
                .filter(opening -> seen.add(opening.start()))
                .limit(PlanBuilder.MAX_ENTRIES)
                .filter(opening -> opening.is(Block.Kind.HEADING)
                        ? headings.isProjectHeading(opening.text())
                        : headings.isLabel(opening.text()));
        return new Outline(
                checklist,
                numbered && !checklist,
                otherTasks,
                addresses.stream().map(Block::level).collect(toSet()),
                Stream.concat(addresses.stream(), aboveTasks).collect(toMap(Block::level, Block::start, Math::min)));
    }

    /** Whether a project's heading has the level of this one, or has a lower one and comes before it. */
    boolean isBesideProjects(Block opening) {
        return firstProjects.entrySet().stream()
                .anyMatch(first -> first.getKey() == opening.level()
                        || (first.getKey() > opening.level() && first.getValue() < opening.start()));
    }

    /** A list under a heading such as {@code Description} is not. */
    private static boolean isPlainlyTask(Nested nested, HeadingReader headings) {
        if (nested.block().is(Block.Kind.TABLE)) {
            return Table.of(nested.block().rows(), headings.words()).namesTasks();
        }
        return nested.under().stream()
                .limit(1)
                .allMatch(outer -> outer.level() == 1
                        || headings.words().of(outer.text()).has(Section.TASK_SECTIONS)
                        || headings.isLabel(outer.text()));
    }
}

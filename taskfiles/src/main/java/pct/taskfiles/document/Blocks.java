package pct.taskfiles.document;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pct.taskfiles.document.Block.Kind;

/** The blocks of a Markdown file that are still to be read. */
public final class Blocks {
    private final Deque<Block> rest;

    Blocks(List<Block> all) {
        rest = new ArrayDeque<>(all);
    }

    public boolean isEmpty() {
        return rest.isEmpty();
    }

    public Stream<Block> headings() {
        return rest.stream().filter(block -> block.is(Kind.HEADING));
    }

    /** An item or a table, with the headings and items that it stands under, the innermost first. */
    public record Nested(Block block, List<Block> under) {
        public boolean hasBox() {
            return block.first().box() != Line.Box.NONE;
        }
    }

    public List<Nested> itemsAndTables() {
        List<Nested> found = new ArrayList<>();
        Deque<Block> open = new ArrayDeque<>();
        for (Block block : rest) {
            open.removeIf(outer -> block.start() > outer.end() && !continuesSection(outer, block));
            if (block.is(Kind.ITEM) || block.is(Kind.TABLE)) {
                found.add(new Nested(block, List.copyOf(open)));
            }
            if (block.is(Kind.ITEM) || block.is(Kind.HEADING)) {
                open.push(block);
            }
        }
        return found;
    }

    public boolean startsWithItem() {
        return !rest.isEmpty() && rest.element().is(Kind.ITEM);
    }

    public boolean startsWithOpenBox() {
        return !rest.isEmpty() && rest.element().first().box() == Line.Box.OPEN;
    }

    public Block take() {
        return rest.remove();
    }

    /** For the item that was taken last. */
    public boolean hasItemsUnder(Block item) {
        return rest.stream().takeWhile(block -> block.start() <= item.end()).anyMatch(block -> block.is(Kind.ITEM));
    }

    /** Takes all that belongs to the heading or the item that was taken last, and returns the lines with its own. */
    public List<Line> takeSection(Block opening) {
        List<Line> lines = new ArrayList<>(opening.lines());
        int end = opening.end();
        while (!rest.isEmpty() && (rest.element().start() <= end || continuesSection(opening, rest.element()))) {
            Block block = rest.remove();
            if (block.end() > end) {
                lines.addAll(block.lines());
                end = block.end();
            }
        }
        return lines;
    }

    /** Takes what is nested under the last item, and returns its lines. A nested item that is done goes to {@code done}. */
    public List<Line> takeDetails(Block item, Consumer<Line> done) {
        List<Line> lines = new ArrayList<>();
        int skipped = item.start();
        for (Line line : item.lines()) {
            while (!rest.isEmpty() && rest.element().start() <= line.number()) {
                Block nested = rest.remove();
                if (nested.is(Kind.ITEM) && line.number() > skipped && isDone(nested)) {
                    done.accept(line);
                    skipped = nested.end();
                }
            }
            if (line.number() > skipped && (line.isCode() || !line.isBlank())) {
                lines.add(line);
            }
        }
        return lines;
    }

    private static boolean isDone(Block item) {
        return item.first().isDone() && item.lines().stream().skip(1).noneMatch(line -> line.box() == Line.Box.OPEN);
    }

    private static boolean continuesSection(Block opening, Block next) {
        return opening.is(Kind.HEADING) && !(next.is(Kind.HEADING) && next.level() <= opening.level());
    }
}

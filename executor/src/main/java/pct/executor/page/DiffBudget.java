package pct.executor.page;

import java.util.List;
import pct.executor.page.FileDiff.Line;

/** How much more of its diffs one page may show, so that a chat takes it and a phone opens it. */
final class DiffBudget {
    static final int LINE_CHARS = 2_000;
    static final int FILE_LINES = 1_500;
    static final int TASK_FILES = 300;
    static final int PAGE_LINES = 10_000;
    static final int PAGE_CHARS = 1_000_000;

    private int linesLeft = PAGE_LINES;
    private int charsLeft = PAGE_CHARS;

    /** As many of the first lines as fit. */
    List<Line> take(List<Line> lines) {
        int count = 0;
        while (count < lines.size() && !isSpent()) {
            Line line = lines.get(count++);
            linesLeft -= line.kind().isText() ? 1 : 0;
            charsLeft -= Math.min(line.text().length(), LINE_CHARS);
        }
        return lines.subList(0, count);
    }

    boolean isSpent() {
        return linesLeft <= 0 || charsLeft <= 0;
    }
}

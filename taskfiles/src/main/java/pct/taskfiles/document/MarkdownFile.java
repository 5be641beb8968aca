package pct.taskfiles.document;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Document;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import pct.rules.error.PctException;
import pct.rules.message.Message;

/**
 * Parses Markdown into blocks. The parser is given each line in CommonMark's spelling, because people also write
 * {@code 1、}, {@code ##标题} and full-width indents. The blocks hold the lines as they were typed.
 */
public final class MarkdownFile {
    private static final int MAX_NESTING = 50;
    private static final int MAX_CELLS = 1_000_000;
    private static final Pattern DEEP =
            Pattern.compile("(?:(?:>|[-*+] |\\d{1,9}[.)] )\\h*+){" + MAX_NESTING + "}(?!$|[-* ]+$)");
    private static final Pattern HASHES = Pattern.compile("^(#{2,6}+|#(?=\\p{IsHan}))(?! )");
    private static final Pattern LABEL = Pattern.compile(
            "[^|>]{1,80}[:：][*_]{0,2}|\\*\\*[^*]{1,80}\\*\\*|[\\[【][^\\]】]{1,64}[\\]】]|[一二三四五六七八九十]{1,3}、.{1,40}");
    private static final Pattern FOLD = Pattern.compile("(?:<details[^>]*>\\h*)?<summary>.*</summary>|</details>");
    private static final Pattern RULE = Pattern.compile("[-*_ ]{3,}");
    private static final Pattern DELIMITER_ROW = Pattern.compile("(?=.*\\|)(?=.*-)[-|: \t]++");
    private static final Pattern PIPE = Pattern.compile("(?<!\\\\)\\|");
    private static final Pattern KEY = Pattern.compile("[\\p{L}_\"][^:：]{0,60}[:：].*");

    private final String name;
    private final List<Line> lines;
    private final List<String> spelt = new ArrayList<>();
    private final Set<Integer> labels = new HashSet<>();
    private final List<Block> blocks = new ArrayList<>();

    private MarkdownFile(String name, List<Line> lines) {
        this.name = name;
        this.lines = lines;
    }

    /** The blocks in the file's order. {@code isLabel} tells which other lines serve as headings. */
    public static Blocks parse(String name, List<Line> lines, Predicate<String> isLabel) {
        MarkdownFile file = new MarkdownFile(name, lines);
        int body = frontMatter(lines);
        if (body > 0) {
            file.blocks.add(new Block(Block.Kind.FRONT_MATTER, 0, lines.subList(0, body), List.of()));
        }
        file.requireBoundedTables();
        file.respell(body, isLabel);
        Parser parser = Parser.builder()
                .extensions(List.of(TablesExtension.create()))
                .includeSourceSpans(IncludeSourceSpans.BLOCKS)
                // Text stays as it was typed, so emphasis and links need no parsing.
                .inlineParserFactory(context -> (text, node) -> {})
                .build();
        file.addChildren(parser.parse(String.join("\n", file.spelt)), 0);
        return new Blocks(file.blocks);
    }

    /** The number of lines that front matter takes. A file may also start with a rule, and have another further on. */
    static int frontMatter(List<Line> lines) {
        List<Line> filled = lines.stream().filter(not(Line::isBlank)).toList();
        String fence = filled.size() < 3 ? "" : filled.get(0).typed();
        boolean yaml = fence.equals("---")
                && filled.get(1).number() == filled.get(0).number() + 1
                && KEY.matcher(filled.get(1).typed()).matches();
        return filled.stream()
                .skip(1)
                .takeWhile(line -> (yaml || fence.equals("+++")) && (line.box() == Line.Box.NONE || line.indent() > 0))
                .filter(line -> line.typed().equals(fence) || line.typed().equals("..."))
                .findFirst()
                .map(Line::number)
                .orElse(0);
    }

    /** Whether it is the line between a table's header and its rows. */
    static boolean isDelimiterRow(Line line) {
        return !line.isCode() && DELIMITER_ROW.matcher(line.typed()).matches();
    }

    /** The parser fills short rows up, so a small file could make a vast table. */
    private void requireBoundedTables() {
        long columns = 0;
        long cells = 0;
        for (Line line : lines) {
            columns = line.isBlank() ? 0 : columns;
            if (isDelimiterRow(line)) {
                columns = Math.max(
                        columns,
                        line.typed().chars().filter(each -> each == '|').count());
            }
            cells += columns;
        }
        if (cells > MAX_CELLS) {
            throw PctException.badInput("taskfile.tableTooLarge", name);
        }
    }

    private void respell(int body, Predicate<String> isLabel) {
        // A whole list may be indented, which CommonMark would take for code.
        int margin = -1;
        for (Line line : lines) {
            boolean item =
                    line.is(Line.Kind.ITEM) && !RULE.matcher(line.typed()).matches();
            boolean endsList = margin >= 0
                    && !item
                    && !line.isCode()
                    && line.indent() == 0
                    && !line.isBlank()
                    && !spelt.get(spelt.size() - 1).isBlank();
            if (!line.isBlank() && !line.isCode()) {
                margin = item
                        ? (margin < 0 ? line.indent() : Math.min(margin, line.indent()))
                        : line.indent() == 0 ? -1 : margin;
            }
            int indent = Math.max(0, line.indent() - Math.max(0, margin));
            if (!line.isCode()
                    && ((item && indent > 8 * MAX_NESTING)
                            || DEEP.matcher(line.typed()).lookingAt())) {
                throw tooDeep(line);
            }
            if (line.number() <= body) {
                spelt.add("");
            } else if (servesAsHeading(line, isLabel)) {
                labels.add(line.number());
                spelt.add("# label");
                margin = -1;
            } else if (endsList && !line.typed().matches("[#＃]{2}.*|# .*|[|<>].*|[-*_ ]{3,}")) {
                // Only indented lines continue a task. CommonMark would add this one to it, with any consent that it
                // gives.
                spelt.add("<!-- prose -->");
            } else if (item) {
                spelt.add(" ".repeat(indent) + "- " + (line.text().startsWith("```") ? line.text() : "item"));
            } else {
                spelt.add(" ".repeat(indent)
                        + HASHES.matcher(line.typed().replace('＃', '#')).replaceFirst("$1 "));
            }
        }
    }

    /** Right below a list, CommonMark would take such a line for the rest of the last item. */
    private boolean servesAsHeading(Line line, Predicate<String> isLabel) {
        if (line.indent() > 0 || line.isBlank() || line.box() != Line.Box.NONE) {
            return false;
        }
        Line above = lines.get(Math.max(0, line.number() - 2));
        Line below = lines.get(Math.min(lines.size() - 1, line.number()));
        if (line.is(Line.Kind.ITEM)) {
            return below.indent() == 0
                    && (below.box() != Line.Box.NONE || line.introduces())
                    && isLabel.test(line.text());
        }
        boolean wrapped = above.number() < line.number()
                && above.is(Line.Kind.PLAIN)
                && above.indent() == 0
                && !labels.contains(above.number())
                && above.typed().matches(".{40,}[\\p{L},]");
        return line.is(Line.Kind.PLAIN)
                && !below.typed().matches("={3,}|-{3,}")
                && !wrapped
                && (FOLD.matcher(line.typed()).matches()
                        || LABEL.matcher(line.typed()).matches()
                        || isLabel.test(line.text()));
    }

    private void addChildren(Node parent, int depth) {
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            List<SourceSpan> spans = node.getSourceSpans();
            if (node instanceof ListBlock) {
                addChildren(node, depth + 1);
            } else if (!spans.isEmpty() && !(node instanceof ThematicBreak)) {
                add(
                        node,
                        depth,
                        lines.subList(
                                spans.get(0).getLineIndex(),
                                spans.get(spans.size() - 1).getLineIndex() + 1));
            }
        }
    }

    private void add(Node node, int depth, List<Line> own) {
        if (depth > MAX_NESTING) {
            throw tooDeep(own.get(0));
        }
        if (node instanceof ListItem) {
            blocks.add(new Block(Block.Kind.ITEM, Block.LABEL + depth, own, List.of()));
            addChildren(node, depth);
        } else if (node instanceof Heading heading && depth == 0) {
            int level = labels.contains(own.get(0).number()) ? Block.LABEL : heading.getLevel();
            blocks.add(new Block(Block.Kind.HEADING, level, own, List.of()));
        } else if (node instanceof TableBlock) {
            blocks.add(new Block(Block.Kind.TABLE, 0, own, rows(own)));
        } else {
            requireNoHiddenBox(node, own);
            blocks.add(new Block(Block.Kind.PROSE, 0, own, List.of()));
        }
    }

    /** A task must not turn into prose by a slip. */
    private void requireNoHiddenBox(Node node, List<Line> own) {
        if (node instanceof FencedCodeBlock code
                && code.getClosingFenceLength() == null
                && node.getParent() instanceof Document) {
            throw problem(own.get(0), Message.of("taskfile.unclosedCodeBlock"));
        }
        // An item's own line is the first of its paragraph.
        for (Line line :
                own.subList(node.getPrevious() == null && node.getParent() instanceof ListItem ? 1 : 0, own.size())) {
            boolean inTask = node.getParent() instanceof ListItem item
                    && lines.get(item.getSourceSpans().get(0).getLineIndex()).box() != Line.Box.NONE;
            if (line.box() == Line.Box.OPEN && node instanceof Paragraph && !inTask) {
                throw problem(line, Message.of("taskfile.strayBox"));
            }
        }
    }

    /** The parser drops the cells that a row has too many, so they are cut from the lines here. */
    private static List<Row> rows(List<Line> table) {
        return table.stream()
                .filter(line -> line.number() == table.get(0).number() || !isDelimiterRow(line))
                .map(line -> new Row(
                        line.number(),
                        PIPE.splitAsStream(line.typed().replaceFirst("^\\|", ""))
                                .map(cell -> cell.replace("\\|", "|")
                                        .replaceAll("(?i)<br ?/?>", "\n")
                                        .strip())
                                .toList()))
                .filter(row -> row.width() > 0 || row.line() == table.get(0).number())
                .toList();
    }

    private PctException tooDeep(Line line) {
        return problem(line, Message.of("yaml.tooDeep", MAX_NESTING));
    }

    private PctException problem(Line line, Message complaint) {
        return PctException.badInput("error.atLine", name, line.number(), complaint);
    }
}

package pct.forge.text;

import java.util.regex.Pattern;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.system.log.Lines;
import pct.system.log.Markdown;

/** Rewrites text that a forge would act on. In a description, a code block does that; titles and commit messages have none. */
public record Harmless(Rules rules) {
    private static final Pattern MENTION = Pattern.compile("(?<![\\w`/@.+-])@[\\p{L}\\p{N}_][\\p{L}\\p{N}_./-]*+");
    private static final Pattern LONG_LINE = Pattern.compile("(.{60,100}) (?=\\S)");
    private static final int COLUMNS = 100;

    /** The same words, which mention nobody and close no issue. A reference stays a link. */
    public String line(String text) {
        StringBuilder kept = new StringBuilder();
        int from = 0;
        for (Hit hit : rules.all(text, Section.CLOSING_WORDS)) {
            kept.append(text, from, hit.groupStart())
                    .append('(')
                    .append(hit.partOf(text))
                    .append(')');
            from = hit.groupEnd();
        }
        return MENTION.matcher(kept.append(text, from, text.length())).replaceAll("`$0`");
    }

    /** A code block with at most so many characters. It does not wrap by itself. */
    public String block(String text, int chars) {
        // Some forges look for closing words in code too.
        return String.join(
                "\n",
                Markdown.block(Lines.of(Lines.shorten(line(text.strip()), chars)).stream()
                        .map(each -> each.length() <= COLUMNS
                                ? each
                                : LONG_LINE.matcher(each).replaceAll("$1\n"))
                        .toList()));
    }
}

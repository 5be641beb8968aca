package pct.terminal.interactive;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One row of a screen.
 *
 * @param bright the same, with spaces for what is drawn faint: some lists show the current option in no other way
 */
record Row(String text, String bright) {
    private static final Pattern STYLE =
            Pattern.compile("\\e\\[([\\d;:]*)m|\\e\\][^\\a\\e]*(?:\\a|\\e\\\\)|[\\x0e\\x0f]");
    private static final Pattern COLOUR = Pattern.compile("[345]8;(?:5;\\d+|2;\\d+;\\d+;\\d+)");

    /** A style lasts from one row into the next. */
    static List<Row> of(List<String> styled) {
        List<Row> rows = new ArrayList<>();
        boolean faint = false;
        for (String row : styled) {
            StringBuilder text = new StringBuilder();
            StringBuilder bright = new StringBuilder();
            Matcher style = STYLE.matcher(row);
            for (int at = 0; at < row.length(); ) {
                boolean found = style.find();
                String part = row.substring(at, found ? style.start() : row.length());
                text.append(part);
                bright.append(faint ? " ".repeat(part.length()) : part);
                if (found && style.group(1) != null) {
                    faint = isFaintAfter(style.group(1), faint);
                }
                at = found ? style.end() : row.length();
            }
            rows.add(new Row(text.toString().stripTrailing(), bright.toString()));
        }
        return rows;
    }

    private static boolean isFaintAfter(String codes, boolean before) {
        boolean faint = before;
        for (String code : COLOUR.matcher(codes).replaceAll("39").split(";", -1)) {
            faint = code.equals("2") || (faint && !code.matches("0?|22"));
        }
        return faint;
    }
}

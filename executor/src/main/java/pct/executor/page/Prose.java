package pct.executor.page;

import static pct.executor.page.Html.tag;
import static pct.executor.page.Html.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Redacted sentences. Of Markdown only code is set apart; links, images and HTML stay as they were typed. */
final class Prose {
    private static final Pattern CODE = Pattern.compile("(?<!`)`([^`\\n]++)`(?!`)");
    private static final Pattern FENCED = Pattern.compile("(?ms)^```[\\w+#-]*+\\n(.*?)\\n```$");

    private Prose() {}

    static Html block(String prose) {
        return tag("div.prose", split(prose, FENCED, code -> tag("pre", code), rest -> tag("p", inline(rest.strip()))));
    }

    static Html inline(String prose) {
        return split(prose, CODE, code -> tag("code", code), rest -> text(rest));
    }

    private static Html split(
            String prose, Pattern pattern, Function<String, Html> inside, Function<String, Html> outside) {
        List<Html> parts = new ArrayList<>();
        Matcher found = pattern.matcher(prose);
        int from = 0;
        while (found.find()) {
            parts.add(outside.apply(prose.substring(from, found.start())));
            parts.add(inside.apply(found.group(1)));
            from = found.end();
        }
        parts.add(outside.apply(prose.substring(from)));
        return Html.join(parts);
    }
}

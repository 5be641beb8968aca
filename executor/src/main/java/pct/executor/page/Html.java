package pct.executor.page;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A piece of the page. Text becomes one only by being escaped, so it cannot become markup. */
final class Html {
    static final Html NONE = new Html("");

    /** Characters that hide or reorder text. The joiners are left where emoji and some scripts need them. */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\\t\\n\\u200C\\u200D]]|(?<!\\P{ASCII})[\\u200C\\u200D]");

    private final String markup;

    private Html(String markup) {
        this.markup = markup;
    }

    /** An invisible character is shown by its code. */
    static Html text(String text) {
        Matcher invisible = INVISIBLE.matcher(escape(text));
        return new Html(invisible.replaceAll(found -> "<span class=\"invisible\">U+%04X</span>"
                .formatted(found.group().codePointAt(0))));
    }

    static Html join(List<Html> parts) {
        return new Html(parts.stream().map(Html::markup).collect(joining()));
    }

    /** @param selector the element's name and classes, as in {@code p.note} */
    static Html tag(String selector, String text) {
        return tag(selector, text(text));
    }

    static Html tag(String selector, Html... content) {
        return tag(selector, List.of(content));
    }

    /** An element with no content is left out. */
    static Html tag(String selector, List<Html> content) {
        Html inner = join(content);
        return inner.isEmpty() ? NONE : element(selector, "", inner);
    }

    /** The style sheet draws the number, so it is not copied with the text. */
    static Html numbered(String selector, int number, Html content) {
        return element(selector, " data-n=\"" + number + "\"", content);
    }

    static Html fold(String selector, boolean open, Html summary, Html content) {
        return element(selector, open ? " open" : "", join(List.of(tag("summary", summary), content)));
    }

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    boolean isEmpty() {
        return markup.isEmpty();
    }

    String markup() {
        return markup;
    }

    private static Html element(String selector, String attributes, Html content) {
        String[] parts = selector.split("\\.", 2);
        String classes = parts.length == 1 ? "" : " class=\"" + parts[1].replace('.', ' ') + "\"";
        return new Html("<" + parts[0] + classes + attributes + ">" + content.markup + "</" + parts[0] + ">");
    }
}

package pct.taskfiles.document;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word that labels an item, after its number or in markup: {@code T012 [P] **web:** fix it}.
 *
 * @param rest the item without the word
 */
public record Tag(String word, String rest) {
    private static final String IDS = "(?<ids>(?:(?:[A-Z]{0,9}-?\\d[\\d.:]*|\\[[A-Z]+\\d*]) ){0,5})";
    private static final Pattern TAGGED = Pattern.compile(IDS
            + "[*`\\[(]{0,2}(?<word>[\\p{L}\\d._-]{1,64})(?:[*`]{0,2}[:：]\\*{0,2}|[\\])]:?(?!\\())\\h*(?=[^\\s/:])");

    public static Optional<Tag> of(String item) {
        Matcher tag = TAGGED.matcher(item);
        return tag.lookingAt()
                ? Optional.of(new Tag(tag.group("word"), tag.group("ids") + item.substring(tag.end())))
                : Optional.empty();
    }
}

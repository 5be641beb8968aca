package pct.router;

import java.util.Locale;

/** The language in which pct answers a message. */
public enum Language {
    ENGLISH,
    CHINESE;

    /** Chinese when the text has any Chinese character. */
    public static Language of(String text) {
        return text.codePoints().anyMatch(Character::isIdeographic) ? CHINESE : ENGLISH;
    }

    /** Picks this language's template and fills it in. */
    public String say(String english, String chinese, Object... values) {
        return String.format(Locale.ROOT, this == CHINESE ? chinese : english, values);
    }
}

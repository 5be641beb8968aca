package pct.rules.message;

import org.jspecify.annotations.Nullable;

/** The language in which pct answers. */
public enum Language {
    ENGLISH("en"),
    CHINESE("zh");

    private final String code;

    Language(String code) {
        this.code = code;
    }

    /** Chinese when the text has any Chinese character. */
    public static Language of(String text) {
        return text.codePoints().anyMatch(Character::isIdeographic) ? CHINESE : ENGLISH;
    }

    /** The message of this key, filled in. */
    public String say(String key, @Nullable Object... values) {
        return Message.of(key, values).in(this);
    }

    String code() {
        return code;
    }
}

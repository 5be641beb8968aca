package pct.system.secret;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.util.BitSet;
import java.util.List;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.config.Environment;
import pct.system.state.Json;

/** Replaces the values of the caller's secret variables, and text in the shape of a known token. */
public final class Redactor {
    public static final String MARK = "[redacted]";
    private static final int MIN_CHARS = 8;
    private static final int MIN_CUT_CHARS = 6;

    private final Rules rules;
    private final List<String> values;

    public Redactor(Rules rules, Environment environment) {
        this.rules = rules;
        // Output is often handled line by line, so each line of a value is a secret too.
        this.values = environment.variables().entrySet().stream()
                .filter(variable -> rules.finds(Section.SECRET_NAMES, variable.getKey())
                        && !rules.finds(Section.NOT_SECRET_NAMES, variable.getKey()))
                .flatMap(variable -> variable.getValue().lines())
                .map(String::strip)
                .filter(value -> value.length() >= MIN_CHARS && !isPath(value))
                .distinct()
                .toList();
    }

    public String text(String text) {
        BitSet secret = new BitSet();
        values.forEach(value -> mark(value, text, secret));
        rules.all(text, Section.SECRETS).forEach(hit -> secret.set(hit.groupStart(), hit.groupEnd()));
        StringBuilder kept = new StringBuilder();
        int from = 0;
        for (int start = secret.nextSetBit(0); start >= 0; start = secret.nextSetBit(from)) {
            kept.append(text, from, start).append(MARK);
            from = secret.nextClearBit(start);
        }
        return from == 0 ? text : kept.append(text, from, text.length()).toString();
    }

    /** A copy in which every string is redacted. */
    public JsonNode json(JsonNode json) {
        return Json.mapTexts(json, this::text);
    }

    private static void mark(String value, String text, BitSet secret) {
        String opening = value.substring(0, MIN_CUT_CHARS);
        for (int at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at + 1)) {
            int length = MIN_CUT_CHARS;
            while (length < value.length()
                    && at + length < text.length()
                    && text.charAt(at + length) == value.charAt(length)) {
                length++;
            }
            // A shortened line may end in the middle of a value.
            if (length == value.length() || text.startsWith("…", at + length)) {
                secret.set(at, at + length);
            }
        }
    }

    /** Such as the value of GOOGLE_APPLICATION_CREDENTIALS. */
    private static boolean isPath(String value) {
        return value.startsWith("/") && new File(value).exists();
    }
}

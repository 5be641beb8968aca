package pct.router;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Blanks the parts of folded text that must not be read as words or separators. An unclosed mark protects nothing. */
final class Protection {
    private static final char HIDDEN = '\uFFFC';
    private static final Map<String, String> QUOTES = quotes();
    private static final String OPENING = "([{【";
    private static final String CLOSING = ")]}】";
    private static final Pattern URL = Pattern.compile("https?://[!-~]*[\\w/=#]");

    private Protection() {}

    /** Blanks code, quotations and URLs. */
    static String hideData(String folded) {
        char[] text = folded.toCharArray();
        // Once a closing mark is known to be missing it is not searched for again, which keeps this linear.
        Set<String> unclosed = new HashSet<>();
        int at = 0;
        while (at < text.length) {
            int end = endOfQuote(folded, at, unclosed);
            Arrays.fill(text, at, end, HIDDEN);
            at = Math.max(end, at + 1);
        }
        URL.matcher(new String(text)).results().forEach(url -> Arrays.fill(text, url.start(), url.end(), HIDDEN));
        return new String(text);
    }

    /** Blanks matched brackets and what they hold. */
    static String hideBrackets(String speech) {
        int[] endOfPair = new int[speech.length()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < speech.length(); i++) {
            char c = speech.charAt(i);
            if (OPENING.indexOf(c) >= 0) {
                open.push(i);
            } else if (!open.isEmpty() && CLOSING.indexOf(c) == OPENING.indexOf(speech.charAt(open.element()))) {
                endOfPair[open.pop()] = i + 1;
            }
        }
        char[] text = speech.toCharArray();
        for (int i = 0; i < text.length; i = Math.max(i + 1, endOfPair[i])) {
            Arrays.fill(text, i, Math.max(i, endOfPair[i]), HIDDEN);
        }
        return new String(text);
    }

    private static int endOfQuote(String text, int at, Set<String> unclosed) {
        for (Map.Entry<String, String> marks : QUOTES.entrySet()) {
            if (text.startsWith(marks.getKey(), at) && !unclosed.contains(marks.getKey())) {
                int close = text.indexOf(marks.getValue(), at + marks.getKey().length());
                if (close >= 0) {
                    return close + marks.getValue().length();
                }
                unclosed.add(marks.getKey());
            }
        }
        return at;
    }

    private static Map<String, String> quotes() {
        Map<String, String> quotes = new LinkedHashMap<>();
        quotes.put("```", "```");
        quotes.put("`", "`");
        quotes.put("\"", "\"");
        quotes.put("“", "”");
        quotes.put("「", "」");
        quotes.put("『", "』");
        return quotes;
    }
}

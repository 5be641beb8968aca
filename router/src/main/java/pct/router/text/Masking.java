package pct.router.text;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.rules.text.WordList;

/**
 * Blanks the parts of folded text that must not be read as words or separators. An unclosed quote or bracket masks
 * nothing.
 */
final class Masking {
    private static final char HIDDEN = '\uFFFC';
    private static final List<Quote> QUOTES = List.of(
            new Quote("```", "```"),
            new Quote("\n~~~", "\n~~~"),
            new Quote("`", "`"),
            new Quote("\"", "\""),
            new Quote("“", "”"),
            new Quote("「", "」"),
            new Quote("『", "』"),
            new Quote("《", "》"));
    private static final String OPENING = "([{【";
    private static final String CLOSING = ")]}】";
    /** It goes on after a comma or a semicolon only with a parameter or a path: folding has made ； look like one. */
    private static final Pattern URL =
            Pattern.compile("[a-z]{2,10}://(?:[!-~&&[^;,]]*+[;,](?=[\\w-]{0,40}[=/]|\\d)){0,50}[!-~&&[^;,]]*[\\w/=#]");

    private static final Pattern SINGLE_QUOTED =
            Pattern.compile("['‘](?!\\d\\ds\\b)(?:[^'\n.]|\\.(?! )|'(?=\\w)){1,200}+'");

    private Masking() {}

    private record Quote(String open, String close) {}

    /** Blanks code, quotations and URLs. */
    static String hideData(String folded) {
        char[] text = folded.toCharArray();
        // Once a closing mark is known to be missing it is not searched for again, which keeps this linear.
        Set<Quote> unclosed = new HashSet<>();
        int at = 0;
        while (at < text.length) {
            int end = endOfQuote(folded, at, unclosed);
            Arrays.fill(text, text[at] == '\n' ? Math.min(at + 1, end) : at, end, HIDDEN);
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

    private static int endOfQuote(String text, int at, Set<Quote> unclosed) {
        char before = at == 0 ? ' ' : text.charAt(at - 1);
        // An apostrophe looks like a single quote, so such a quotation starts a word and stays within its sentence.
        if ("'‘".indexOf(text.charAt(at)) >= 0) {
            Matcher quoted = SINGLE_QUOTED.matcher(text).region(at, text.length());
            return !WordList.isLatin(before) && quoted.lookingAt() ? quoted.end() : at;
        }
        boolean inches = text.charAt(at) == '"' && Character.isDigit(before);
        for (Quote quote : QUOTES) {
            if (text.startsWith(quote.open(), at) && !unclosed.contains(quote) && !inches) {
                int close = text.indexOf(quote.close(), at + quote.open().length());
                if (close >= 0) {
                    return close + quote.close().length();
                }
                unclosed.add(quote);
            }
        }
        return at;
    }
}

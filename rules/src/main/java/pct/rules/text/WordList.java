package pct.rules.text;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Finds words in folded text, in a time that does not depend on how many there are. */
public final class WordList {
    private final Node root = new Node();

    private static final class Node {
        final Map<Character, Node> next = new HashMap<>(2);
        boolean endsWord;
    }

    public WordList(Collection<String> words) {
        for (String word : words) {
            Node node = root;
            String folded = Folding.fold(word);
            for (int i = 0; i < folded.length(); i++) {
                node = node.next.computeIfAbsent(folded.charAt(i), character -> new Node());
            }
            node.endsWord = true;
        }
    }

    /**
     * The end of the longest word that starts here, or -1. A Latin word must be whole, which keeps {@code fix} out of
     * {@code prefix}. Chinese has no spaces, so its words match anywhere.
     */
    public int endOfWordAt(String text, int start) {
        int longest = -1;
        Node node = isInsideWord(text, start) ? null : root;
        for (int at = start; node != null && at < text.length(); ) {
            node = node.next.get(text.charAt(at++));
            if (node != null && node.endsWord && !isInsideWord(text, at)) {
                longest = at;
            }
        }
        return longest;
    }

    /** Whether a position lies between two Latin letters or digits. */
    public static boolean isInsideWord(String text, int at) {
        return at > 0 && at < text.length() && isLatin(text.charAt(at - 1)) && isLatin(text.charAt(at));
    }

    public static boolean isLatin(char character) {
        return character == '_' || (character < 0x80 && Character.isLetterOrDigit(character));
    }
}

package pct.rules.text;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the words that someone probably meant. Nothing runs on such a guess. */
public final class Spelling {
    private Spelling() {}

    /**
     * The known words that are one or two edits away, nearest first, and then those that contain the typed word or are
     * part of it.
     */
    public static List<String> near(String typed, Collection<String> known) {
        String word = Folding.fold(typed);
        int tolerance = word.length() <= 4 ? 1 : 2;
        Map<String, Integer> ranks = new TreeMap<>();
        for (String candidate : known) {
            String other = Folding.fold(candidate);
            int shorter = Math.min(word.length(), other.length());
            int edits =
                    Math.abs(word.length() - other.length()) > tolerance ? Integer.MAX_VALUE : distance(word, other);
            if (edits <= tolerance && edits < shorter) {
                ranks.put(candidate, edits);
            } else if (shorter > 1 && (word.contains(other) || other.contains(word))) {
                ranks.put(candidate, tolerance + 1);
            }
        }
        return ranks.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether a word is at most one or two edits away from a known one. Being part of it is not enough. */
    public static boolean isNearOneOf(String typed, Collection<String> known) {
        return near(typed, known).stream()
                .anyMatch(word -> Math.abs(word.length() - typed.length()) <= (typed.length() <= 4 ? 1 : 2));
    }

    /** The edit distance. An edit inserts, deletes or replaces a character, or swaps two neighbours. */
    public static int distance(String from, String to) {
        int[][] edits = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[from.length()][to.length()];
    }
}

package pct.router;

import pct.rules.Folding;

/**
 * A stretch of a message in three views of equal length, so that a position in one is a position in all.
 *
 * @param original as typed
 * @param speech folded, with code, quotes and URLs blanked: they are data, not the user speaking
 * @param outline as speech, with what stands in brackets blanked too: only here can a message be split
 */
record Text(String original, String speech, String outline) {
    static Text of(String original) {
        String speech = Protection.hideData(Folding.fold(original));
        return new Text(original, speech, Protection.hideBrackets(speech));
    }

    int length() {
        return original.length();
    }

    Text slice(int from, int to) {
        return new Text(original.substring(from, to), speech.substring(from, to), outline.substring(from, to));
    }

    /** Without any of the given characters at its start. */
    Text stripLeading(String characters) {
        int from = 0;
        while (from < length() && characters.indexOf(speech.charAt(from)) >= 0) {
            from++;
        }
        return slice(from, length());
    }

    Text stripTrailing(String characters) {
        int to = length();
        while (to > 0 && characters.indexOf(speech.charAt(to - 1)) >= 0) {
            to--;
        }
        return slice(0, to);
    }

    /** This text, then the other on a new line. */
    Text above(Text other) {
        return new Text(original + "\n" + other.original, speech + "\n" + other.speech, outline + "\n" + other.outline);
    }

    boolean saysNothing() {
        return stripLeading(" \n;,:.。").length() == 0;
    }
}

package pct.rules.text;

/** A pattern in which {@code *} stands for any text and {@code ?} for any character. */
public record Glob(String pattern) {
    /** Backtracks only to the latest star, so no pattern is slow. */
    public boolean fits(String text) {
        int at = 0;
        int star = -1;
        int starAt = 0;
        for (int i = 0; i < text.length(); ) {
            if (pattern.startsWith("*", at)) {
                star = ++at;
                starAt = i;
            } else if (at < pattern.length() && (pattern.charAt(at) == '?' || pattern.charAt(at) == text.charAt(i))) {
                at++;
                i++;
            } else if (star >= 0) {
                at = star;
                i = ++starAt;
            } else {
                return false;
            }
        }
        return pattern.substring(at).chars().allMatch(character -> character == '*');
    }
}

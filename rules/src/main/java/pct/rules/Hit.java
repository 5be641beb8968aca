package pct.rules;

/**
 * Where a rule was found in a text.
 *
 * @param groupStart of the named group that the rule's section asks for, or of one named {@code part}; otherwise as {@code start}
 */
public record Hit(Rule rule, int start, int end, int groupStart, int groupEnd) {
    public String id() {
        return rule.id();
    }

    public boolean isIn(Section section) {
        return rule.section() == section;
    }

    public int length() {
        return end - start;
    }

    /** The text of its group. */
    public String partOf(String text) {
        return text.substring(groupStart, groupEnd);
    }
}

package pct.forge.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.Rules;
import pct.rules.Section;
import pct.system.log.Columns;

/** The issues that an instruction names. */
public record IssueReferences(String instruction, Rules rules) {
    private static final Pattern LINK = Pattern.compile(
            "(https?://[^\\s/]+/[\\w./~%-]{3,300}?)(?:/-)?/(?:issues|work_items)/([1-9]\\d{0,7}|I[A-Z0-9]{4,6})(?!\\w)");
    private static final int MAX_ISSUES = 5;

    /** With fewer columns of other words, an instruction cannot be done without its issue. */
    private static final int OWN_WORDS = 25;

    /** {@code repository} is the URL that a link gives. */
    public record Reference(Optional<String> repository, String number) {}

    public List<Reference> all() {
        return Stream.concat(
                        LINK.matcher(instruction)
                                .results()
                                .map(link -> new Reference(Optional.of(link.group(1)), link.group(2))),
                        rules.all(instruction, Section.ISSUE_NUMBERS).stream()
                                .map(hit -> new Reference(Optional.empty(), hit.partOf(instruction))))
                .distinct()
                .limit(MAX_ISSUES)
                .toList();
    }

    /** Whether it says little besides them. */
    public boolean areAllItSays() {
        String rest = rules.erase(
                rules.erase(Section.DELIVERY_ENDINGS, LINK.matcher(instruction).replaceAll("")), Section.ISSUE_NUMBERS);
        return Columns.of(rest.replaceAll("[^\\p{L}\\p{N}]", "")) < OWN_WORDS;
    }
}

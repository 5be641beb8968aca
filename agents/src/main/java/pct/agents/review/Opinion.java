package pct.agents.review;

import static java.util.stream.Collectors.toSet;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a reviewer has said of a change.
 *
 * @param text its message, without the line that gives the verdict
 */
public record Opinion(boolean approves, String text) {
    /** A line that is quoted from a diff is none. */
    private static final Pattern VERDICT = Pattern.compile(
            "(?im)^(?<before>[^-+> \\n].*[.!?。！？] ?)?[*_`]*PCT-REVIEW[:：][*_ ]*(?:(approve)[ds]?|objects?)[*_`.。 ]*$");

    /** Absent if the message gives no verdict or both, or goes on after an approval. */
    public static Optional<Opinion> in(String message) {
        Set<Boolean> verdicts = VERDICT.matcher(message)
                .results()
                .map(line -> line.group(2) != null)
                .collect(toSet());
        boolean goesOn = !VERDICT.matcher(
                        message.strip().substring(message.strip().lastIndexOf('\n') + 1))
                .find();
        return verdicts.size() == 1 && !(goesOn && verdicts.contains(true))
                ? Optional.of(new Opinion(
                        verdicts.contains(true),
                        VERDICT.matcher(message).replaceAll("${before}").strip()))
                : Optional.empty();
    }
}

package pct.forge.text;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.Rules;
import pct.rules.Section;

/** A repository's template for pull requests. Its own text stays, and none of its boxes is ticked. */
public record Template(String text) {
    private static final List<Pattern> PLACES = Stream.of(
                    "(?:\\.(?:github|gitea|forgejo|gitee)/|docs/)?pull_request_template(?:\\.md|\\.txt)?",
                    "\\.gitlab/merge_request_templates/default\\.md",
                    "\\.gitee/pull_request_template\\.[\\w-]+\\.md")
            .map(place -> Pattern.compile(place, Pattern.CASE_INSENSITIVE))
            .toList();

    private static final Pattern CHOICES =
            Pattern.compile("(?i)(?:.*/)?(?:pull_request_template|merge_request_templates)/[^/]+\\.md");
    private static final Pattern HIDDEN = Pattern.compile("(?s)<!--.*?-->|```.*?```");
    private static final Pattern HEADING = Pattern.compile("(?m)^(?:#{1,6} +(.+)|\\*\\*([^*\\n]+)\\*\\*:? *)$");

    /** The folders, besides the root, whose files {@link #among} needs. */
    public static final List<String> FOLDERS = List.of(".github", ".gitea", ".forgejo", ".gitee", ".gitlab", "docs");

    public Template {
        text = text.replace("\r\n", "\n")
                .replaceFirst("^\uFEFF", "")
                .replaceFirst("(?s)^---\\n.*?\\n---\\n", "")
                .strip();
    }

    /** The template among a repository's files. From a folder of several, pct chooses none. */
    public static Optional<String> among(List<String> files) {
        List<String> choices = files.stream().filter(CHOICES.asMatchPredicate()).toList();
        return PLACES.stream()
                .flatMap(
                        place -> files.stream().filter(place.asMatchPredicate()).sorted())
                .findFirst()
                .or(() -> choices.stream().filter(any -> choices.size() == 1).findFirst());
    }

    /** Each part goes below its heading. With no such heading, the description goes first and the evidence last. */
    public String fill(String description, String evidence, Rules rules) {
        String visible = HIDDEN.matcher(text)
                .replaceAll(hidden -> " ".repeat(hidden.group().length()));
        List<MatchResult> headings = HEADING.matcher(visible).results().toList();
        Optional<MatchResult> forEvidence = headings.stream()
                .filter(heading -> rules.finds(Section.EVIDENCE_HEADINGS, heading.group()))
                .findFirst();
        int descriptionAt = headings.stream()
                .filter(heading -> !rules.finds(Section.EVIDENCE_HEADINGS, heading.group())
                        && rules.finds(Section.DESCRIPTION_HEADINGS, heading.group()))
                .findFirst()
                .map(MatchResult::end)
                .orElse(0);
        int evidenceAt = forEvidence.map(MatchResult::end).orElse(text.length());
        boolean inOrder = descriptionAt <= evidenceAt;
        int first = Math.min(descriptionAt, evidenceAt);
        int second = Math.max(descriptionAt, evidenceAt);
        return Stream.of(
                        text.substring(0, first),
                        inOrder ? description : evidence,
                        text.substring(first, second),
                        inOrder ? evidence : description,
                        text.substring(second))
                .map(String::strip)
                .filter(not(String::isEmpty))
                .collect(joining("\n\n"));
    }
}

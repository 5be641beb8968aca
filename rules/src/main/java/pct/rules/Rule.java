package pct.rules;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import pct.rules.yaml.YamlNode;

/**
 * A pattern with a name. Matching ignores ASCII case.
 *
 * @param example text that the pattern finds; a rule whose example does not match is refused
 */
public record Rule(String id, Pattern pattern, Optional<String> example) {
    private static final List<String> KEYS = List.of("id", "words", "pattern", "example");

    public boolean isFoundIn(CharSequence text) {
        return pattern.matcher(text).find();
    }

    static Rule read(Section section, YamlNode node) {
        String id = node.withKeys(KEYS).get("id").text();
        List<String> words = node.get("words").texts();
        if (words.isEmpty() == node.get("pattern").isAbsent()) {
            throw node.problem("rule `" + id + "` needs either `words` or `pattern`");
        }
        Pattern pattern = words.isEmpty()
                ? compile(id, node.get("pattern"))
                : compile(words.stream().map(Rule::wholeWord).collect(joining("|")));
        section.group().ifPresent(group -> {
            if (!pattern.pattern().contains("(?<" + group + ">")) {
                throw node.problem("rule `%s` needs a pattern with a (?<%s>…) group".formatted(id, group));
            }
        });
        Rule rule = new Rule(id, pattern, node.get("example").optional(YamlNode::text));
        if (!rule.example
                .map(text -> rule.isFoundIn(text) || rule.isFoundIn(Folding.fold(text)))
                .orElse(true)) {
            throw node.get("example").problem("rule `" + id + "` does not match its own example. Correct one of them");
        }
        return rule;
    }

    static Pattern compile(String id, YamlNode pattern) {
        try {
            return compile(pattern.text());
        } catch (PatternSyntaxException e) {
            throw pattern.problem("rule `%s` has a bad regular expression (%s). Correct it, or list `words` instead"
                    .formatted(id, e.getDescription()));
        }
    }

    // Java 17's \b counts Chinese characters as letters and later versions do not; rules mean the ASCII boundary.
    private static Pattern compile(String regex) {
        String boundary = Matcher.quoteReplacement("(?:(?<=\\w)(?!\\w)|(?<!\\w)(?=\\w))");
        return Pattern.compile(regex.replaceAll("(?<!\\\\)\\\\b", boundary), Pattern.CASE_INSENSITIVE);
    }

    /** Keeps {@code fix} out of {@code prefix}. Chinese has no word edges, so its words match anywhere. */
    private static String wholeWord(String word) {
        String folded = Folding.fold(word);
        return (folded.matches("(?s)\\w.*") ? "(?<!\\w)" : "")
                + Pattern.quote(folded)
                + (folded.matches("(?s).*\\w") ? "(?!\\w)" : "");
    }
}

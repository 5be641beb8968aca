package pct.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.rules.error.PctException;
import pct.rules.text.Folding;
import pct.rules.text.WordList;
import pct.rules.yaml.YamlNode;

/** A list of words or a regular expression, with an id. */
public final class Rule {
    private static final List<String> KEYS = List.of("id", "words", "pattern", "example");
    private static final Pattern BOUNDARY = Pattern.compile("(?<!\\\\)\\\\b");

    private final Section section;
    private final String id;
    private final YamlNode source;
    private final List<String> words;
    private final WordList wordList;
    private final @Nullable Pattern pattern;
    private final Optional<String> group;

    Rule(Section section, YamlNode source) {
        this.section = section;
        this.source = source;
        id = source.withKeys(KEYS).get("id").text();
        words = source.get("words").texts();
        if (words.isEmpty() == source.get("pattern").isAbsent()) {
            throw source.problem("rules.needsWordsOrPattern", id);
        }
        if (section.holdsNames() && words.isEmpty()) {
            throw source.problem("rules.needsWords", id);
        }
        wordList = new WordList(
                section.holdsNouns() ? words.stream().flatMap(Rule::withPlural).toList() : words);
        pattern = words.isEmpty() ? compile(id, source.get("pattern")) : null;
        if (section.group()
                .filter(group -> !regex().orElse("").contains("(?<" + group + ">"))
                .isPresent()) {
            throw source.problem("rules.needsGroup", id, section.group().orElseThrow());
        }
        group = section.group()
                .or(() -> regex().filter(text -> text.contains("(?<part>")).map(text -> "part"));
    }

    public Section section() {
        return section;
    }

    public String id() {
        return id;
    }

    /** Empty for a pattern. */
    public List<String> words() {
        return words;
    }

    /** The pattern as it was written. */
    public Optional<String> regex() {
        return source.get("pattern").optional(YamlNode::text);
    }

    /** A sample text that the rule must match. */
    public Optional<String> example() {
        return source.get("example").optional(YamlNode::text);
    }

    public boolean matchesItsExample() {
        return example()
                .map(text -> find(text, 0).or(() -> find(Folding.fold(text), 0)).isPresent())
                .orElse(true);
    }

    /** Its first match at or after a position. */
    public Optional<Hit> find(String text, int from) {
        if (pattern != null) {
            return match(pattern, text, from, Matcher::find);
        }
        for (int at = from; at < text.length(); at++) {
            int end = wordList.endOfWordAt(text, at);
            if (end >= 0) {
                return Optional.of(new Hit(this, at, end, at, end));
            }
        }
        return Optional.empty();
    }

    /** Its match that starts exactly here. */
    public Optional<Hit> at(String text, int start) {
        if (start > text.length()) {
            return Optional.empty();
        }
        if (pattern != null) {
            return match(pattern, text, start, Matcher::lookingAt);
        }
        int end = wordList.endOfWordAt(text, start);
        return end < 0 ? Optional.empty() : Optional.of(new Hit(this, start, end, start, end));
    }

    PctException problem(String key, Object... values) {
        return source.problem(key, values);
    }

    private Optional<Hit> match(Pattern compiled, String text, int from, Predicate<Matcher> search) {
        Matcher match = compiled.matcher(text)
                .region(from, text.length())
                .useTransparentBounds(true)
                .useAnchoringBounds(false);
        try {
            if (!search.test(match)) {
                return Optional.empty();
            }
        } catch (StackOverflowError e) {
            throw problem("rules.tooManyRepeats", id).causedBy(e);
        }
        int groupStart = group.map(match::start).orElse(match.start());
        int groupEnd = group.map(match::end).orElse(match.end());
        return groupStart < 0
                ? Optional.empty()
                : Optional.of(new Hit(this, match.start(), match.end(), groupStart, groupEnd));
    }

    static Pattern compile(String id, YamlNode pattern) {
        // Java 17's \b counts Chinese characters as letters and later versions do not; rules mean the ASCII boundary.
        String regex = BOUNDARY.matcher(pattern.text())
                .replaceAll(Matcher.quoteReplacement("(?:(?<=\\w)(?!\\w)|(?<!\\w)(?=\\w))"));
        try {
            return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
        } catch (PatternSyntaxException e) {
            throw pattern.problem("rules.badPattern", id, e.getDescription()).causedBy(e);
        }
    }

    private static Stream<String> withPlural(String noun) {
        if (!WordList.isLatin(noun.charAt(noun.length() - 1))) {
            return Stream.of(noun);
        }
        return Stream.of(
                noun, noun + "s", noun.endsWith("y") ? noun.substring(0, noun.length() - 1) + "ies" : noun + "es");
    }
}

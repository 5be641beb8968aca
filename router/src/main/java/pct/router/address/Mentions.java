package pct.router.address;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.router.text.Text;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.text.Folding;
import pct.rules.text.WordList;

/** Reads the names that may start at a position of one message. */
final class Mentions {
    private static final int MAX_NAMES = 50;
    private static final int MAX_NAME_CHARS = 40;
    private static final String OPENING = "`\"'“「『《[【*";
    private static final String CLOSING = "`\"'”」』》]】*";
    private static final Pattern LATIN_NAME = Pattern.compile("[\\w./-]{0,63}[\\w/]|\\.{1,2}(?= )");

    private final Rules rules;
    private final ProjectNames known;
    private final Text message;
    private final String text;

    private record Name(String typed, int end, boolean known, Optional<Hit> noun) {}

    Mentions(Rules rules, ProjectNames known, Text message) {
        this.rules = rules;
        this.known = known;
        this.message = message;
        this.text = message.folded();
    }

    /** Every reading, the longest first: in {@code in api, docs need work} the shorter one is right. */
    List<Mention> at(int start) {
        List<Mention> readings = new ArrayList<>();
        List<Name> names = new ArrayList<>();
        Optional<Name> next = name(start);
        while (next.isPresent() && names.size() < MAX_NAMES) {
            Name name = next.get();
            names.add(name);
            readings.add(
                    0,
                    new Mention(
                            names.stream().map(Name::typed).toList(),
                            name.end(),
                            names.stream().allMatch(Name::known),
                            name.noun().isPresent()
                                    || (name.known() && names.get(0).noun().isPresent()),
                            names.stream()
                                    .flatMap(each -> each.noun().stream())
                                    .map(Hit::id)
                                    .distinct()
                                    .toList()));
            // A comma joins known names only, and after "the api repo" it ends the address.
            next = rules.at(Section.NAME_SEPARATORS, text, name.end())
                    .filter(separator ->
                            (name.known() && name.noun().isEmpty()) || !text.startsWith(",", skipSpaces(name.end())))
                    .flatMap(separator -> name(separator.end()));
        }
        // Only the last name can be a word of the instruction, and trying each length would be slow.
        return readings.size() <= 3
                ? readings
                : List.of(readings.get(0), readings.get(1), readings.get(readings.size() - 1));
    }

    /** A known name with its noun, else an unknown one with its noun, which may be longer: 商城后台项目 is not 商城. */
    private Optional<Name> name(int from) {
        int first = skipSpaces(from);
        int start = knownAt(first).isPresent()
                ? first
                : skipSpaces(
                        rules.at(Section.DETERMINERS, text, first).map(Hit::end).orElse(first));
        Optional<Name> plain = knownAt(start);
        return plain.filter(name -> name.noun().isPresent())
                .or(() -> afterItsNoun(start))
                .or(() -> unknownWithNoun(start))
                .or(() -> plain)
                .or(() -> unknownWord(start));
    }

    private Optional<Name> knownAt(int from) {
        int start = skip(from, OPENING);
        int end = known.endOfNameAt(text, start);
        end = end < 0 ? known.endOfTypoAt(message, text, start) : end;
        return end < 0 ? Optional.empty() : nameOf(from, start, end, true);
    }

    /** {@code project api}, {@code 项目 api}. */
    private Optional<Name> afterItsNoun(int start) {
        return rules.at(Section.PROJECT_NOUNS, text, start)
                .flatMap(noun -> knownAt(skip(noun.end(), ": "))
                        .map(name -> new Name(name.typed(), name.end(), true, Optional.of(noun))));
    }

    private Optional<Name> unknownWithNoun(int from) {
        int start = skip(from, OPENING);
        int spaces = 0;
        for (int end = start + 1; end < Math.min(text.length(), start + MAX_NAME_CHARS); end++) {
            char last = text.charAt(end - 1);
            spaces += last == ' ' ? 1 : 0;
            if (spaces > 1
                    || text.charAt(start) == '-'
                    || !(Character.isLetterOrDigit(last) || "_.-/ ".indexOf(last) >= 0)) {
                break;
            }
            if (last != ' ' && !WordList.isInsideWord(text, end)) {
                Optional<Name> name =
                        nameOf(from, start, end, false).filter(it -> it.noun().isPresent());
                if (name.isPresent()) {
                    return name.filter(it ->
                            rules.at(Section.PROJECT_COMPOUNDS, text, it.end()).isEmpty()
                                    && (couldBeName(Folding.fold(it.typed())) || isRecipient(from, it)));
                }
            }
        }
        return Optional.empty();
    }

    /** In 给搜索项目加个测试, a word that is also a verb is a name. In 给创建项目的按钮…, it is none. */
    private boolean isRecipient(int from, Name name) {
        return text.substring(Math.max(0, from - 2), from).matches("(?s).?给|给 ")
                && rules.at(text, skipSpaces(name.end()), Section.VERBS, Section.CODE_VERBS)
                        .isPresent()
                && !rules.finds(Section.NOT_NAMES, Folding.fold(name.typed()));
    }

    private Optional<Name> unknownWord(int start) {
        Matcher word = LATIN_NAME.matcher(text).region(start, text.length());
        return word.lookingAt() && couldBeName(word.group())
                ? nameOf(start, start, word.end(), false)
                : Optional.empty();
    }

    /** In {@code 增加项目列表} and {@code update project settings}, what precedes the noun is a verb. */
    private boolean couldBeName(String name) {
        boolean oneLatinWord = LATIN_NAME.matcher(name).matches();
        if (rules.all(name, Section.NOT_NAMES).stream()
                .anyMatch(hit -> !oneLatinWord || hit.length() == name.length())) {
            return false;
        }
        return rules
                .all(
                        name,
                        Section.VERBS,
                        Section.CODE_VERBS,
                        Section.REVIEW_VERBS,
                        Section.LOOKING,
                        Section.INQUIRY_VERBS)
                .stream()
                .noneMatch(verb -> oneLatinWord
                        ? verb.length() == name.length()
                        : verb.start() == 0 || verb.end() == name.length());
    }

    /** Quotes around a name must hold nothing else. */
    private Optional<Name> nameOf(int opening, int start, int end, boolean isKnown) {
        int closed = opening == start ? end : skip(end, CLOSING);
        if (closed - end != start - opening) {
            return Optional.empty();
        }
        Optional<Hit> noun = rules.at(Section.PROJECT_NOUNS, text, skipSpaces(closed));
        return Optional.of(
                new Name(message.slice(start, end).plain(), noun.map(Hit::end).orElse(closed), isKnown, noun));
    }

    private int skipSpaces(int from) {
        return skip(from, " ");
    }

    private int skip(int from, String characters) {
        int at = from;
        while (at < text.length() && at - from < MAX_NAME_CHARS && characters.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at;
    }
}

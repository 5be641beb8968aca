package pct.router.mood;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.Rules;
import pct.rules.Weights;

/**
 * The many weak signs of what a text is for, which {@link Weights} add up.
 *
 * @param words its words and pairs of words, with {@code ^} and {@code $} for a clause's ends. A Chinese character is a word
 * @param shape what the rules make of it, each with {@code #} before it
 */
public record Signs(Set<String> words, Set<String> shape) {
    private static final Pattern WORD = Pattern.compile("[a-z][a-z']*|[\\p{IsHan}?]|(\\d+)|([\uFFFC\uE000]+)");
    private static final int MAX_COUNT = 3;
    private static final int MAX_LENGTH_STEPS = 5;
    private static final int MAX_TOPIC_STEPS = 6;
    private static final double SIGNS_OF_A_SHORT_TEXT = 20;

    public static Signs of(List<Sense> clauses, Rules rules) {
        Signs signs = new Signs(new HashSet<>(), new HashSet<>(Set.of("#any")));
        Map<String, Integer> counts = new HashMap<>();
        List<String> said = new ArrayList<>();
        for (Sense clause : clauses) {
            signs.addWords(clause);
            clause.rule().ifPresent(rule -> signs.shape.add("#" + rule.id()));
            Purpose purpose = clause.purpose(rules);
            String name = purpose.name().toLowerCase(Locale.ROOT);
            counts.merge(name, 1, Integer::sum);
            if (clause.isPlainOrder()) {
                name = "plain " + name;
                counts.merge(name, 1, Integer::sum);
            }
            if (purpose != Purpose.TALK) {
                said.add(name);
            }
        }
        counts.forEach((name, count) -> signs.addSteps(name, Math.min(count, MAX_COUNT)));
        int doublings = Integer.SIZE - Integer.numberOfLeadingZeros(clauses.size());
        signs.addSteps("length", Math.min(doublings, MAX_LENGTH_STEPS));
        if (!said.isEmpty()) {
            signs.shape.addAll(List.of("#first " + said.get(0), "#last " + said.get(said.size() - 1)));
        }
        return signs;
    }

    /** With what the text is about. */
    public static Signs of(List<Sense> clauses, Topic topic, Rules rules) {
        Signs signs = of(clauses, rules);
        signs.addSteps(
                topic.weight() > 0 ? "software" : "everyday", Math.min(Math.abs(topic.weight()), MAX_TOPIC_STEPS));
        topic.rules().forEach(rule -> signs.shape.add("#about " + rule));
        return signs;
    }

    public Signs with(String finding) {
        return new Signs(
                words, Stream.concat(shape.stream(), Stream.of("#" + finding)).collect(toSet()));
    }

    /** How much each word counts: less in a long text, which has some of every kind. */
    public double shareOfAWord() {
        return 1 / Math.sqrt(1 + (words.size() + shape.size()) / SIGNS_OF_A_SHORT_TEXT);
    }

    public double logOdds(Weights weights) {
        return shape.stream().mapToDouble(weights::of).sum()
                + shareOfAWord() * words.stream().mapToDouble(weights::of).sum();
    }

    private void addWords(Sense clause) {
        String previous = "^";
        for (Matcher found = WORD.matcher(clause.whole().speech()); found.find(); ) {
            String word = wordOf(found);
            words.add(word);
            words.add(previous + " " + word);
            previous = word;
        }
        words.add(previous + " $");
        Matcher opening = WORD.matcher(clause.affirmed().speech());
        if (opening.find()) {
            words.add("^^ " + wordOf(opening));
        }
    }

    /** All numbers are one word, and so are all quotations and pastes. */
    private static String wordOf(Matcher found) {
        return found.start(1) >= 0
                ? "0"
                : found.start(2) >= 0 ? "\"" : found.group().replace("'", "");
    }

    private void addSteps(String name, int count) {
        for (int step = 1; step <= count; step++) {
            shape.add("#" + name + " " + step);
        }
    }
}

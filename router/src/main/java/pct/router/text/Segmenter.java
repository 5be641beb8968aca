package pct.router.text;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.text.WordList;

/** Cuts one of a text's views into clauses, at punctuation and at the rules' conjunctions. */
public record Segmenter(Rules rules) {
    private record Break(Joint joint, int end) {}

    public List<Clause> clauses(String view) {
        Map<Integer, Break> conjunctions = new HashMap<>();
        rules.all(view, Section.AND, Section.THEN)
                .forEach(hit -> conjunctions.put(
                        hit.start(), new Break(hit.isIn(Section.AND) ? Joint.AND : Joint.THEN, hit.end())));

        Set<Integer> unfinished =
                rules.all(view, Section.UNFINISHED).stream().map(Hit::end).collect(toSet());
        List<Clause> clauses = new ArrayList<>();
        Joint joint = Joint.SEGMENT;
        int cut = 0;
        int start = 0;
        for (int at = 0; at <= view.length(); at++) {
            int here = at;
            Optional<Break> found = punctuation(view, at)
                    .filter(mark -> mark != Joint.PAUSE || !unfinished.contains(here))
                    .map(mark -> new Break(mark, here + 1))
                    .or(() -> Optional.ofNullable(conjunctions.get(here)));
            if (found.isEmpty() || at < start) {
                continue;
            }
            int end = view.startsWith("?", at) ? at + 1 : at;
            while (start < at && view.charAt(start) == ' ') {
                start++;
            }
            if (start < at) {
                clauses.add(new Clause(joint, cut, start, end));
                joint = found.get().joint();
                cut = joint == Joint.SENTENCE ? found.get().end() : at;
            } else {
                joint = Collections.max(List.of(joint, found.get().joint()));
            }
            start = found.get().end();
        }
        return clauses;
    }

    private static Optional<Joint> punctuation(String view, int at) {
        char before = at == 0 ? '\n' : view.charAt(at - 1);
        char after = at + 1 < view.length() ? view.charAt(at + 1) : '\n';
        return Optional.ofNullable(
                switch (at == view.length() ? '\n' : view.charAt(at)) {
                    case '\n', ';' -> Joint.SEGMENT;
                    case '。', '!' -> Joint.SENTENCE;
                    case '?' -> WordList.isLatin(after) && WordList.isLatin(before) ? null : Joint.SENTENCE;
                    case '.' ->
                        (after == ' ' || after == '\n' || after == '.' || Character.isIdeographic(after))
                                        && !isItemNumber(view, at)
                                ? Joint.SENTENCE
                                : null;
                    case ',', '(', ')', '【', '】', '—' -> Joint.COMMA;
                    case ':' -> WordList.isLatin(after) && WordList.isLatin(before) ? null : Joint.COMMA;
                    case '-', '–' -> before == ' ' && after == ' ' ? Joint.COMMA : null;
                    case ' ' -> Character.isIdeographic(before) && Character.isIdeographic(after) ? Joint.PAUSE : null;
                    default -> null;
                });
    }

    /** The dot in {@code 2. fix it}, at the start of a segment. */
    private static boolean isItemNumber(String view, int dot) {
        int at = dot;
        while (at > 0 && dot - at < 8 && (Character.isDigit(view.charAt(at - 1)) || view.charAt(at - 1) == ' ')) {
            at--;
        }
        return at < dot && (at == 0 || "\n;".indexOf(view.charAt(at - 1)) >= 0);
    }
}

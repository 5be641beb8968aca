package pct.checks.review;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import pct.rules.Rules;
import pct.rules.Section;

/**
 * Tells which test of the changed files has become which, through moves, new names and merges into a table.
 *
 * @param kept each test that was there, with what it is now
 */
record TestPairs(List<Pair> kept, List<WrittenTest> removed, List<WrittenTest> added) {
    record Pair(WrittenTest before, WrittenTest after) {}

    /** The surest first. */
    private static final List<BiPredicate<WrittenTest, WrittenTest>> LIKENESSES = List.of(
            (old, now) -> old.name().equals(now.name()) && old.body().equals(now.body()),
            (old, now) -> old.name().equals(now.name()) && old.file().equals(now.file()),
            (old, now) -> old.name().equals(now.name()),
            (old, now) -> !old.written().isEmpty() && old.written().equals(now.written()),
            (old, now) -> old.literals().size() > 1 && old.literals().equals(now.literals()),
            (old, now) -> !old.subjects().isEmpty() && now.subjects().containsAll(old.subjects()) && now.isNamed(),
            (old, now) -> old.file().equals(now.file())
                    && old.isNamed()
                    && now.isNamed()
                    && overlap(old.subjects(), now.subjects()) > 0.5);

    static TestPairs of(List<Edit> edits, Rules rules) {
        List<WrittenTest> before = read(edits, Edit::textBefore, rules);
        List<WrittenTest> after = read(edits, Edit::textAfter, rules);
        List<Pair> kept = new ArrayList<>();
        for (BiPredicate<WrittenTest, WrittenTest> alike : LIKENESSES) {
            before.removeIf(old -> after.stream()

                    // A test that is renamed so that no runner finds it has become a helper, and is not kept.
                    .filter(now -> (now.isNamed() || !old.isNamed()) && alike.test(old, now))
                    .findFirst()
                    .map(now -> after.remove(now) && kept.add(new Pair(old, now)))
                    .orElse(false));
        }
        // Several tests may have become the rows of one, whose table can stand anywhere in its file.
        Map<String, String> texts =
                edits.stream().collect(toMap(Edit::file, edit -> rules.erase(Section.COMMENTS, edit.textAfter())));
        List<WrittenTest> rewritten = Stream.concat(
                        after.stream(),
                        kept.stream()
                                .filter(pair -> !pair.before()
                                        .body()
                                        .equals(pair.after().body()))
                                .map(Pair::after))
                .toList();
        before.removeIf(old -> rewritten.stream()
                .filter(now -> (now.isNamed() || !old.isNamed())
                        && !old.literals().isEmpty()
                        && !Collections.disjoint(old.subjects(), now.subjects())
                        && old.literals().stream().allMatch(requireNonNull(texts.get(now.file()))::contains))
                .findFirst()
                .map(now -> kept.add(new Pair(old, now)))
                .orElse(false));
        return new TestPairs(kept, before, after);
    }

    /** The share of the larger set that the two have in common. */
    static double overlap(Set<String> one, Set<String> other) {
        return (double) one.stream().filter(other::contains).count() / Math.max(1, Math.max(one.size(), other.size()));
    }

    private static List<WrittenTest> read(List<Edit> edits, Function<Edit, String> version, Rules rules) {
        return edits.stream()
                .filter(
                        edit -> edit.file()
                                .matches(
                                        ".*\\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|groovy|scala|rb|php|cs|swift|c|cc|cpp|exs?|dart|lua|sh|bash|bats)"))
                .flatMap(edit -> WrittenTest.in(edit.file(), version.apply(edit), rules).stream())
                .collect(toCollection(ArrayList::new));
    }
}

package pct.router;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.router.text.Text;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;

/** Reads from one task's orders which branch its work is for. */
final class BranchReader {
    private final Rules rules;
    private final Set<String> fired;
    private boolean isNew;
    private Optional<String> name = Optional.empty();
    private Optional<String> from = Optional.empty();

    BranchReader(Rules rules, Set<String> fired) {
        this.rules = rules;
        this.fired = fired;
    }

    /** Returns the clause's words without those about the branch. {@code isPush} says that a name is the push's. */
    String read(Text clause, boolean isPush) {
        String words = clause.speech();
        Optional<Hit> creation = rules.find(Section.NEW_BRANCH, words);
        Optional<Hit> named = rules.find(Section.BRANCH_NAMES, words).filter(hit -> !isPush || creation.isPresent());
        Optional<Hit> base = rules.find(Section.BRANCH_BASES, words).filter(hit -> creation.isPresent());
        isNew |= creation.isPresent();
        name = name.or(() -> named.flatMap(hit -> nameIn(clause, hit)));
        from = from.or(() -> base.flatMap(hit -> nameIn(clause, hit)));
        StringBuilder rest = new StringBuilder(words);
        Stream.of(creation, named, base).flatMap(Optional::stream).forEach(hit -> {
            fired.add(hit.id());
            rest.replace(hit.start(), hit.end(), " ".repeat(hit.length()));
        });
        return rest.toString().strip();
    }

    boolean isNew() {
        return isNew;
    }

    Optional<BranchOrder> order() {
        return isNew || name.isPresent() ? Optional.of(new BranchOrder(isNew, name, from)) : Optional.empty();
    }

    /** As it was typed, without quotes. */
    static String typedIn(Text clause, Hit hit) {
        return clause.slice(hit.groupStart(), hit.groupEnd()).plain().replaceAll("[`\"'“”「」]", "");
    }

    private static Optional<String> nameIn(Text clause, Hit hit) {
        return Optional.of(typedIn(clause, hit)).filter(typed -> typed.matches("(?U)\\w[\\w./-]*"));
    }
}

package pct.router;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pct.router.mood.Mood;
import pct.router.mood.Passage;
import pct.router.mood.Purpose;
import pct.router.mood.Sense;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;

/** Reads what one task's clauses ask for: its kind and its wishes. */
final class IntentReader {
    private static final List<Map.Entry<Section, Wish>> ORDERS = List.of(
            Map.entry(Section.EDIT_TESTS, Wish.EDIT_TESTS),
            Map.entry(Section.REWRITE_TESTS, Wish.REWRITE_TESTS),
            Map.entry(Section.ADD_TESTS, Wish.ADD_TESTS),
            Map.entry(Section.CONFLICTS, Wish.RESOLVE_CONFLICTS),
            Map.entry(Section.REMOVALS, Wish.REMOVE_CODE));

    private final Rules rules;
    private final Set<String> fired;
    private final GitWishes git;
    private final KindReader kinds;
    private final List<Sense> clauses;
    /** The clauses that ask for a change, without those that only tell of a problem. */
    private final List<String> work = new ArrayList<>();

    private IntentReader(List<Passage> passages, Rules rules, List<String> earlierRules) {
        this.rules = rules;
        this.fired = new LinkedHashSet<>(earlierRules);
        this.git = new GitWishes(rules, fired);
        this.clauses =
                passages.stream().flatMap(passage -> passage.clauses().stream()).toList();
        this.kinds = new KindReader(rules, fired, clauses);
    }

    /** {@code earlierRules} are those that found its project and agent. */
    static Intent read(List<Passage> passages, Rules rules, List<String> earlierRules) {
        return new IntentReader(passages, rules, earlierRules).intent(passages);
    }

    private Intent intent(List<Passage> passages) {
        String speech = passages.stream()
                .filter(passage -> !passage.clauses().isEmpty())
                .map(passage -> passage.text().speech())
                .collect(joining("\n"));
        passages.forEach(this::read);

        Set<Wish> wishes = EnumSet.noneOf(Wish.class);
        if (clauses.stream()
                .limit(2)
                .anyMatch(clause -> fires(Section.CONTINUE, clause.affirmed().speech()))) {
            wishes.add(Wish.CONTINUE);
        }
        if (kinds.forbidsWriting(speech)) {
            wishes.add(Wish.NO_WRITING);
        }
        TaskKind kind = wishes.contains(Wish.NO_WRITING) ? TaskKind.READ_ONLY : kinds.kind(speech);
        if (kind == TaskKind.READ_ONLY) {
            return Intent.of(kind, wishes, fired);
        }
        if (fires(Section.REPAIRS, speech)) {
            wishes.add(Wish.REPAIR);
            if (work.stream().allMatch(words -> rules.finds(words, Section.REPAIRS, Section.FIXES))) {
                wishes.add(Wish.ONLY_REPAIR);
            }
            if (rules.finds(Section.FLAKINESS, speech)) {
                wishes.add(Wish.FIX_FLAKINESS);
            }
        }
        if (work.stream().anyMatch(words -> rules.finds(Section.FIXES, words))) {
            wishes.add(Wish.FIX);
        }
        if (rules.finds(Section.PROSE, speech)) {
            wishes.add(Wish.WRITE_PROSE);
        }
        wishes.addAll(git.granted());
        if (wishes.contains(Wish.GIT_WRITE) && anyOrderFires(Section.COMMIT_ALL)) {
            wishes.add(Wish.COMMIT_ALL);
        }
        ORDERS.stream().filter(order -> anyOrderFires(order.getKey())).forEach(order -> wishes.add(order.getValue()));
        // Work reaches a branch only as a commit.
        boolean newBranch =
                kind.mayEdit() && git.branch(kind).filter(BranchOrder::isNew).isPresent();
        if ((newBranch || (kind.mayEdit() && wishes.contains(Wish.PULL_REQUEST))) && !wishes.contains(Wish.NO_COMMIT)) {
            wishes.add(Wish.COMMIT);
        }
        return new Intent(
                kind,
                Set.copyOf(wishes),
                git.pushTo(),
                git.pushRemote(),
                git.branch(kind),
                git.mergeSource(),
                git.base(),
                git.misspelling(),
                List.copyOf(fired));
    }

    private void read(Passage passage) {
        BitSet told = new BitSet();
        rules.all(passage.text().speech(), Section.TOLD_STEPS).forEach(hit -> told.set(hit.start(), hit.end()));
        passage.clauses().forEach(clause -> {
            int end = clause.whole().endIn(passage.text());
            GitWishes.Told part =
                    told.get(Math.max(0, end - clause.affirmed().length())) ? GitWishes.Told.ALL : GitWishes.Told.END;
            read(clause, told.get(Math.max(0, end - 1)) ? part : GitWishes.Told.NOTHING);
        });
    }

    private void read(Sense clause, GitWishes.Told told) {
        String words = clause.affirmed().speech();
        if (clause.is(Mood.REQUEST) || clause.is(Mood.QUESTION)) {
            clause.rule().map(Hit::id).ifPresent(fired::add);
        }
        if (git.read(clause, told)) {
            kinds.addGitWork();
        } else if (clause.is(Mood.REQUEST)
                && isFiller(rules.erase(Section.CHECK_ONLY, words))
                && fires(Section.CHECK_ONLY, words)) {
            kinds.addCheck();
        } else if (clause.whole().holdsPaste()
                || clause.is(Mood.QUESTION)
                || clause.denied().length() > 0
                || (!isFiller(words) && !rules.finds(Section.GIT_DETAILS, words))) {
            kinds.add(clause);
            if (clause.asksForChange()
                    || (work.isEmpty()
                            && clause.is(Mood.UNMARKED)
                            && clause.purpose(rules) == Purpose.UNCLEAR
                            && !isFiller(words))) {
                work.add(words);
            }
        }
    }

    private boolean anyOrderFires(Section section) {
        return clauses.stream()
                .anyMatch(clause -> clause.is(Mood.REQUEST)
                        && fires(section, clause.affirmed().speech()));
    }

    private boolean isFiller(String words) {
        return isFiller(rules, words);
    }

    static boolean isFiller(Rules rules, String words) {
        return rules.erase(Section.FILLERS, words)
                .codePoints()
                .noneMatch(character -> Character.isLetterOrDigit(character) || character == '\uFFFC');
    }

    private boolean fires(Section section, String words) {
        return fires(rules, fired, section, words);
    }

    /** Whether a section finds something, whose id is then added to {@code fired}. */
    static boolean fires(Rules rules, Set<String> fired, Section section, String words) {
        Optional<Hit> hit = rules.find(section, words);
        hit.map(Hit::id).ifPresent(fired::add);
        return hit.isPresent();
    }
}

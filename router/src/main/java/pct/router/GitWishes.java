package pct.router;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import pct.router.mood.Mood;
import pct.router.mood.Sense;
import pct.router.mood.Verbs;
import pct.router.text.Joint;
import pct.router.text.Text;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.text.Folding;

/** The git work that one task's clauses ask for. Whatever any of them forbids is not granted, and neither is a mere mention. */
final class GitWishes {
    private final Rules rules;
    private final Set<String> fired;
    private final Set<Wish> asked = EnumSet.noneOf(Wish.class);
    private final Set<Wish> forbidden = EnumSet.noneOf(Wish.class);
    private Optional<String> pushTo = Optional.empty();
    /** Inside "a hook that blocks rebase and push to main", a push is no order. */
    private boolean describing;

    private boolean afterForbidding;

    GitWishes(Rules rules, Set<String> fired) {
        this.rules = rules;
        this.fired = fired;
    }

    /** Returns whether the clause asks for git work. */
    boolean read(Sense clause) {
        String words = clause.affirmed().speech();
        boolean sameSentence = !clause.joint().startsSentence() && clause.joint() != Joint.THEN;
        // "Don't commit, push or force push" forbids all three.
        boolean listed = afterForbidding
                && sameSentence
                && (clause.joint() == Joint.AND
                        || rules.find(Section.ALTERNATIVES, words).isPresent());
        afterForbidding = forbid(listed ? words : clause.denied().speech());
        boolean order = clause.is(Mood.REQUEST) && !listed;

        boolean commit = order && grant(Wish.COMMIT, Section.COMMIT, words);
        describing &= sameSentence && !(commit && clause.joint() == Joint.COMMA);
        boolean push = order && !describing && grant(Wish.PUSH, Section.PUSH, words);
        if (push) {
            grant(Wish.FORCE_PUSH, Section.FORCE_PUSH, words);
            readBranch(clause.affirmed());
        }
        describing |= rules.find(Section.DESCRIBING, words).isPresent()
                || (clause.is(Mood.NEGATED)
                        && rules.find(Section.DESCRIBING, clause.denied().speech())
                                .isPresent());
        return (order && grant(Wish.GIT_WRITE, Section.OTHER_GIT, words)) || commit || push;
    }

    Set<Wish> granted() {
        Set<Wish> granted = EnumSet.copyOf(asked);
        granted.removeAll(forbidden);
        if (!granted.contains(Wish.PUSH)) {
            granted.removeAll(Set.of(Wish.FORCE_PUSH, Wish.PUSH_MAIN));
        }
        if (!granted.isEmpty()) {
            granted.add(Wish.GIT_WRITE);
        }
        return granted;
    }

    Optional<String> pushTo() {
        Set<Wish> granted = granted();
        return pushTo.filter(
                branch -> granted.contains(Wish.PUSH) && (granted.contains(Wish.PUSH_MAIN) || !isMain(branch)));
    }

    /** "Don't push to main" forbids main, and not pushing. Returns whether the words forbid any git work. */
    private boolean forbid(String denied) {
        if (denied.isEmpty()) {
            return false;
        }
        String words = denied.substring(new Verbs(rules).afterLeadIns(denied, 0));
        boolean force = rules.find(Section.FORCE_PUSH, words).isPresent();
        boolean push = rules.find(Section.PUSH, words).isPresent();
        boolean main = rules.find(Section.MAIN_BRANCHES, words).isPresent();
        boolean commit = rules.find(Section.COMMIT, words).isPresent();
        if (force) {
            forbidden.add(Wish.FORCE_PUSH);
        }
        if (main) {
            forbidden.add(Wish.PUSH_MAIN);
        }
        if (push && !force && !main && rules.find(Section.PUSH_TO, words).isEmpty()) {
            forbidden.add(Wish.PUSH);
        }
        return force || push || commit;
    }

    private void readBranch(Text clause) {
        rules.find(Section.PUSH_TO, clause.speech()).ifPresent(hit -> {
            fired.add(hit.id());
            Text branch = clause.slice(hit.groupStart(), hit.groupEnd());
            // 主分支 is no branch's name: it stands for the default one.
            String name = branch.plain().replaceAll("[`\"'“”「」]", "");
            pushTo = Optional.of(name).filter(typed -> typed.matches("\\w[\\w./-]*"));
            if (isMain(name)) {
                asked.add(Wish.PUSH_MAIN);
            }
        });
    }

    private boolean isMain(String branch) {
        String folded = Folding.fold(branch);
        return rules.at(Section.MAIN_BRANCHES, folded, 0)
                .filter(hit -> hit.end() == folded.length())
                .isPresent();
    }

    private boolean grant(Wish wish, Section section, String words) {
        Optional<Hit> hit = rules.find(section, words);
        hit.ifPresent(found -> {
            fired.add(found.id());
            asked.add(wish);
        });
        return hit.isPresent();
    }
}

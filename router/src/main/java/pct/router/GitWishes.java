package pct.router;

import static java.util.function.Predicate.not;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import pct.router.mood.GitOrders;
import pct.router.mood.Mood;
import pct.router.mood.Sense;
import pct.router.mood.Verbs;
import pct.router.text.Joint;
import pct.router.text.Text;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.message.Language;
import pct.rules.text.Folding;

/**
 * The git work that one task's clauses ask for. Work that any clause forbids, or only mentions, is not granted. A force
 * push or a push to main also needs an imperative in a sentence with no ban or description.
 */
final class GitWishes {

    private final Rules rules;
    private final Set<String> fired;
    private final BranchReader branch;
    private final GitOrders orders;
    private final Set<Wish> asked = EnumSet.noneOf(Wish.class);
    private final Set<Wish> forbidden = EnumSet.noneOf(Wish.class);
    private final Set<Scope> scopes = EnumSet.noneOf(Scope.class);
    private final Set<String> forbiddenBranches = new HashSet<>();
    private Optional<String> pushTo = Optional.empty();
    private Optional<String> pushRemote = Optional.empty();
    private Optional<String> mergeSource = Optional.empty();
    private Optional<String> base = Optional.empty();
    private boolean draft;
    private Optional<String> mergedInto = Optional.empty();
    private final Set<String> misspelt = new LinkedHashSet<>();

    /** How much of a clause only tells of steps, and orders none. */
    enum Told {
        NOTHING,
        END,
        ALL
    }

    /** A context that earlier clauses started, and that may still apply to the next one. */
    private enum Scope {
        /** "Don't commit, push or force push." */
        GIT_BAN,
        /** "A hook that blocks rebase and push." */
        DESCRIPTION,
        /** "I'll commit, then push." */
        NARRATION,
        /** "Steps to reproduce:", up to the next full stop. */
        QUOTED_LIST,
        /** "Never do these:", to the end. */
        BANNED_LIST,
        /** Any ban or description in this sentence. */
        DOUBT
    }

    GitWishes(Rules rules, Set<String> fired) {
        this.rules = rules;
        this.fired = fired;
        this.branch = new BranchReader(rules, fired);
        this.orders = new GitOrders(rules);
    }

    /** Returns whether the clause asks for git work and nothing else. What is only told of can only forbid. */
    boolean read(Sense clause, Told told) {
        closeScopes(clause);
        String words = clause.affirmed().speech();
        boolean isFree = Collections.disjoint(
                scopes, Set.of(Scope.GIT_BAN, Scope.NARRATION, Scope.QUOTED_LIST, Scope.BANNED_LIST));
        boolean meant = isFree && told == Told.NOTHING;
        boolean order = meant && clause.is(Mood.REQUEST);
        boolean commit = order && grant(Wish.COMMIT, orders.commitIn(words));
        if (commit && clause.joint() == Joint.COMMA) {
            scopes.remove(Scope.DESCRIPTION);
        }
        boolean mayPush = order && !scopes.contains(Scope.DESCRIPTION);
        boolean tags = mayPush && grant(Wish.PUSH_TAGS, Section.PUSH_TAGS, words);
        boolean push = mayPush && !tags && grant(Wish.PUSH, orders.pushIn(words));
        if (push) {
            readPush(clause.affirmed());
        }
        // In "open a PR to add a script that can push", the order stands before what is told of.
        boolean opensWithRequest = told == Told.END
                && isFree
                && clause.is(Mood.REQUEST)
                && !scopes.contains(Scope.DESCRIPTION)
                && rules.at(Section.PULL_REQUEST, words, 0).isPresent()
                && rules.finds(Section.PULL_REQUEST_PURPOSES, words);
        boolean request = (mayPush || opensWithRequest) && grant(Wish.PULL_REQUEST, Section.PULL_REQUEST, words);

        if (request) {
            base = rules.find(Section.PULL_REQUEST_BASES, words)
                    .map(hit -> BranchReader.typedIn(clause.affirmed(), hit));
        }
        boolean asDraft = (meant || request)
                && asked.contains(Wish.PULL_REQUEST)
                && IntentReader.fires(rules, fired, Section.DRAFTS, words);
        draft |= asDraft;
        Optional<String> nearMiss = orders.nearMissIn(clause).filter(word -> meant);
        nearMiss.ifPresent(misspelt::add);
        // A bare phrase, such as "on a new branch", counts too: it only keeps the work out of the checkout.
        String rest =
                order || (meant && clause.is(Mood.UNMARKED)) ? branch.read(clause.affirmed(), push) : words.strip();
        boolean aboutBranch = !rest.equals(words.strip());
        boolean other = order && grant(Wish.GIT_WRITE, Section.OTHER_GIT, words);
        boolean history = other && rules.finds(Section.OTHER_GIT, rest) && !grant(Wish.PULL, Section.PULL, words);
        if (history) {
            asked.add(Wish.GIT_HISTORY);
            grant(Wish.REWRITE, Section.REWRITES, words);
            grant(Wish.TAG, Section.TAGS, words);
        }
        if (other) {
            readMergeSource(clause.affirmed());
        }
        if (!commit) {
            mergedInto = rules.find(Section.MERGES_INTO_MAIN, words)
                    .filter(hit -> other)
                    .map(hit -> hit.partOf(words));
        }
        openScopes(clause);
        boolean onlyBranch = history || IntentReader.isFiller(rules, rules.erase(Section.GIT_DETAILS, rest));
        return commit
                || tags
                || push
                || ((request || asDraft) && !rules.finds(Section.PULL_REQUEST_PURPOSES, words))
                || (aboutBranch ? onlyBranch : other);
    }

    /** A change for a pull request gets a branch of its own, unless one is named. */
    Optional<BranchOrder> branch(TaskKind kind) {
        return branch.order()
                .or(() -> kind.mayEdit() && granted().contains(Wish.PULL_REQUEST) && pushTo().isEmpty()
                        ? Optional.of(BranchOrder.UNNAMED)
                        : Optional.empty());
    }

    Optional<String> misspelling() {
        return Optional.of(String.join(", ", misspelt)).filter(not(String::isEmpty));
    }

    Optional<String> base() {
        return base.filter(any -> granted().contains(Wish.PULL_REQUEST));
    }

    Optional<String> mergeSource() {
        return mergeSource;
    }

    /** `git fetch` alone asks for no merge. */
    private void readMergeSource(Text clause) {
        String words = clause.speech();
        mergeSource = rules.find(Section.MERGE_SOURCES, words)
                .map(hit -> BranchReader.typedIn(clause, hit))
                .or(() -> Optional.of(Intent.UPSTREAM)
                        .filter(any -> rules.finds(Section.PULL, words) && !words.startsWith("git fetch")))
                .or(() -> mergeSource);
    }

    Set<Wish> granted() {
        Set<Wish> granted = EnumSet.copyOf(asked);
        if (asked.contains(Wish.PULL_REQUEST) && !forbidden.contains(Wish.PULL_REQUEST)) {
            granted.add(Wish.PUSH);
        }
        granted.removeAll(forbidden);
        if (branch.isNew()) {
            granted.add(Wish.GIT_WRITE);
        }
        if (!granted.contains(Wish.PUSH)
                || pushTo.map(Folding::fold).filter(forbiddenBranches::contains).isPresent()) {
            granted.removeAll(Wish.PUSHES);
        }
        if (!granted.isEmpty()) {
            granted.add(Wish.GIT_WRITE);
        }
        if (draft && granted.contains(Wish.PULL_REQUEST)) {
            granted.add(Wish.DRAFT);
        }
        if (forbidden.contains(Wish.PUSH) || forbidden.contains(Wish.PULL_REQUEST)) {
            granted.add(Wish.NO_PULL_REQUEST);
        }
        if (forbidden.contains(Wish.COMMIT)) {
            granted.add(Wish.NO_COMMIT);
        }
        if (!Collections.disjoint(forbidden, Wish.PUSHES) || !forbiddenBranches.isEmpty()) {
            granted.add(Wish.NO_PUSH);
        }
        return granted;
    }

    Optional<String> pushTo() {
        Set<Wish> granted = granted();
        return pushTo.filter(
                branch -> granted.contains(Wish.PUSH) && (granted.contains(Wish.PUSH_MAIN) || !isMain(branch)));
    }

    Optional<String> pushRemote() {
        return pushRemote.filter(remote -> granted().contains(Wish.PUSH));
    }

    private void closeScopes(Sense clause) {
        String words = clause.whole().speech();
        if (clause.joint() == Joint.SENTENCE) {
            scopes.remove(Scope.QUOTED_LIST);
        }
        if (clause.joint().startsSentence()
                || (clause.joint() != Joint.AND
                        && rules.at(Section.CONTRASTS, words, 0).isPresent())) {
            scopes.retainAll(Set.of(Scope.QUOTED_LIST, Scope.BANNED_LIST));
        } else if (clause.joint() == Joint.THEN) {
            scopes.removeAll(Set.of(Scope.GIT_BAN, Scope.DESCRIPTION, Scope.DOUBT));
        } else if (clause.joint() != Joint.AND) {
            scopes.remove(Scope.NARRATION);
            // Chinese lists what it forbids with 、, so after a comma comes something new.
            if (Language.of(words) == Language.CHINESE) {
                scopes.remove(Scope.GIT_BAN);
            }
        }
    }

    private void openScopes(Sense clause) {
        String words = clause.whole().speech();
        if (forbid(clause.denied().speech())) {
            scopes.add(Scope.GIT_BAN);
        }
        if (rules.finds(Section.DESCRIBING, words)) {
            scopes.addAll(Set.of(Scope.DESCRIPTION, Scope.DOUBT));
        }
        if (clause.is(Mood.NARRATION)
                && rules.at(Section.NARRATION, clause.affirmed().speech(), 0).isPresent()) {
            scopes.add(Scope.NARRATION);
        }
        // 提交推送我自己来 is cut in two, and its end is about both.
        if (clause.joint() == Joint.AND && words.matches("(?:推送?|push)都?我(?:自己)?来.*")) {
            asked.remove(Wish.COMMIT);
        }
        if (clause.is(Mood.NEGATED)) {
            scopes.add(Scope.DOUBT);
            if (rules.finds(Section.SECOND_THOUGHTS, words)) {
                asked.removeAll(Wish.PUSHES);
            }
        }
        if (clause.whole().isBefore(':') && (clause.is(Mood.NEGATED) || rules.finds(Section.LIST_HEADINGS, words))) {
            scopes.add(clause.is(Mood.NEGATED) ? Scope.BANNED_LIST : Scope.QUOTED_LIST);
        }
    }

    /** "Don't push to main" forbids main, and not pushing. Returns whether the words forbid any git work. */
    private boolean forbid(String denied) {
        if (denied.isEmpty()) {
            return false;
        }
        String words = rules.erase(Section.BAN_ENDINGS, denied.substring(new Verbs(rules).afterLeadIns(denied, 0)))
                .stripTrailing()
                .replaceFirst("^(?:(push)|(commit)t)ing\\b", "$1$2");
        boolean force = rules.finds(Section.FORCE_PUSH, words);
        boolean push = orders.pushWordsIn(words).isPresent();
        boolean main = rules.finds(Section.MAIN_BRANCHES, words);
        if (force) {
            forbidden.add(Wish.FORCE_PUSH);
        }
        if (main) {
            forbidden.add(Wish.PUSH_MAIN);
        }
        if (push && !force && !main && !rules.finds(Section.PUSH_TO, words)) {
            forbidden.add(Wish.PUSH);
        }
        // "No PR" has no verb.
        if (rules.finds(Section.PULL_REQUEST, words.replaceFirst("^(?=[pm]r|pull)", "open "))) {
            forbidden.add(Wish.PULL_REQUEST);
        }
        if (orders.commitWordsIn(words)
                .filter(hit -> hit.end() == words.length())
                .isPresent()) {
            forbidden.add(Wish.COMMIT);
        }
        rules.find(Section.PUSH_TO, words)
                .filter(hit -> push && !force)
                .ifPresent(hit -> forbiddenBranches.add(words.substring(hit.groupStart(), hit.groupEnd())));
        return force || push || rules.finds(words, Section.COMMIT, Section.OTHER_GIT);
    }

    private void readPush(Text clause) {
        boolean sure = !scopes.contains(Scope.DOUBT);
        if (sure) {
            grant(Wish.FORCE_PUSH, Section.FORCE_PUSH, clause.speech());
        }
        rules.find(Section.PUSH_REMOTE, clause.speech()).ifPresent(hit -> {
            fired.add(hit.id());
            pushRemote = Optional.of(clause.speech().substring(hit.groupStart(), hit.groupEnd()));
        });
        Optional<Hit> to = rules.find(Section.PUSH_TO, clause.speech());
        to.map(Hit::id).ifPresent(fired::add);
        to.map(hit -> BranchReader.typedIn(clause, hit)).or(() -> mergedInto).ifPresent(name -> {
            // 主分支 is not a branch name: it means the default branch.
            pushTo = Optional.of(name)
                    .filter(typed ->
                            typed.matches("\\w[\\w./-]*") || (typed.matches("(?U)\\w[\\w./-]*") && !isMain(typed)));
            if (sure && isMain(name)) {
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
        return grant(wish, rules.find(section, words));
    }

    private boolean grant(Wish wish, Optional<Hit> hit) {
        hit.ifPresent(found -> {
            fired.add(found.id());
            asked.add(wish);
        });
        return hit.isPresent();
    }
}

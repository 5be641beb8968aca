package pct.router;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import pct.rules.Weights;
import pct.rules.error.PctException;

/**
 * All that the executor needs to know about an instruction's words.
 *
 * @param pushTo the branch that a push names
 * @param pushRemote the remote, or its host, that a push names
 * @param mergeSource the branch to merge, to rebase on or to pull. {@link #UPSTREAM} for a pull that names none
 * @param base the branch that a pull request is to be merged into
 * @param misspelling a word that is nearly "commit" or "push", and gives no consent
 * @param rules the ids of the rules that fired
 */
public record Intent(
        TaskKind kind,
        Set<Wish> wishes,
        Optional<String> pushTo,
        Optional<String> pushRemote,
        Optional<BranchOrder> branch,
        Optional<String> mergeSource,
        Optional<String> base,
        Optional<String> misspelling,
        List<String> rules) {
    public static final String UPSTREAM = "@{upstream}";

    /** One that names no branch and no remote. */
    public static Intent of(TaskKind kind, Set<Wish> wishes, Set<String> rules) {
        return new Intent(
                kind,
                Set.copyOf(wishes),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.copyOf(rules));
    }

    public boolean asks(Wish wish) {
        return wishes.contains(wish);
    }

    public Intent with(Wish wish) {
        Set<Wish> more = EnumSet.of(wish);
        more.addAll(wishes);
        return new Intent(kind, Set.copyOf(more), pushTo, pushRemote, branch, mergeSource, base, misspelling, rules);
    }

    /**
     * The same, as if its words had asked for a pull request. A task that changes nothing stays as it is.
     *
     * @throws PctException if its words forbid one
     */
    public Intent withPullRequest(boolean draft) {
        if (!kind.mayEdit() && kind != TaskKind.GIT) {
            return this;
        }
        if (asks(Wish.NO_PULL_REQUEST) || asks(Wish.NO_COMMIT)) {
            throw PctException.badInput("route.pullRequestForbidden");
        }
        Set<Wish> more = EnumSet.of(Wish.GIT_WRITE, Wish.PUSH, Wish.PULL_REQUEST);
        more.addAll(wishes);
        if (kind.mayEdit()) {
            more.add(Wish.COMMIT);
        }
        if (draft) {
            more.add(Wish.DRAFT);
        }
        Optional<BranchOrder> own =
                branch.or(() -> Optional.of(BranchOrder.UNNAMED).filter(any -> kind.mayEdit() && pushTo.isEmpty()));
        return new Intent(kind, Set.copyOf(more), pushTo, pushRemote, own, mergeSource, base, misspelling, rules);
    }

    /** The same with only some of its wishes. */
    public Intent only(Predicate<Wish> kept) {
        return new Intent(
                kind,
                Set.copyOf(wishes.stream().filter(kept).toList()),
                pushTo,
                pushRemote,
                branch,
                mergeSource,
                base,
                misspelling,
                rules);
    }

    public Intent on(BranchOrder other, Optional<String> otherBase) {
        return new Intent(
                kind, wishes, pushTo, pushRemote, Optional.of(other), mergeSource, otherBase, misspelling, rules);
    }

    public Intent as(TaskKind other) {
        return new Intent(other, wishes, pushTo, pushRemote, branch, mergeSource, base, misspelling, rules);
    }

    /** Whether its words may send the work to another branch than the one that is checked out. */
    public boolean mayUseOtherBranch() {
        return kind.mayEdit() && (branch.isPresent() || (pushTo.isPresent() && !asks(Wish.PUSH_MAIN)));
    }

    /** The same, but open if only the weights made it a change. That is too little to lift a ban or to end a question. */
    Intent withoutGuess() {
        return kind == TaskKind.CHANGE && rules.contains(Weights.CHANGE.id()) ? as(TaskKind.OPEN) : this;
    }
}

package pct.workspace.checkpoint;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pct.rules.message.Message;
import pct.workspace.apply.CheckoutUpdate.GitUpdate;
import pct.workspace.apply.CheckoutUpdate.RefUpdate;
import pct.workspace.apply.ContentStore;
import pct.workspace.checkpoint.RepositoryState.Head;

/** Works out the state that a repository has once some steps are taken back, newest first. It changes nothing. */
final class RepositoryPlan {
    private final Repository repository;
    private final ContentStore contents;
    private final Indexes indexes;
    private final Findings findings;

    private final Map<String, String> checkedOutElsewhere;
    private final List<Path> packs = new ArrayList<>();
    private final RepositoryState now;
    private RepositoryState state;

    RepositoryPlan(Repository repository, ContentStore contents, Path scratch, Findings findings) {
        this.repository = repository;
        this.contents = contents;
        this.indexes = new Indexes(repository, contents, scratch);
        this.findings = findings;
        this.now = repository.read(contents);
        this.checkedOutElsewhere = repository.checkedOutElsewhere();
        this.state = now;
    }

    /** Makes sure that the repository will have the objects of a saved state. */
    void need(SavedRepository saved) {
        if (saved.isNeededBy(repository, contents)) {
            packs.add(saved.objects().resolve("pack"));
        }
    }

    /** Takes back a step that was made in the checkout. */
    void takeBack(RepositoryState before, RepositoryState after) {
        state = state.withStashes(Stashes.takeBack(state.stashes(), before.stashes(), after.stashes()));
        before.tagsDifferingFrom(after).forEach(name -> moveTag(name, before.tag(name), after.tag(name)));
        if (moveRefs(before, after)) {
            state = state.withIndex(indexes.takeBack(state.index(), before.index(), after.index()));
            if (state.operation().equals(after.operation())) {
                state = state.withOperation(before.operation());
            }
        }
    }

    /** Takes back a delivery, which went into the checkout or only to a branch. */
    void takeBack(GitUpdate update, boolean hasFiles) {
        RepositoryState after = state.withOperation(Map.of());
        RepositoryState before = after;

        boolean onItsBranch = update.refs().stream()
                .anyMatch(
                        ref -> ref.name().equals(Repository.HEADS + state.head().name()));
        boolean intoCheckout = !update.index().isEmpty() || (hasFiles && onItsBranch);
        for (RefUpdate ref : update.refs()) {
            if (ref.name().startsWith(Repository.TAGS)) {
                moveTag(ref.name().substring(Repository.TAGS.length()), ref.before(), ref.after());
                continue;
            }
            if (ref.name().equals("HEAD") && state.head().commit().equals(ref.before())) {
                continue;
            }
            Optional<String> branch = Optional.of(ref.name())
                    .filter(name -> name.startsWith(Repository.HEADS))
                    .map(name -> name.substring(Repository.HEADS.length()));
            if (branch.isPresent()) {
                before = before.withBranch(branch.get(), ref.before());
                after = after.withBranch(branch.get(), ref.after());
                if (checkedOutElsewhere.containsKey(branch.get())
                        && !state.tipOf(branch.get()).equals(ref.before())) {
                    findings.refuse(Message.of("undo.checkedOut", branch.get(), checkedOutElsewhere.get(branch.get())));
                }
            }
            if (branch.isEmpty() || (intoCheckout && !onItsBranch)) {
                before = before.withHead(new Head(branch, ref.before()));
                after = after.withHead(new Head(branch, ref.after()));
            } else if (!intoCheckout) {
                before = before.withHead(state.head());
                after = after.withHead(state.head());
            }
        }
        packs.add(update.packs());
        if (moveRefs(before, after)) {
            state = state.withIndex(indexes.edit(state.index(), update.index().reversed()));
        }
    }

    /** Goes to a state, whatever has happened since. Newer branches, tags and stashes stay. */
    void returnTo(RepositoryState target, boolean onlyMissingBranches) {
        target.branches().forEach((name, commit) -> {
            if (!checkedOutElsewhere.containsKey(name)
                    && (!onlyMissingBranches || state.tipOf(name).isEmpty())) {
                state = state.withBranch(name, Optional.of(commit));
            }
        });
        target.tags().forEach((name, id) -> state = state.withTag(name, Optional.of(id)));
        target.head().branch().ifPresent(name -> {
            if (checkedOutElsewhere.containsKey(name)) {
                findings.refuse(Message.of("undo.checkedOut", name, checkedOutElsewhere.get(name)));
            }
            state = state.withBranch(name, target.head().commit());
        });
        state = state.withHead(target.head())
                .withStashes(Stashes.takeBack(state.stashes(), target.stashes(), List.of()))
                .withIndex(target.index())
                .withOperation(target.operation());
    }

    /** What carries the plan out; absent if it changes nothing. */
    Optional<RepositoryWriter> writer() {
        RepositoryState target = indexes.same(now.index(), state.index()) ? state.withIndex(now.index()) : state;
        return target.equals(now) ? Optional.empty() : Optional.of(new RepositoryWriter(indexes, now, target, packs));
    }

    /** Moves HEAD and the branches. Returns false if HEAD has gone on since, so that it and the index must stay. */
    private boolean moveRefs(RepositoryState before, RepositoryState after) {
        boolean movesHead = !before.head().equals(after.head());
        boolean follows = !movesHead || canMoveHead(before, after);
        for (String name : before.branchesDifferingFrom(after)) {
            Optional<String> tip = state.tipOf(name);
            boolean isCheckedOut = state.head().branch().equals(Optional.of(name));
            if (tip.equals(before.tipOf(name))
                    || (tip.isEmpty() && after.tipOf(name).isPresent())) {
                continue;
            }
            if (checkedOutElsewhere.containsKey(name)) {
                findings.leave(Message.of("undo.otherWorkTree", name, checkedOutElsewhere.get(name)));
            } else if (isCheckedOut && !movesHead) {
                findings.refuse(Message.of("undo.checkedOut", name, repository.workTree()));
            } else if (!tip.equals(after.tipOf(name)) || (isCheckedOut && !follows)) {
                findings.movedOn(Message.of("undo.laterCommits", name));
                findings.leave(before.tipOf(name)
                        .map(commit -> Message.of("undo.branchStaysWasAt", name, commit))
                        .orElse(Message.of("undo.branchStays", name)));
            } else {
                state = state.withBranch(name, before.tipOf(name));
            }
        }
        if (movesHead && follows) {
            state = state.withHead(before.head());
        }
        return follows;
    }

    private void moveTag(String name, Optional<String> before, Optional<String> after) {

        if (state.tag(name).equals(after)) {
            state = state.withTag(name, before);
        } else if (!state.tag(name).equals(before)) {
            findings.leave(Message.of("undo.tagStays", name));
        }
    }

    private boolean canMoveHead(RepositoryState before, RepositoryState after) {
        Head head = state.head();
        Optional<String> target = before.head().branch();
        if (!List.of(before.operation(), after.operation()).contains(state.operation())
                && state.operation().equals(now.operation())
                && repository.folders().hasOperationUnderWay()) {
            findings.refuse(Message.of("undo.operationUnderWay", repository.workTree()));
        } else if (target.filter(checkedOutElsewhere::containsKey).isPresent()) {
            findings.refuse(Message.of("undo.checkedOut", target.get(), checkedOutElsewhere.get(target.get())));
        } else if (!head.equals(before.head()) && !head.equals(after.head())) {
            findings.movedOn(
                    head.branch().equals(target)
                                    || head.branch().equals(after.head().branch())
                            ? Message.of("undo.laterCommits", head.name())
                            : Message.of(
                                    "undo.switched", head.name(), after.head().name()));
        } else if (target.filter(name -> !canReturn(name, before, after)).isPresent()) {
            findings.movedOn(Message.of("undo.laterCommits", target.get()));
        } else {
            return true;
        }
        return false;
    }

    private boolean canReturn(String branch, RepositoryState before, RepositoryState after) {
        return List.of(before.tipOf(branch), after.tipOf(branch)).contains(state.tipOf(branch));
    }
}

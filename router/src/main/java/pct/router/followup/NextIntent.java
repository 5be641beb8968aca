package pct.router.followup;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.router.Intent;
import pct.router.TaskKind;
import pct.router.Wish;

/**
 * What a task asks for after a reply. The newer words win. Consent stands until it has been used; after that only a commit and a plain push
 * are repeated, so that a correction reaches the same place.
 *
 * @param now for the work on this reply
 * @param lasting for later work. It differs if the reply only asks a question, or forbids writing
 */
public record NextIntent(Intent now, Intent lasting) {
    private static final Set<Wish> REPEATED =
            Set.of(Wish.GIT_WRITE, Wish.COMMIT, Wish.PUSH, Wish.PULL_REQUEST, Wish.DRAFT);

    public static NextIntent of(Intent before, Situation situation, Intent reply) {
        Intent standing = standing(before, situation);
        if (reply.asks(Wish.NO_WRITING) || (reply.kind() == TaskKind.READ_ONLY && situation != Situation.UNDER_WAY)) {
            return new NextIntent(reply.only(wish -> wish == Wish.NO_WRITING), merge(standing, reply, standing.kind()));
        }
        Intent merged = merge(standing, reply, kindAfter(before, situation, reply));
        return new NextIntent(merged, merged);
    }

    private static Intent standing(Intent before, Situation situation) {
        return switch (situation) {
            case UNDER_WAY, UNDELIVERED -> before;
            // The work is on its branch by now, and a new one must not be made again.
            case PARTLY_DELIVERED ->
                new Intent(
                        before.kind(),
                        before.wishes(),
                        before.pushTo(),
                        before.pushRemote(),
                        Optional.empty(),
                        Optional.empty(),
                        before.base(),
                        Optional.empty(),
                        before.rules());
            case DONE -> {
                boolean toMain = before.asks(Wish.PUSH_MAIN);
                Intent kept = before.only(wish -> REPEATED.contains(wish) && !(toMain && Wish.PUSHES.contains(wish)));
                yield new Intent(
                        kept.kind(),
                        kept.wishes(),
                        before.pushTo().filter(any -> !toMain),
                        before.pushRemote(),
                        Optional.empty(),
                        Optional.empty(),
                        before.base(),
                        Optional.empty(),
                        before.rules());
            }
        };
    }

    private static TaskKind kindAfter(Intent before, Situation situation, Intent reply) {
        boolean isAnswer = situation == Situation.UNDER_WAY;
        if (before.kind() == TaskKind.READ_ONLY) {
            // "Use the second one" may answer a question, and lifts no ban.
            boolean stays = !reply.kind().mayEdit()
                    || (reply.kind() == TaskKind.OPEN && (isAnswer || before.asks(Wish.NO_WRITING)));
            return stays ? TaskKind.READ_ONLY : reply.kind();
        }
        if (before.kind() == TaskKind.GIT
                && (situation != Situation.DONE || !reply.kind().mayEdit())) {
            return TaskKind.GIT;
        }
        if (before.kind().mayEdit() && situation != Situation.DONE) {
            return reply.kind() == TaskKind.CHANGE && !isAnswer ? TaskKind.CHANGE : before.kind();
        }
        if (before.kind() == TaskKind.CHECK && !reply.kind().mayEdit()) {
            return reply.kind();
        }
        return reply.kind() == TaskKind.CHANGE || reply.kind() == TaskKind.GIT ? TaskKind.CHANGE : TaskKind.OPEN;
    }

    private static Intent merge(Intent before, Intent reply, TaskKind kind) {
        boolean noCommit = reply.asks(Wish.NO_COMMIT);
        boolean newTarget = reply.pushTo().isPresent() || reply.asks(Wish.PUSH_MAIN);
        boolean dropsPush = noCommit
                || newTarget
                || reply.asks(Wish.NO_PUSH)
                || (reply.asks(Wish.COMMIT) && !reply.asks(Wish.PUSH));
        // Without its push, the commit still belongs on the branch that the push named.
        boolean keepsBranch = !dropsPush || !(noCommit || newTarget || before.asks(Wish.PUSH_MAIN));
        Set<Wish> wishes = EnumSet.noneOf(Wish.class);
        wishes.addAll(before.wishes());
        if (dropsPush) {
            wishes.removeAll(Wish.PUSHES);
        }
        if (noCommit) {
            wishes.removeAll(Set.of(Wish.COMMIT, Wish.COMMIT_ALL));
        }
        if (reply.asks(Wish.GIT_WRITE)) {
            wishes.remove(Wish.NO_COMMIT);
        }
        if (reply.kind() == TaskKind.CHANGE) {
            wishes.remove(Wish.ONLY_REPAIR);
        }
        // A reply goes on from its own task, and not from the project's last.
        reply.wishes().stream()
                .filter(wish -> wish != Wish.CONTINUE && wish != Wish.NO_WRITING)
                .forEach(wishes::add);
        return new Intent(
                kind,
                Set.copyOf(wishes),
                reply.pushTo().or(() -> before.pushTo().filter(any -> keepsBranch)),
                reply.pushRemote().or(before::pushRemote),
                reply.branch().or(() -> before.branch().filter(any -> !noCommit)),
                reply.mergeSource().or(before::mergeSource),
                reply.base().or(before::base),
                reply.misspelling(),
                Stream.concat(before.rules().stream(), reply.rules().stream())
                        .distinct()
                        .toList());
    }
}

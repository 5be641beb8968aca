package pct.executor.pullrequest;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import pct.executor.remote.GitRemote;
import pct.executor.remote.RemoteAccess;
import pct.executor.step.Assignment;
import pct.executor.step.PullRequestPlan;
import pct.executor.step.TaskContext;
import pct.forge.Hosted;
import pct.forge.api.Forge;
import pct.forge.api.Repository;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.workspace.git.Commits;
import pct.workspace.git.Git;

/** Chooses the repository that gets a task's pull request, and the one that gets its branch. */
final class RouteChooser {
    private static final String UPSTREAM = "upstream";

    private final Assignment assignment;
    private final TaskContext context;
    private final Git git;
    private final Path root;
    private final RemoteAccess access;
    private final List<String> warnings = new ArrayList<>();

    /** A repository as git reaches it, and as its forge describes it. */
    private record Side(GitRemote remote, Hosted hosted, Repository facts) {
        boolean isSameAs(Side other) {
            return hosted.url().equalsIgnoreCase(other.hosted.url());
        }

        boolean isForkOf(Side other) {
            return hosted.site().equals(other.hosted.site()) && facts.isForkOf(other.facts);
        }
    }

    RouteChooser(Assignment assignment, TaskContext context) {
        this.assignment = assignment;
        this.context = context;
        this.git = context.services().git();
        this.root = assignment.project().root();
        this.access = context.services().remotesOf(root);
    }

    PullRequestPlan.Route choose() {
        String name = new Commits(git, root)
                .remoteFor(git.branch(root), assignment.task().intent())
                .orElseThrow(() -> PctException.of(ErrorKind.REFUSED, "pr.noRemote"));
        Side own = require(GitRemote.forPushing(name));
        Side base = chosenWithGh()
                .filter(other -> other.isSameAs(own) || own.isForkOf(other))
                .or(() -> upstreamOf(own))
                .or(() -> plainParentOf(own))
                .orElse(own);
        if (base.facts().isArchived()) {
            throw PctException.of(
                    ErrorKind.REFUSED, "pr.archived", base.hosted().url());
        }
        // A branch that follows `upstream` is no wish to push there.
        Side head = own.facts().mayPush() && !name.equals(UPSTREAM)
                ? own
                : forkAmongRemotes(base).orElseGet(() -> own.facts().mayPush() ? own : forkOf(base));
        return new PullRequestPlan.Route(
                base.hosted().url(), base.remote(), head.facts().path(), head.remote(), List.copyOf(warnings));
    }

    /** The remote that `gh repo set-default` has marked. */
    private Optional<Side> chosenWithGh() {
        Map<String, String> config = git.config(root);
        return git.remotes(root).stream()
                .filter(name -> "base".equals(config.get("remote." + name + ".gh-resolved")))
                .flatMap(name -> find(GitRemote.forFetching(name)).stream())
                .findFirst();
    }

    /** The fork's parent, if the project fetches from that. */
    private Optional<Side> upstreamOf(Side own) {
        return own.facts()
                .parent()
                .flatMap(parent -> remotesBeside(own, GitRemote::forFetching)
                        .filter(own::isForkOf)
                        .findFirst());
    }

    /**
     * With no remote for the parent, it is meant only if the fork is the user's own, public, and has no commits of its own
     * on its default branch. Any other fork may be a project in its own right, whose work must not go to strangers.
     */
    private Optional<Side> plainParentOf(Side own) {
        Optional<Side> parent = own.facts()
                .parent()
                .filter(any -> !own.facts().isPrivate()
                        && Repository.ownerOf(own.facts().path())
                                .equalsIgnoreCase(forgeOf(own.hosted()).user()))
                .flatMap(path -> find(own.remote().sibling(path)))
                .filter(other -> tipOf(own)
                        .flatMap(mine -> tipOf(other).filter(theirs -> new Commits(git, root).leadsTo(mine, theirs)))
                        .isPresent());
        if (parent.isEmpty()) {
            own.facts()
                    .parent()
                    .ifPresent(path -> warnings.add(assignment
                            .language()
                            .say("pr.staysInFork", own.facts().path(), path)));
        }
        return parent;
    }

    private Optional<String> tipOf(Side side) {
        return access.fetch(side.remote(), side.facts().defaultBranch());
    }

    private Optional<Side> forkAmongRemotes(Side base) {
        return remotesBeside(base, GitRemote::forPushing)
                .filter(side -> side.isForkOf(base) && side.facts().mayPush())
                // A maintainer may push to the forks of contributors.
                .filter(side -> side.remote().remote().equals("origin")
                        || Repository.ownerOf(side.facts().path())
                                .equalsIgnoreCase(forgeOf(base.hosted()).user()))
                .findFirst();
    }

    /** The project's remotes that are on the same forge. */
    private Stream<Side> remotesBeside(Side side, Function<String, GitRemote> direction) {
        return git.remotes(root).stream()
                .map(direction)
                .filter(remote -> access.locate(remote)
                        .filter(found -> found.site().equals(side.hosted().site()))
                        .isPresent())
                .flatMap(remote -> find(remote).stream());
    }

    /** The user's fork, which is made if there is none. */
    private Side forkOf(Side base) {
        Forge forge = forgeOf(base.hosted());
        return find(base.remote().sibling(forge.user() + "/" + base.facts().name()))
                .filter(side -> side.isForkOf(base))
                .orElseGet(() -> {
                    Side made = require(base.remote().sibling(forge.fork()));
                    warnings.add(assignment
                            .language()
                            .say("pr.forked", base.facts().path(), made.facts().path()));
                    return made;
                });
    }

    private Side require(GitRemote remote) {
        Hosted hosted = access.require(remote);
        return find(remote).orElseThrow(() -> PctException.of(ErrorKind.REFUSED, "pr.noSuchRepository", hosted.url()));
    }

    private Optional<Side> find(GitRemote remote) {
        return access.locate(remote)
                .flatMap(hosted -> forgeOf(hosted)
                        .repository()
                        .map(facts -> new Side(remote, hosted.sibling(facts.path()), facts)));
    }

    private Forge forgeOf(Hosted hosted) {
        return context.services().forges().open(hosted, context.forgeWaits());
    }
}

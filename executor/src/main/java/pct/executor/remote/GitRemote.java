package pct.executor.remote;

import java.util.Optional;

/**
 * A repository that git reaches through one of the project's remotes. Its URL may hold a password, and is not stored.
 *
 * @param atPushUrl whether the remote's URL for pushing is meant
 * @param otherPath present for another repository on that remote's forge, for which the project has no remote
 */
public record GitRemote(String remote, boolean atPushUrl, Optional<String> otherPath) {
    public static GitRemote forPushing(String remote) {
        return new GitRemote(remote, true, Optional.empty());
    }

    public static GitRemote forFetching(String remote) {
        return new GitRemote(remote, false, Optional.empty());
    }

    public GitRemote sibling(String path) {
        return new GitRemote(remote, atPushUrl, Optional.of(path));
    }

    /** What git and the report call it. */
    public String name() {
        return otherPath.orElse(remote);
    }
}

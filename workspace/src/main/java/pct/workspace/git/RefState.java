package pct.workspace.git;

import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Where a repository's HEAD and refs stood at one moment.
 *
 * @param head absent before the first commit
 * @param branch absent when HEAD is detached
 */
public record RefState(Optional<String> head, Optional<String> branch, Map<String, String> refs) {
    public static RefState of(Git git, Path root) {
        Map<String, String> refs = Commits.refs(git, root);
        Optional<String> branch = git.branch(root);
        return new RefState(
                branch.map(name -> refs.get("refs/heads/" + name)).or(() -> git.commit(root, "HEAD")), branch, refs);
    }

    /** The refs under a prefix, by the rest of their names. */
    public Map<String, String> refsUnder(String prefix) {
        return refs.entrySet().stream()
                .filter(ref -> ref.getKey().startsWith(prefix))
                .collect(toMap(ref -> ref.getKey().substring(prefix.length()), Map.Entry::getValue));
    }

    public Map<String, String> branches() {
        return refsUnder("refs/heads/");
    }
}

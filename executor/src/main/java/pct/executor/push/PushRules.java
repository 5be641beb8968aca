package pct.executor.push;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pct.router.Intent;
import pct.router.Wish;
import pct.rules.text.Glob;

/**
 * What one task may push.
 *
 * @param enabled false when the configuration forbids every push
 * @param extraProtected the configured names, in which {@code *} stands for any text
 * @param remote as it was before the task
 */
public record PushRules(Intent intent, boolean enabled, List<String> extraProtected, Optional<Remote> remote) {
    private static final List<String> MAIN = List.of("main", "master");

    /** {@code insteadOf} is the protected branch that was not pushed to. */
    public record Destination(String branch, boolean force, Optional<String> insteadOf) {}

    /** {@code fallback} is a new branch name, for work that has no branch or may not be pushed to its own. */
    public Destination destination(Optional<String> current, String fallback) {
        Optional<String> wanted =
                pushTo().or(() -> intent.asks(Wish.PUSH_MAIN) ? Optional.of(defaultBranch(current)) : current);
        return wanted.filter(branch -> !isProtected(branch) || consented().contains(branch))
                .map(branch -> new Destination(branch, intent.asks(Wish.FORCE_PUSH), Optional.empty()))
                .orElse(new Destination(fallback, false, wanted));
    }

    /** The commit that a forced push may replace; empty if the branch must not exist. */
    public String lease(String branch) {
        return branches().getOrDefault(branch, "");
    }

    /** The rules for an agent that may push nothing. */
    public PushRules forbiddingAll() {
        return new PushRules(intent, false, extraProtected, remote);
    }

    /** The rules as lines for {@code hook.sh}. */
    Stream<String> lines() {
        if (!enabled || !intent.asks(Wish.PUSH)) {
            return Stream.of();
        }
        return Stream.of(
                        Stream.of("push"),
                        remote.stream().map(it -> "remote " + it.name()),
                        protectedNames().map(name -> "protected " + name),
                        consented().stream().map(name -> "consented " + name),
                        branches().entrySet().stream()
                                .filter(branch -> intent.asks(Wish.FORCE_PUSH))
                                .map(branch -> "lease " + branch.getKey() + " " + branch.getValue()))
                .flatMap(lines -> lines);
    }

    public boolean isProtected(String branch) {
        return protectedNames().anyMatch(name -> new Glob(name).fits(branch));
    }

    private Stream<String> protectedNames() {
        return Stream.concat(mainNames(), extraProtected.stream());
    }

    /** The router names a main branch as the destination only together with consent. */
    private List<String> consented() {
        return pushTo().map(List::of)
                .orElseGet(() -> intent.asks(Wish.PUSH_MAIN) ? mainNames().toList() : List.of());
    }

    /** In "push to backup", the name may turn out to be the remote's. */
    private Optional<String> pushTo() {
        return intent.pushTo().filter(name -> !remote.map(Remote::name).equals(Optional.of(name)));
    }

    private Stream<String> mainNames() {
        return Stream.concat(remote.flatMap(Remote::defaultBranch).stream(), MAIN.stream());
    }

    /** A remote reports no default branch if its HEAD names a branch that does not exist. */
    private String defaultBranch(Optional<String> current) {
        return mainNames()
                .filter(branches()::containsKey)
                .findFirst()
                .or(() -> current.filter(MAIN::contains))
                .orElse(MAIN.get(0));
    }

    private Map<String, String> branches() {
        return remote.map(Remote::branches).orElse(Map.of());
    }
}

package pct.forge.api;

import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The logins of those whose latest decision stands. */
public record Reviews(List<String> approvedBy, List<String> changesRequestedBy) {
    public static final Reviews NONE = new Reviews(List.of(), List.of());

    public enum Decision {
        APPROVED,
        CHANGES_REQUESTED,
        DISMISSED
    }

    /** From each reviewer's latest decision. */
    public static Reviews of(Map<String, Decision> latest) {
        Function<Decision, List<String>> with = decision -> latest.keySet().stream()
                .filter(login -> latest.get(login) == decision)
                .sorted()
                .toList();
        return new Reviews(with.apply(Decision.APPROVED), with.apply(Decision.CHANGES_REQUESTED));
    }
}

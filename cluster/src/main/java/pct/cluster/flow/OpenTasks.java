package pct.cluster.flow;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A round's tasks that have not ended, and which of them wait for no other. */
public final class OpenTasks {
    private final Map<Integer, Board.Entry> open = new LinkedHashMap<>();
    private final Map<Integer, Integer> openInGroup = new HashMap<>();

    public OpenTasks(List<Board.Entry> entries) {
        entries.forEach(entry -> {
            open.put(entry.task(), entry);
            openInGroup.merge(entry.group(), 1, Integer::sum);
        });
    }

    public boolean isEmpty() {
        return open.isEmpty();
    }

    public List<Board.Entry> all() {
        return List.copyOf(open.values());
    }

    /** In the plan's order. */
    public Stream<Board.Entry> ready() {
        return open.values().stream()
                .filter(entry -> !open.containsKey(entry.after())
                        && entry.needs().stream().allMatch(group -> openInGroup.getOrDefault(group, 0) == 0));
    }

    /** Absent if it had ended already. */
    public Optional<Board.Entry> end(int task) {
        Optional<Board.Entry> entry = Optional.ofNullable(open.remove(task));
        entry.ifPresent(it -> openInGroup.merge(it.group(), -1, Integer::sum));
        return entry;
    }
}

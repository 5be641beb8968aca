package pct.workspace.checkpoint;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import pct.rules.message.Message;

/** What stands against an undo, and what it leaves as it is. */
public final class Findings {
    private final Set<Message> refusals = new LinkedHashSet<>();
    private final Set<Message> laterHistory = new LinkedHashSet<>();
    private final Set<Message> left = new LinkedHashSet<>();

    /** Why it cannot be done even by force. Each has its remedy. */
    public List<Message> refusals() {
        return List.copyOf(refusals);
    }

    /** How HEAD or a branch has moved on. By force, it stays there and the rest is taken back. */
    public List<Message> laterHistory() {
        return List.copyOf(laterHistory);
    }

    /** What is not taken back. */
    public List<Message> left() {
        return List.copyOf(left);
    }

    void refuse(Message why) {
        refusals.add(why);
    }

    void movedOn(Message how) {
        laterHistory.add(how);
    }

    void leave(Message what) {
        left.add(what);
    }
}

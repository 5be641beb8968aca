package pct.terminal.interactive;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import pct.system.state.Json;

/** What to do next, as commands. {@code program} is the name under which the caller runs pct. */
public record Hints(String program) {
    private static final Map<String, String> COMMANDS = Map.ofEntries(
            Map.entry("view_output", "tail %s --lines 50"),
            Map.entry("view_session", "tail %s --lines 50"),
            Map.entry("tail", "tail %s --lines 50"),
            Map.entry("read_output", "tail %s --lines 50"),
            Map.entry("read_full_output", "tail %s --lines 200"),
            Map.entry("more_output", "tail %s --lines 200"),
            Map.entry("view_more", "tail %s --lines 200"),
            Map.entry("send_input", "input %s '<text>'"),
            Map.entry("send_more", "input %s '<text>'"),
            Map.entry("send_text", "input %s '<text>'"),
            Map.entry("resume", "input %s '<command>'"),
            Map.entry("resume_suspended", "input %s '<command>'"),
            Map.entry("send_with_priority", "input %s '<text>' --priority 5"),
            Map.entry("override", "input %s '<text>' --override"),
            Map.entry("override_queue", "input %s '<text>' --override"),
            Map.entry("accept_default", "key %s enter"),
            Map.entry("send_more_keys", "key %s <key>..."),
            Map.entry("move", "key %s down"),
            Map.entry("toggle", "key %s space"),
            Map.entry("confirm", "key %s enter"),
            Map.entry("example", "run 'npm init'"),
            Map.entry("interactive", "run python3"),
            Map.entry("choose", "choose %s '<label>'"),
            Map.entry("wait", "wait %s --timeout 60"),
            Map.entry("kill", "kill %s"),
            Map.entry("kill_session", "kill %s"),
            Map.entry("check_status", "status"),
            Map.entry("list_sessions", "status"),
            Map.entry("start_new", "run '<command>'"),
            Map.entry("new_session", "run '<command>'"),
            Map.entry("usage", "--help"));

    /** {@code names} are separated by spaces. */
    public ObjectNode of(String id, String names) {
        ObjectNode hints = Json.object();
        for (String name : names.split(" ", -1)) {
            hints.put(
                    name,
                    name.equals("available_keys")
                            ? Keys.AVAILABLE
                            : program + " "
                                    + requireNonNull(COMMANDS.get(name), name).replace("%s", id));
        }
        return hints;
    }

    ObjectNode answering(String id, Prompt prompt) {
        return of(
                id,
                switch (prompt.kind()) {
                    case TEXT -> "send_text accept_default";
                    case PASSWORD -> "send_text";
                    case CONFIRM -> "choose accept_default";
                    case SELECT -> "choose move confirm";
                    case MULTI_SELECT -> "choose move toggle confirm";
                });
    }
}

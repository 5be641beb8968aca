package pct.terminal.interactive;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.rules.Rules;
import pct.system.log.Lines;
import pct.system.state.Json;

/** Builds the response about one state of a terminal, and marks the output that it shows as read. */
final class ResponseBuilder {
    static final int MAX_NEW_LINES = 2_000;

    private final InteractiveTerminal terminal;
    private final TerminalState state;
    private final Hints hints;
    private final Optional<Prompt> prompt;
    private final ObjectNode json;
    private final List<String> warnings = new ArrayList<>();
    private List<String> output = List.of();

    ResponseBuilder(InteractiveTerminal terminal, TerminalState state, Hints hints, Rules rules) {
        this.terminal = terminal;
        this.state = state;
        this.hints = hints;
        this.prompt = state.prompt(rules);
        this.json = Json.object().put("terminal_id", terminal.id());
    }

    /** For adding the keys that are specific to the command. */
    ObjectNode json() {
        return json;
    }

    ResponseBuilder warn(String warning) {
        warnings.add(warning);
        return this;
    }

    ResponseBuilder showing(Transcript.Page page) {
        output = page.lines();
        // bash prints "exit" when it ends.
        if (state.status() == Lifecycle.EXITED
                && !output.isEmpty()
                && output.get(output.size() - 1).equals("exit")) {
            output = output.subList(0, output.size() - 1);
        }
        return page.whole()
                ? this
                : warn("Lines are left out, because a response holds at most 16 MB. The raw output is in "
                        + terminal.log().file());
    }

    /** A prompt that has changed is shown whole. */
    ResponseBuilder showingSince(Transcript.Bookmark bookmark, int limit) {
        Transcript.Page page = terminal.transcript()
                .since(bookmark, state.view(), prompt.map(Prompt::height).orElse(0));
        if (page.lines().size() > limit) {
            warn("Only the last %d of %d new lines are shown. `%s tail %s --lines %2$d` gives them all."
                    .formatted(limit, page.lines().size(), hints.program(), terminal.id()));
        }
        return showing(new Transcript.Page(Lines.last(page.lines(), limit), page.whole()))
                .read();
    }

    ResponseBuilder read() {
        terminal.transcript().mark(Transcript.Bookmark.READ, state.view());
        return this;
    }

    /** {@code next} names the hints. */
    Response with(String next, Optional<String> note) {
        terminal.describe(terminal.status());
        json.put("status", state.status().label());
        if (state.status() == Lifecycle.EXITED) {
            json.put("exit_code", state.lastExitCode().orElse(null));
        }
        json.put("activity", state.activity())
                .put("last_exit_code", state.lastExitCode().orElse(null));
        if (!output.isEmpty()) {
            json.put("output", String.join("\n", output));
        }
        prompt.ifPresent(shown -> json.set("prompt", shown.json()));
        if (!warnings.isEmpty()) {
            json.set("warnings", Json.strings(warnings));
        }
        if (!next.isEmpty()) {
            ObjectNode all = json.putObject("hints");
            prompt.ifPresent(shown -> all.setAll(hints.answering(terminal.id(), shown)));
            all.setAll(hints.of(terminal.id(), state.isIdle() || state.isWaiting() ? next : next + " wait"));
            note.ifPresent(text -> all.put("note", text));
        }
        return Response.of(json);
    }
}

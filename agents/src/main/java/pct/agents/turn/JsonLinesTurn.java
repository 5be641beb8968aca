package pct.agents.turn;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.function.Consumer;
import pct.system.log.Lines;
import pct.system.log.Log;
import pct.system.process.Ending;
import pct.system.process.Launch;
import pct.system.state.Json;

/** One turn of a program that prints a JSON event on each line. */
public abstract class JsonLinesTurn {
    private final Consumer<AgentEvent> events;
    private Optional<String> thread = Optional.empty();

    protected JsonLinesTurn(Consumer<AgentEvent> events) {
        this.events = events;
    }

    public final Reply run(Launch launch, ProgramRunner programs) {
        ProgramRunner.Result result = programs.run(launch, Optional.of(this::read));
        return reply(result.ending(), result.log());
    }

    public final Reply runUnder(ProgramRunner.Client client, Launch agent, ProgramRunner programs) {
        ProgramRunner.Result result = programs.runUnder(client, agent, this::read);
        return reply(result.ending(), result.log());
    }

    /** Handles one event, and returns the text to show for it, which is often empty. */
    protected abstract String handle(JsonNode event);

    /** The result of the turn, once the program has ended. */
    protected abstract Reply reply(Ending ending, Log log);

    protected final void noteThread(JsonNode id) {
        thread = Optional.ofNullable(id.textValue());
        thread.map(AgentEvent.ThreadStarted::new).ifPresent(events);
    }

    protected final Optional<String> thread() {
        return thread;
    }

    private void read(String line) {
        JsonNode event = Json.parse(line);
        Lines.of(event.isObject() ? handle(event) : line).stream()
                .map(AgentEvent.Text::new)
                .forEach(events);
    }
}

package pct.agents.command;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import pct.agents.turn.Agent;
import pct.agents.turn.AgentEvent;
import pct.agents.turn.Brief;
import pct.agents.turn.Fault;
import pct.agents.turn.ProgramRunner;
import pct.agents.turn.Reply;
import pct.system.log.Lines;

/** Any program that reads a prompt from standard input and works in its folder. It has no sandbox and no memory. */
public record CommandAgent(String name, Function<Brief, List<String>> command) implements Agent {
    private static final int ANSWER_LINES = 120;

    @Override
    public Reply run(Brief brief, ProgramRunner programs, Consumer<AgentEvent> events) {
        ProgramRunner.Result result = programs.run(brief.launch(command.apply(brief)), Optional.empty());
        List<String> lines = result.log().lastLines(ANSWER_LINES);
        int code = result.ending().exitCode();
        if (code == 0) {
            Optional<String> answer =
                    Optional.of(String.join("\n", lines).strip()).filter(text -> !text.isEmpty());
            return new Reply(Optional.empty(), Optional.empty(), answer, Optional.empty());
        }
        Fault fault = new Fault(
                code == 126 || code == 127 ? Fault.Kind.CANNOT_START : Fault.Kind.OTHER,
                String.join("", Lines.last(lines, 1)));
        return new Reply(Optional.of(fault), Optional.empty(), Optional.empty(), Optional.empty());
    }
}

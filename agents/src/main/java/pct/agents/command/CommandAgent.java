package pct.agents.command;

import java.util.List;
import java.util.Optional;
import pct.agents.turn.Agent;
import pct.agents.turn.Brief;
import pct.agents.turn.Fault;
import pct.agents.turn.Reply;
import pct.agents.turn.Turn;
import pct.system.log.Lines;
import pct.system.log.Log;
import pct.system.process.Ending;
import pct.terminal.engine.OutputReader;

/** Any program that reads a prompt from standard input and works in its folder. It has no sandbox and no memory. */
public record CommandAgent(String name, List<String> command) implements Agent, Turn {
    private static final int ANSWER_LINES = 120;

    @Override
    public Turn turn(Brief brief) {
        return this;
    }

    @Override
    public Optional<OutputReader> reader() {
        return Optional.empty();
    }

    @Override
    public Reply reply(Ending ending, Log log) {
        List<String> lines = log.lastLines(ANSWER_LINES);
        int code = ending.exitCode();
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

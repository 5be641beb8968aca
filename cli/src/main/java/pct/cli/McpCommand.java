package pct.cli;

import pct.executor.process.Program;
import pct.mcp.Abilities;
import pct.mcp.StdioTools;
import picocli.CommandLine.Command;

@Command(
        description = "Offer pct's abilities to an MCP client, over standard input and output.",
        footer = {"", "Example:", "  claude mcp add pct -- pct mcp"})
final class McpCommand implements Runnable {
    private final Wiring wiring;

    McpCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        Program pct = Program.require(wiring.calledAs().launcher(), wiring.environment());
        StdioTools.serve(
                Commands.version(),
                Abilities.INSTRUCTIONS,
                Abilities.of(pct, wiring.environment()),
                wiring.console().in(),
                Console.bytesOut());
    }
}

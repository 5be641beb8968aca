package pct.cli.setup;

import pct.cli.Commands;
import pct.cli.Wiring;
import pct.cli.print.Console;
import pct.mcp.PctTools;
import pct.mcp.StdioTools;
import pct.system.process.Program;
import picocli.CommandLine.Command;

@Command(
        description = "Offer pct's abilities to an MCP client, over standard input and output.",
        footer = {"", "Example:", "  claude mcp add pct -- pct mcp"})
public final class McpCommand implements Runnable {
    private final Wiring wiring;

    public McpCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        Program pct = Program.require(wiring.calledAs().launcher(), wiring.environment());
        StdioTools.serve(
                Commands.version(),
                PctTools.INSTRUCTIONS,
                PctTools.of(pct, wiring.environment()),
                wiring.console().in(),
                Console.bytesOut());
    }
}

package pct.cli.setup;

import pct.cli.call.CalledAs;
import pct.cli.call.Version;
import pct.cli.print.Console;
import pct.mcp.PctTools;
import pct.mcp.StdioTools;
import pct.openclaw.SendStatus;
import pct.system.process.Program;
import picocli.CommandLine.Command;

@Command(
        description = "Offer pct's abilities to an MCP client, over standard input and output.",
        footer = {"", "Example:", "  claude mcp add pct -- pct mcp"})
public final class McpCommand implements Runnable {
    private final Console console;
    private final CalledAs calledAs;

    public McpCommand(Console console, CalledAs calledAs) {
        this.console = console;
        this.calledAs = calledAs;
    }

    @Override
    public void run() {
        Program pct = Program.require(calledAs.launcher(), console.environment());
        StdioTools.serve(
                Version.number(),
                PctTools.INSTRUCTIONS,
                PctTools.of(
                        pct,
                        console.environment(),
                        run -> SendStatus.of(run, run.report()).map(SendStatus::label)),
                console.in(),
                Console.bytesOut());
    }
}

package pct.agents.turn;

import java.util.List;
import pct.rules.config.AgentFiles;

/**
 * An agent whose program has been found.
 *
 * @param command the program's full path, and the arguments that always follow it
 * @param args the user's further arguments
 */
public record InstalledAgent(String name, List<String> command, List<String> args, AgentFiles files, Faults faults) {}

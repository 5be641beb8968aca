package pct.terminal.tmux;

import java.nio.file.Path;
import java.util.List;

/** What a new window is called, where it starts, and the argument list that it runs. */
public record Window(String name, Path folder, List<String> command) {}

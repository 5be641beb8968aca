package pct.agents.turn;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pct.rules.config.Environment;
import pct.system.process.Launch;

/**
 * The input of one turn: its prompt, its permissions and the thread to resume.
 *
 * @param environment the environment of the agent's program
 * @param check the command that the agent should be able to run itself
 * @param variables variables that the agent's commands must see, even if the agent filters its environment
 */
public record Brief(
        String prompt,
        Path folder,
        Environment environment,
        Access access,
        Optional<String> thread,
        Optional<String> check,
        Map<String, String> variables,
        List<Path> images) {

    public Brief(String prompt, Path folder, Environment environment, Access access, Optional<String> thread) {
        this(prompt, folder, environment, access, thread, Optional.empty(), Map.of(), List.of());
    }

    /** Starts a command in the folder, with the prompt on its standard input. */
    public Launch launch(List<String> command) {
        return Launch.of(List.copyOf(command), folder, environment).reading(prompt);
    }
}

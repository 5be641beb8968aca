package pct.agents.turn;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pct.rules.config.Environment;
import pct.system.process.Launch;

/**
 * The input of one turn: its prompt, its permissions and the thread to resume.
 *
 * @param environment the environment of the agent's program
 * @param used the tokens that the thread has used so far
 * @param patience how long to wait for a word from the model, where another agent could take over
 * @param check the command that the agent should be able to run itself
 * @param guidance how to work and how to end, for an agent that is a model. It is no part of the user's words
 * @param variables variables that the agent's commands must see, even if the agent filters its environment
 */
public record Brief(
        String prompt,
        Path folder,
        Environment environment,
        Access access,
        Optional<String> thread,
        Usage used,
        Optional<String> check,
        Map<String, String> variables,
        List<Path> images,
        Optional<String> guidance,
        Optional<Duration> patience) {
    public Brief(String prompt, Path folder, Environment environment, Access access, Optional<String> thread) {
        this(
                prompt,
                folder,
                environment,
                access,
                thread,
                Usage.NONE,
                Optional.empty(),
                Map.of(),
                List.of(),
                Optional.empty(),
                Optional.empty());
    }

    /** For an agent whose own channel for guidance is taken. */
    public Brief withGuidanceInPrompt() {
        return new Brief(
                prompt + guidance.map("\n\n"::concat).orElse(""),
                folder,
                environment,
                access,
                thread,
                used,
                check,
                variables,
                images,
                Optional.empty(),
                patience);
    }

    /** For an agent that would treat a prompt such as "/login is broken" as a slash command. */
    public String promptAsText() {
        return (prompt.stripLeading().startsWith("/") ? "Task: " : "") + prompt;
    }

    /** Starts a command in the folder, with the prompt on its standard input. */
    public Launch launch(List<String> command) {
        return Launch.of(List.copyOf(command), folder, environment).reading(prompt);
    }
}

package pct.executor.agent;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import pct.executor.git.GitFolders;
import pct.rules.Rules;
import pct.rules.config.AgentConfig;

/** The codex CLI, through a command line that works from 0.104.0 to 0.177.3. */
record Codex(String program, List<String> args, Rules rules) implements Agent {
    private static final Pattern SANDBOX_WITH_VALUE = Pattern.compile("-s|--sandbox");
    private static final Pattern SANDBOX_ALONE =
            Pattern.compile("(-s|--sandbox=).+|--yolo|--dangerously-bypass-approvals-and-sandbox");

    @Override
    public String name() {
        return AgentConfig.CODEX;
    }

    @Override
    public Turn turn(Path root, Access access, Optional<String> thread) {
        List<String> command = new ArrayList<>(List.of(program, "exec", "--color", "never", "--cd", root.toString()));
        // codex refuses a second sandbox flag. The user's own choice stands, except in a read-only task.
        List<String> otherArgs = withoutSandbox(args);
        if (access == Access.READ_ONLY || otherArgs.equals(args)) {
            command.addAll(List.of("--sandbox", access == Access.READ_ONLY ? "read-only" : "workspace-write"));
        }
        if (access == Access.FILES_AND_GIT) {
            // Newer versions keep the git folder read-only, and still exit 0 when the commit fails.
            GitFolders.of(root).all().forEach(folder -> command.addAll(List.of("--add-dir", folder.toString())));
        }
        command.addAll(List.of("-c", "approval_policy=\"never\""));
        // Newer versions otherwise retry a refused connection for ever.
        command.addAll(List.of("-c", "features.unbounded_connection_retries=false"));
        command.addAll(access == Access.READ_ONLY ? otherArgs : args);
        // Last, so that it ends any list of values among the user's arguments. All flags must precede `resume`.
        command.add("--json");
        thread.ifPresent(id -> command.addAll(List.of("resume", id)));
        command.add("-");
        return new CodexTurn(List.copyOf(command), root, rules);
    }

    private static List<String> withoutSandbox(List<String> args) {
        List<String> kept = new ArrayList<>();
        boolean isValue = false;
        for (String arg : args) {
            boolean takesValue = SANDBOX_WITH_VALUE.matcher(arg).matches();
            if (!isValue && !takesValue && !SANDBOX_ALONE.matcher(arg).matches()) {
                kept.add(arg);
            }
            isValue = takesValue;
        }
        return kept;
    }
}

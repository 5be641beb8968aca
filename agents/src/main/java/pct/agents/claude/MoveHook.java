package pct.agents.claude;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import pct.system.process.OwnJava;
import pct.system.state.Json;

/**
 * The program behind {@code move-hook.sh}, which lets Claude Code move and copy files. Allow rules cannot do that: one
 * for {@code git mv} checks no path, one for {@code mv} misses a link that the same call has moved, and none admits
 * {@code cp -r}.
 */
public final class MoveHook {
    private static final int ALLOW = 10;
    private static final int REFUSE = 11;
    private static final Pattern MOVES = Pattern.compile("(?:^|[;&|\\n])\\s*(?:git\\s+mv|mv|cp)\\s");

    private MoveHook() {}

    /** Takes the workspace as its argument and Claude Code's request on standard input. The exit code is the answer. */
    public static void main(String[] args) throws IOException {
        JsonNode request = Json.parse(System.in.readAllBytes());
        String command = request.at("/tool_input/command").asText();
        if (MOVES.matcher(command).find()) {
            MovePolicy policy = new MovePolicy(
                    Path.of(args[0]).toRealPath(),
                    Path.of(request.path("cwd").asText()).toRealPath());
            System.exit(policy.allows(command) ? ALLOW : REFUSE);
        }
    }

    /** The variables that turn the hook on. */
    static Map<String, String> variables(Path workspace) {
        return Map.of(
                "PCT_MOVE_WORKSPACE",
                workspace.toString(),
                "PCT_MOVE_JAVA",
                OwnJava.program().toString(),
                "PCT_MOVE_CLASSPATH",
                OwnJava.classPath());
    }
}

package pct.openclaw.conversation;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pct.agents.claude.ClaudeCode;
import pct.rules.config.ConversationSettings;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.process.Launch;
import pct.system.process.Program;
import pct.system.process.ShellWords;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.system.state.Resources;

/** How a conversation's Claude Code is started. All its settings come as files of ours, and none of the user's is edited. */
record ClaudeLaunch(ConversationContext context, Path workingDirectory, String model, Optional<String> session) {
    static final String HOOKS = "hooks";

    private static final List<String> FILE_TOOLS = List.of("Read", "Glob", "Grep", "Edit", "Write");

    /** They wait for a person at the terminal, or start turns that no chat would hear. */
    private static final String UNFIT_TOOLS =
            "AskUserQuestion,EnterPlanMode,ExitPlanMode,CronCreate,CronDelete,CronList,ScheduleWakeup,RemoteTrigger,Monitor";

    private static final Map<String, String> VARIABLES = Map.of(
            "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS",
            "1",
            // There, the left arrow forks the session into a daemon.
            "CLAUDE_CODE_DISABLE_AGENT_VIEW",
            "1",
            // A survey takes keys, and Enter would accept a suggestion.
            "CLAUDE_CODE_DISABLE_FEEDBACK_SURVEY",
            "1",
            "CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION",
            "false");

    private static final int RETRIES = 3;

    Launch in(Path folder) {
        ConversationSettings settings = context.settings();
        Environment environment = context.environment();
        List<String> command = new ArrayList<>(settings.claudeCommand());
        String program = command.get(0);
        command.set(
                0,
                Program.find(program, environment.home(), environment)
                        .orElseThrow(() -> PctException.badInput(
                                "conversation.programNotFound", program, ClaudeCode.installCommand()))
                        .file()
                        .toString());
        command.addAll(permissions(settings));
        command.addAll(List.of(
                "--mcp-config",
                write(
                        folder,
                        "mcp.json",
                        Json.object()
                                .set("mcpServers", context.mcpServers().apply(workingDirectory))
                                .toString()),
                "--strict-mcp-config",
                "--settings",
                write(folder, "settings.json", settings(folder).toString()),
                "--append-system-prompt-file",
                write(folder, "briefing.md", Resources.text(ClaudeLaunch.class, "briefing.md") + context.briefing()),
                "--model",
                model));
        session.ifPresent(id -> command.addAll(List.of("--resume", id)));
        String direct = environment
                .get("no_proxy")
                .or(() -> environment.get("NO_PROXY"))
                .map(hosts -> hosts.equals("*") ? hosts : hosts + ",127.0.0.1")
                .orElse("127.0.0.1");
        return ClaudeCode.prepare(Launch.of(command, workingDirectory, environment), RETRIES)
                .with(VARIABLES)
                .with(Map.of("NO_PROXY", direct, "no_proxy", direct));
    }

    /** A tool that is not offered at all cannot be opened by a rule in the user's own settings. */
    private List<String> permissions(ConversationSettings settings) {
        List<String> flags = new ArrayList<>(
                List.of("--permission-mode", settings.permissionMode(), "--disallowedTools", UNFIT_TOOLS));
        if (!settings.permissionMode().equals(ConversationSettings.BYPASS)) {
            Stream<String> named = settings.allowedTools().stream().map(rule -> rule.replaceFirst("\\(.*", ""));
            // Every conversation obeys these files, and an import in one stops each start at a question.
            Stream.of("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md")
                    .forEach(name -> flags.addAll(List.of("--disallowedTools", "Edit(./**/" + name + ")")));
            Stream.of("Read", "Edit")
                    .forEach(tool ->
                            flags.addAll(List.of("--disallowedTools", tool + "(./" + ChatFolders.CHATS + "/**)")));
            flags.addAll(List.of(
                    "--tools",
                    Stream.concat(FILE_TOOLS.stream(), named).distinct().collect(joining(","))));
        }
        Stream.concat(
                        settings.allowedTools().stream(),
                        context.mcpServers()
                                .apply(workingDirectory)
                                .propertyStream()
                                .map(server -> "mcp__" + server.getKey()))
                .forEach(rule -> flags.addAll(List.of("--allowedTools", rule)));
        return flags;
    }

    private ObjectNode settings(Path folder) {
        ObjectNode settings = Json.object()
                .put("disableAllHooks", false)
                .put("showTurnDuration", true)
                .put("editorMode", "normal")
                .put("skipDangerousModePermissionPrompt", true);
        ObjectNode hooks = settings.putObject("hooks");
        Stream.of("SessionStart", "UserPromptSubmit", "Stop", "StopFailure")
                .forEach(event -> addHook(hooks, event, "cat >>" + ShellWords.quote(write(folder, HOOKS, ""))));
        ObjectNode refusal = Json.object();
        refusal.putObject("hookSpecificOutput")
                .put("hookEventName", "PermissionRequest")
                .putObject("decision")
                .put("behavior", "deny")
                .put(
                        "message",
                        "Nobody can approve this from a chat. The owner can allow it under conversations.allowedTools.");
        addHook(
                hooks,
                "PermissionRequest",
                "cat " + ShellWords.quote(write(folder, "refusal.json", refusal.toString())));
        return settings;
    }

    private static void addHook(ObjectNode hooks, String event, String command) {
        hooks.putArray(event)
                .addObject()
                .putArray("hooks")
                .addObject()
                .put("type", "command")
                .put("command", command);
    }

    private static String write(Path folder, String name, String text) {
        PrivateFiles.write(folder.resolve(name), text);
        return folder.resolve(name).toString();
    }
}

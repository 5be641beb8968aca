package pct.openclaw.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.openclaw.OpenClaw;
import pct.openclaw.conversation.ChatFolders;
import pct.rules.config.ConversationSettings;
import pct.rules.config.Environment;
import pct.rules.config.ModelNames;
import pct.rules.message.Language;
import pct.rules.message.Message;
import pct.system.process.ShellWords;
import pct.system.state.Json;
import pct.system.state.StateHome;

/**
 * Registers {@code pct serve} in OpenClaw's settings as the provider {@code pct}, which the gateway starts at first
 * use.
 */
public record Registration(Environment environment, StateHome home, ConversationSettings settings) {
    private static final String KEY = "models.providers.pct";

    /** Claude Code keeps and compacts the context, so OpenClaw is given no reason to. */
    private static final int CONTEXT_WINDOW = 2_000_000;

    /** Returns what is left for the user to do. With no port given, the port that is already registered is kept. */
    public List<String> register(Path starter, Optional<Integer> given) {
        OpenClaw openClaw = OpenClaw.find(environment, List.of());
        int port = given.orElseGet(() -> openClaw.ask("config", "get", KEY + ".localService.args", "--json")
                .path(2)
                .asInt(Server.DEFAULT_PORT));
        String token = Token.of(environment, home).secret();
        ObjectNode all = Json.object();
        ObjectNode provider = all.withObject("/" + KEY.replace('.', '/'))
                .put("baseUrl", Server.address(port) + "/v1")
                .put("apiKey", token)
                .put("api", "openai-completions");
        ObjectNode service = provider.putObject("localService").put("command", starter.toString());
        service.set("args", Json.strings(List.of("serve", "--port", Integer.toString(port))));
        service.putObject("env").put(Token.VARIABLE, token);
        provider.putArray("models")
                .addAll(ModelNames.LISTED.stream().map(Registration::model).toList());
        openClaw.configure(all);

        Language language = environment.language();
        List<String> toDo = new ArrayList<>(List.of(language.say(
                "provider.startClaudeOnce",
                ShellWords.quote(folder().toString()),
                ShellWords.join(settings.claudeCommand()))));
        JsonNode allowed = openClaw.ask("config", "get", "agents.defaults.modelPolicy.allow", "--json");
        if (!allowed.isEmpty()
                && allowed.valueStream().noneMatch(model -> model.asText().startsWith("pct/"))) {
            toDo.add(language.say("provider.allowModels"));
        }
        toDo.add(language.say("provider.chooseModel"));
        return toDo;
    }

    public String warning() {
        Message access = settings.permissionMode().equals(ConversationSettings.BYPASS)
                ? Message.of("provider.fullAccess")
                : Message.of(
                        settings.workingDirectory().isPresent()
                                ? "provider.limitedAccess"
                                : "provider.accessToOwnFolder",
                        folder());
        return environment.language().say("provider.accessWarning", access);
    }

    private Path folder() {
        return new ChatFolders(settings, home).root();
    }

    /** Without the first two flags OpenClaw sends no session id. */
    private static ObjectNode model(String name) {
        ObjectNode model = Json.object()
                .put("id", name)
                .put("name", "Claude Code " + name)
                .put("contextWindow", CONTEXT_WINDOW)
                .put("maxTokens", 32_000);
        model.putArray("input").add("text").add("image");
        model.putObject("compat")
                .put("sendSessionAffinityHeaders", true)
                .put("supportsPromptCacheKey", true)
                .put("supportsTools", false);
        return model;
    }
}

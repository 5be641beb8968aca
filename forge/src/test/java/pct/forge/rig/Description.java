package pct.forge.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.config.ForgeSite;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/** A forge's published API description, to which requests and replies are held. */
final class Description {
    static final Path INSTALLED = Path.of(System.getProperty("pct.checkout"), "tools/descriptions");

    private static final Map<Path, Description> READ = new HashMap<>();

    private final Schemas schemas;
    private final Map<Pattern, JsonNode> paths = new LinkedHashMap<>();
    private final boolean hasTrueReplyTypes;

    private Description(Path file, boolean hasTrueReplyTypes) {
        assertThat(file)
                .as("an API description; tools/install-test-tools.sh installs GitHub's")
                .exists();
        JsonNode root = file.toString().endsWith(".json")
                ? Json.read(file)
                : Yaml.parse(PrivateFiles.read(file).orElseThrow());
        this.schemas = new Schemas(root);
        this.hasTrueReplyTypes = hasTrueReplyTypes;
        // Of two paths that fit, the one with fewer parameters is meant.
        root.path("paths")
                .propertyStream()
                .sorted(Comparator.comparingLong(
                        path -> path.getKey().chars().filter(c -> c == '{').count()))
                .forEach(path -> paths.put(
                        Pattern.compile(Pattern.quote(path.getKey().replaceFirst("^(?:/api)?/v\\d", ""))
                                .replaceAll("\\{[^}]*}", "\\\\E[^/]+\\\\Q")),
                        path.getValue()));
    }

    /**
     * No package has GitLab's or Gitee's, so their files are named by {@code -Dpct.gitlabApi} and {@code -Dpct.giteeApi}.
     * Both call many objects and booleans "string", so only the keys of their replies are checked.
     */
    static Optional<Description> of(ForgeSite.Type type) {
        boolean isGitHub = type == ForgeSite.Type.GITHUB;
        Optional<Path> file = isGitHub
                ? Optional.of(INSTALLED.resolve("api.github.com.json"))
                : Optional.ofNullable(System.getProperty("pct." + type.name().toLowerCase(Locale.ROOT) + "Api"))
                        .map(Path::of);
        return file.map(path -> READ.computeIfAbsent(path, any -> new Description(path, isGitHub)));
    }

    /** A reply with all that the description requires of it. */
    JsonNode complete(String method, String path, int status, JsonNode reply) {
        return schemas.complete(
                schemaOf(operation(method, path).path("responses").path(String.valueOf(status))), reply);
    }

    Stream<String> faultsOfRequest(String method, String path, Map<String, String> query, JsonNode body) {
        JsonNode operation = operation(method, path);
        if (operation.isMissingNode()) {
            return Stream.of("no such operation");
        }
        ObjectNode values = Json.object();
        query.forEach((name, value) ->
                values.set(name, value.matches("\\d{1,9}") ? Json.parse(value) : TextNode.valueOf(value)));
        JsonNode bodySchema = operation.has("requestBody")
                ? schemaOf(operation.path("requestBody"))
                : parameters(operation, "body")
                        .findFirst()
                        .map(this::schemaOf)
                        .orElseGet(() -> asObject(operation, "formData"));
        return Stream.concat(
                faults(asObject(operation, "query"), values),
                faults(bodySchema, body.isMissingNode() ? Json.object() : body));
    }

    /** A description lists only some of an operation's errors, so any error may come. */
    Stream<String> faultsOfReply(String method, String path, int status, JsonNode body) {
        JsonNode response = operation(method, path).path("responses").path(String.valueOf(status));
        if (response.isMissingNode()) {
            return status < 400 ? Stream.of("no reply with status " + status) : Stream.empty();
        }
        JsonNode schema = schemaOf(response);
        return schema.isMissingNode()
                ? Stream.empty()
                : hasTrueReplyTypes ? faults(schema, body) : schemas.unknownKeys(schema, body);
    }

    private Stream<String> faults(JsonNode schema, JsonNode value) {
        return Stream.concat(schemas.violations(schema, value), schemas.unknownKeys(schema, value));
    }

    private JsonNode operation(String method, String path) {
        return paths.entrySet().stream()
                .filter(entry -> entry.getKey().matcher(path).matches())
                .map(entry -> entry.getValue().path(method.toLowerCase(Locale.ROOT)))
                .filter(JsonNode::isObject)
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    private Stream<JsonNode> parameters(JsonNode operation, String place) {
        return operation
                .path("parameters")
                .valueStream()
                .map(schemas::resolve)
                .filter(parameter -> parameter.path("in").asText().equals(place));
    }

    /** The parameters in one place, as the schema of an object. */
    private JsonNode asObject(JsonNode operation, String place) {
        ObjectNode schema = Json.object().put("additionalProperties", false);
        parameters(operation, place).forEach(parameter -> {
            String name = parameter.path("name").asText();
            schema.withObject("/properties")
                    .set(
                            name,
                            parameter.has("schema")
                                    ? parameter.path("schema")
                                    : parameter.<ObjectNode>deepCopy().retain("type", "enum"));
            if (parameter.path("required").asBoolean()) {
                schema.withArray("/required").add(name);
            }
        });
        return schema;
    }

    private JsonNode schemaOf(JsonNode message) {
        JsonNode own = schemas.resolve(message);
        return own.has("schema")
                ? own.path("schema")
                : own.path("content").path("application/json").path("schema");
    }
}

package pct.executor.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.function.UnaryOperator;

/** JSON as trees. Keys are written out by hand where they are used, because they are a public interface. */
public final class Json {
    private static final ObjectMapper MAPPER =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private Json() {}

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    /** An object for the top level of a file or of standard output. */
    public static ObjectNode document() {
        return object().put("schemaVersion", 1);
    }

    public static ArrayNode array() {
        return JsonNodeFactory.instance.arrayNode();
    }

    public static ArrayNode strings(Collection<String> values) {
        ArrayNode array = array();
        values.forEach(array::add);
        return array;
    }

    /** A copy with a change made to every string value. */
    public static JsonNode mapTexts(JsonNode json, UnaryOperator<String> change) {
        if (json.isArray()) {
            return array().addAll(json.valueStream()
                    .map(item -> mapTexts(item, change))
                    .toList());
        }
        if (json.isObject()) {
            ObjectNode copy = object();
            json.forEachEntry((key, value) -> copy.set(key, mapTexts(value, change)));
            return copy;
        }
        return json.isTextual() ? TextNode.valueOf(change.apply(json.asText())) : json;
    }

    /** From maps, lists and plain values. */
    public static JsonNode tree(Object plain) {
        return MAPPER.valueToTree(plain);
    }

    /** As maps, lists and plain values. */
    public static Object plain(JsonNode json) {
        return MAPPER.convertValue(json, Object.class);
    }

    /** Text that is not JSON gives a missing node, whose every path is missing too. */
    public static JsonNode parse(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            return MissingNode.getInstance();
        }
    }

    /** As {@link #parse(String)}; bytes that are not valid text are not JSON. */
    public static JsonNode parse(byte[] bytes) {
        try {
            return MAPPER.readTree(bytes);
        } catch (IOException e) {
            return MissingNode.getInstance();
        }
    }

    public static JsonNode read(Path file) {
        return parse(PrivateFiles.read(file).orElse(""));
    }

    public static void write(Path file, JsonNode value) {
        PrivateFiles.write(file, value.toPrettyString() + "\n");
    }
}

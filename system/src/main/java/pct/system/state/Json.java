package pct.system.state;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pct.rules.error.PctException;

/** JSON as trees. Keys are written out by hand where they are used, because they are a public interface. */
public final class Json {
    // An ObjectMapper is slow to load. docs/performance.md has what doing without one saves.
    private static final JsonFactory FACTORY = new JsonFactory();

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

    /** As maps, lists and plain values. */
    public static @Nullable Object plain(JsonNode json) {
        if (json.isObject()) {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            json.forEachEntry((key, value) -> map.put(key, plain(value)));
            return map;
        }
        if (json.isArray()) {
            return json.valueStream().map(Json::plain).toList();
        }
        if (json.isBoolean()) {
            return json.asBoolean();
        }
        return json.isNumber() ? json.numberValue() : json.textValue();
    }

    /** Text that is not JSON gives a missing node, whose every path is missing too. */
    public static JsonNode parse(String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            return whole(parser);
        } catch (IOException e) {
            return MissingNode.getInstance();
        }
    }

    /** As {@link #parse(String)}; bytes that are not valid text are not JSON. */
    public static JsonNode parse(byte[] bytes) {
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            return whole(parser);
        } catch (IOException e) {
            return MissingNode.getInstance();
        }
    }

    /** What {@code toString} gives, without the mapper. */
    public static String line(JsonNode json) {
        return print(json, null);
    }

    public static JsonNode read(Path file) {
        return parse(PrivateFiles.read(file).orElse(""));
    }

    public static void write(Path file, JsonNode value) {
        PrivateFiles.write(file, print(value, new DefaultPrettyPrinter()) + "\n");
    }

    /** As {@link #write}, for a file whose older version will do. So looking works on a full or read-only disk. */
    public static void refresh(Path file, JsonNode value) {
        try {
            write(file, value);
        } catch (PctException problem) {
            if (!Files.exists(file)) {
                throw problem;
            }
        }
    }

    private static JsonNode whole(JsonParser parser) throws IOException {
        JsonNode value = parser.nextToken() == null ? MissingNode.getInstance() : node(parser);
        return parser.nextToken() == null ? value : MissingNode.getInstance();
    }

    private static JsonNode node(JsonParser parser) throws IOException {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                ObjectNode object = object();
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    parser.nextToken();
                    object.set(key, node(parser));
                }
                yield object;
            }
            case START_ARRAY -> {
                ArrayNode array = array();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.add(node(parser));
                }
                yield array;
            }
            case VALUE_NUMBER_INT ->
                switch (parser.getNumberType()) {
                    case INT -> nodes.numberNode(parser.getIntValue());
                    case LONG -> nodes.numberNode(parser.getLongValue());
                    default -> nodes.numberNode(parser.getBigIntegerValue());
                };
            case VALUE_NUMBER_FLOAT -> nodes.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> nodes.booleanNode(parser.getBooleanValue());
            case VALUE_STRING -> nodes.textNode(parser.getText());
            default -> nodes.nullNode();
        };
    }

    private static String print(JsonNode json, @Nullable PrettyPrinter layout) {
        StringWriter text = new StringWriter();
        try (JsonParser tokens = json.traverse();
                JsonGenerator out = FACTORY.createGenerator(text).setPrettyPrinter(layout)) {
            for (JsonToken token = tokens.nextToken(); token != null; token = tokens.nextToken()) {
                if (token == JsonToken.NOT_AVAILABLE) {
                    out.writeNull();
                } else {
                    out.copyCurrentEvent(tokens);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}

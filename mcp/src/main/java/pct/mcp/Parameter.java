package pct.mcp;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import pct.system.state.Json;

/** One argument of a tool, with its JSON schema. */
public record Parameter(String name, ObjectNode schema, boolean isRequired) {
    public static Parameter text(String name, String description) {
        return of(name, "string", description);
    }

    public static Parameter flag(String name, String description) {
        return of(name, "boolean", description);
    }

    public static Parameter number(String name, String description, int least, int most) {
        Parameter number = of(name, "integer", description);
        number.schema.put("minimum", least).put("maximum", most);
        return number;
    }

    public static Parameter texts(String name, String description) {
        Parameter texts = of(name, "array", description);
        texts.schema.putObject("items").put("type", "string");
        return texts;
    }

    public static Parameter choice(String name, String description, String... choices) {
        Parameter choice = text(name, description);
        choice.schema.set("enum", Json.strings(List.of(choices)));
        return choice;
    }

    public Parameter required() {
        return new Parameter(name, schema, true);
    }

    private static Parameter of(String name, String type, String description) {
        return new Parameter(name, Json.object().put("type", type).put("description", description), false);
    }
}

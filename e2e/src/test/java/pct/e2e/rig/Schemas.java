package pct.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.List;
import pct.system.state.Json;

/** The published JSON Schemas. */
public final class Schemas {
    private Schemas() {}

    /** The schema allows later keys. Here it does not, so that it cannot fall behind the output. */
    public static void assertReport(Result report) {
        ObjectNode schema = (ObjectNode) Json.read(Sandbox.CHECKOUT.resolve("docs/schemas/report.schema.json"));
        schema.put("unevaluatedProperties", false).withObject("/$defs/task").put("unevaluatedProperties", false);
        assertThat(faults(schema, report.out(), InputFormat.JSON)).isEmpty();
    }

    /** The same for the output of {@code undo}. */
    public static void assertUndo(Result undo) {
        ObjectNode schema = (ObjectNode) Json.read(Sandbox.CHECKOUT.resolve("docs/schemas/undo.schema.json"));
        schema.put("unevaluatedProperties", false).withObject("/$defs/project").put("unevaluatedProperties", false);
        assertThat(faults(schema, undo.out(), InputFormat.JSON)).isEmpty();
    }

    public static List<String> faultsOfTaskFile(String text, InputFormat format) {
        return faults(Json.read(Sandbox.CHECKOUT.resolve("docs/schemas/task-file.schema.json")), text, format);
    }

    private static List<String> faults(JsonNode schema, String text, InputFormat format) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema)
                .validate(text, format)
                .stream()
                .map(Object::toString)
                .toList();
    }
}

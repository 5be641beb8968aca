package pct.rules;

import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import pct.rules.yaml.YamlFile;
import pct.rules.yaml.YamlNode;

/** A step of the build. It writes each file of default rules as JSON too, which a starting JVM reads several times faster. */
public final class Precompiler {
    private Precompiler() {}

    /** The argument is the folder with the YAML files. */
    public static void main(String[] args) throws IOException {
        for (String name : Defaults.names().toList()) {
            try (JsonGenerator json = new JsonFactory()
                    .createGenerator(Path.of(args[0], name + ".json").toFile(), JsonEncoding.UTF8)) {
                write(YamlFile.parse(name + ".yaml", Files.readString(Path.of(args[0], name + ".yaml"))), json);
            }
        }
    }

    private static void write(YamlNode node, JsonGenerator json) throws IOException {
        if (node.isText()) {
            json.writeString(node.text());
        } else if (node.isList()) {
            json.writeStartArray();
            for (YamlNode item : node.items()) {
                write(item, json);
            }
            json.writeEndArray();
        } else {
            json.writeStartObject();
            for (Map.Entry<String, YamlNode> entry : node.entries().entrySet()) {
                json.writeFieldName(entry.getKey());
                write(entry.getValue(), json);
            }
            json.writeEndObject();
        }
    }
}

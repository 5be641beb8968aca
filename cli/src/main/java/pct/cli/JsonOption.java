package pct.cli;

import com.fasterxml.jackson.databind.JsonNode;
import picocli.CommandLine.Option;

/** The option that every command with a result has. */
final class JsonOption {
    @Option(names = "--json", description = "Print exactly one JSON value.")
    boolean wanted;

    void print(Console console, JsonNode json, String text) {
        if (wanted) {
            console.result(json);
        } else {
            console.result(text);
        }
    }
}

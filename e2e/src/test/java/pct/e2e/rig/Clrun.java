package pct.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import pct.system.state.Json;

/** One interactive terminal, driven through {@code bin/clrun}. */
public record Clrun(Sandbox box, Repo repo, String id, JsonNode started) {
    private static final ObjectMapper YAML = new ObjectMapper(new YAMLFactory());

    public static Clrun run(Sandbox box, Repo repo, String command) {
        JsonNode started = yaml(call(box, repo, "run", command).run().exits(0));
        return new Clrun(box, repo, started.required("terminal_id").asText(), started);
    }

    public static Call call(Sandbox box, Repo repo, String... args) {
        return box.program(Sandbox.CHECKOUT.resolve("bin/clrun"), args).in(repo);
    }

    public static JsonNode yaml(Result result) {
        assertThat(result.out()).startsWith("---\n");
        try {
            return YAML.readTree(result.out());
        } catch (JsonProcessingException e) {
            throw new AssertionError("Not YAML: " + result, e);
        }
    }

    public Call call(String command, String... args) {
        return call(
                box,
                repo,
                Stream.concat(Stream.of(command, id), Stream.of(args)).toArray(String[]::new));
    }

    /** The response to a call that must succeed. */
    public JsonNode does(String command, String... args) {
        return yaml(call(command, args).run().exits(0));
    }

    /** Waits until the output has a text and the program asks something, and returns the prompt. */
    public JsonNode asks(String text) {
        AtomicReference<JsonNode> prompt = new AtomicReference<>();
        Sandbox.eventually(() -> {
            prompt.set(does("tail").path("prompt"));
            assertThat(prompt.get().path("message").asText()).contains(text);
        });
        return prompt.get();
    }

    /** Waits for the command's end, and returns all output since the last input. */
    public String finish() {
        return does("wait").path("output").asText();
    }

    public String file(String path) {
        return repo.read(".clrun/" + path.replace("ID", id));
    }

    public List<String> events() {
        return file("ledger/events.log")
                .lines()
                .map(line -> Json.parse(line).path("event").asText())
                .toList();
    }
}

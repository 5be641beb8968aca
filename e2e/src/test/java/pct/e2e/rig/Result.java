package pct.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;

/** What a call printed, and its exit code. */
public record Result(int exitCode, String out, String err) {
    private static final ObjectMapper STRICT =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Asserts the exit code, and that no stack trace was printed. */
    public Result exits(int expected) {
        assertThat(exitCode).as("exit code of %s", this).isEqualTo(expected);
        assertThat(err).doesNotContain("\tat pct.", "Unexpected ");
        return this;
    }

    /** Standard output, which must be exactly one JSON value. */
    public JsonNode json() {
        try {
            return STRICT.readTree(out);
        } catch (JsonProcessingException e) {
            throw new AssertionError("Not one JSON value: " + this, e);
        }
    }

    public JsonNode task(int index) {
        return json().required("tasks").required(index);
    }

    /** One key of every task, as text. */
    public List<String> each(String key) {
        return json().required("tasks")
                .valueStream()
                .map(task -> task.required(key).asText())
                .toList();
    }

    public String text(String key) {
        return json().required(key).asText();
    }

    public List<String> texts(String key) {
        return texts(json().required(key));
    }

    public static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}

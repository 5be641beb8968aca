package pct.executor.journal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.Optional;
import pct.executor.report.Activity;
import pct.executor.report.TaskReport;
import pct.router.Plan;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/** Values that are too large for the journal, and that can be worked out again if their file is lost. */
public final class StoredValues {
    private StoredValues() {}

    /** Converts records as the journal does. */
    public static ObjectMapper mapper() {
        return Records.mapper();
    }

    /** Loads what a new run is about to write, and has no other effect. */
    public static void preload() {
        Records.preload(Plan.class, Request.class, Activity.class, TaskReport.class);
    }

    public static JsonNode tree(Object value) {
        return Records.tree(value);
    }

    public static void write(Path file, Object value) {
        PrivateFiles.write(file, Json.line(Records.tree(value)));
    }

    /** Absent if there is no such file, or if it cannot be understood. */
    public static <T> Optional<T> read(Path file, Class<T> type) {
        try {
            JsonNode json = Json.read(file);
            return json.isObject() ? Optional.of(Records.value(json, type)) : Optional.empty();
        } catch (JsonProcessingException damaged) {
            return Optional.empty();
        }
    }
}

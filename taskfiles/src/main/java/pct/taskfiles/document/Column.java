package pct.taskfiles.document;

import java.util.List;
import java.util.stream.Stream;
import pct.rules.Section;

/** What a table's column holds. */
public enum Column {
    PROJECT("project", Section.PROJECT_COLUMNS),
    TASK("", Section.TASK_COLUMNS),
    DETAILS("", Section.DETAIL_COLUMNS),
    STATUS("", Section.STATUS_COLUMNS),
    AGENT("agent", Section.AGENT_COLUMNS),
    CHECK("check", Section.CHECK_COLUMNS),
    ATTEMPTS("maxRetries", Section.ATTEMPT_COLUMNS),
    TIMEOUT("timeout", Section.TIMEOUT_COLUMNS),
    CHECK_TIMEOUT("checkTimeout", Section.CHECK_TIMEOUT_COLUMNS),
    ID("id", Section.ID_COLUMNS),
    NEEDS("needs", Section.NEEDS_COLUMNS),
    PULL_REQUEST("pullRequest", Section.PULL_REQUEST_COLUMNS),
    /** Context for the agent. */
    OTHER("", Section.NOTE_SECTIONS);

    /** The key that a YAML task has for it, or empty. */
    final String key;

    private final Section names;

    Column(String key, Section names) {
        this.key = key;
        this.names = names;
    }

    static List<Column> of(Row header, Words words) {
        return header.cells().stream()
                .map(name -> Words.firstPart(name).isEmpty() ? name : Words.firstPart(name))
                .map(name -> Stream.of(values())
                        .filter(column -> words.is(name, column.names))
                        .findFirst()
                        .orElse(OTHER))
                .toList();
    }
}

package pct.executor.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.system.state.PrivateFiles;

class JournalTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"{\"key\":\"a\",\"value\":2}", "{\"key\":\"a\",\"val", "\0\0\0\n"})
    void aTornLastLineWasNeverWritten(String torn) {
        new Journal(file()).create(Map.of("a", 1));
        PrivateFiles.append(file(), torn);

        opened().put("b", 3);

        assertThat(Stream.of("a", "b").map(key -> opened().require(key, Integer.class)))
                .containsExactly(1, 3);
    }

    @Test
    void damageElsewhereAndANewerFormatAreErrors() {
        PrivateFiles.write(file(), "garbage\n{\"key\":\"a\",\"value\":1}\n");
        assertThatThrownBy(this::opened).hasMessageContainingAll("journal.jsonl", "line 1");

        PrivateFiles.write(file(), "{\"key\":\"schemaVersion\",\"value\":2}\n");
        assertThatThrownBy(this::opened).hasMessageContaining("newer pct");
    }

    private Journal opened() {
        Journal journal = new Journal(file());
        journal.refresh(key -> {});
        return journal;
    }

    private Path file() {
        return folder.resolve("journal.jsonl");
    }
}

package pct.terminal.engine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.rules.config.Environment;
import pct.system.process.Completed;
import pct.system.process.Program;

/** {@code record.sh}, with parts of 100 KB. */
class RecordScriptTest {
    private static final String RECORD = Path.of("src/main/resources/pct/terminal/engine/record.sh")
            .toAbsolutePath()
            .toString();
    private static final String SMALL_PARTS =
            "sed 's/^part_bytes=.*/part_bytes=100000/; s/^reads=.*/reads=1/' \"$0\" > record.sh; ";
    private static final String BSD_DD = """
            dd() { command dd "$@" 2> >(sed -E 's/ bytes?( .*)? copied.*/ bytes transferred in 0.1 secs (99999999 bytes\\/sec)/' >&2); }
            export -f dd
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", BSD_DD})
    void aLogBelowTheCapIsWhole(String setUp) throws IOException {
        assertThat(record(setUp, 45_000)).isEqualTo(numbers(45_000));
    }

    @Test
    void aLongerOneKeepsItsBeginningAndEndAndCountsTheRest() throws IOException {
        String whole = numbers(500_000);

        Matcher log = Pattern.compile("(?s)(.*)\n\\[pct: (\\d+) bytes of output are left out here]\n(.*)")
                .matcher(record("", 500_000));

        assertThat(log.matches()).isTrue();
        assertThat(whole).startsWith(log.group(1)).endsWith(log.group(3));
        assertThat(List.of(log.group(1).length(), log.group(3).length()))
                .allMatch(size -> size >= 100_000 && size < 300_000);
        assertThat(log.group(1).length()
                        + Integer.parseInt(log.group(2))
                        + log.group(3).length())
                .isEqualTo(whole.length());
    }

    private String record(String setUp, int lines) throws IOException {
        Files.writeString(folder.resolve("input"), numbers(lines));
        Completed result = Program.require("bash", Environment.ofThisProcess())
                .run(folder, List.of("-c", setUp + SMALL_PARTS + "bash record.sh log < input", RECORD));
        assertThat(result.errors()).isEmpty();
        return Files.readString(folder.resolve("log"));
    }

    private static String numbers(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(number -> number + "\n").collect(joining());
    }
}

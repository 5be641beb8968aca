package pct.system.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogTest {
    @TempDir
    Path folder;

    @Test
    void givesTheLinesThatAPersonWouldHaveSeen() throws IOException {
        Log log = log("\033[1;31mred\033[0m\r\n\033]0;title\007 10%\r 50%\r100%\r\nab\bc\0\n\n".getBytes(UTF_8));

        assertThat(log.lastLines(10)).containsExactly("red", "100%", "ac");
    }

    @Test
    void invalidBytesBecomeReplacementCharacters() throws IOException {
        assertThat(log(new byte[] {'a', (byte) 0xff, 'b'}).lastLines(1)).containsExactly("a\uFFFDb");
    }

    @Test
    void aLongLogGivesWholeLinesFromBothEnds() throws IOException {
        Log log = log(IntStream.range(0, 400_000)
                .mapToObj(number -> "第 " + number + " 行\n")
                .collect(joining())
                .getBytes(UTF_8));

        assertThat(log.lastLines(20_000))
                .hasSize(20_000)
                .startsWith("第 380000 行")
                .endsWith("第 399999 行");
        assertThat(log.ends())
                .startsWith("第 0 行")
                .endsWith("第 399999 行")
                .hasSizeLessThan(200_000)
                .allMatch(line -> line.matches("第 \\d+ 行"));
    }

    @Test
    void aLogInPartsReadsAsOne() throws IOException {
        Files.writeString(folder.resolve("log.older"), "o\nthr");
        Files.writeString(folder.resolve("log.newer"), "ee\n");

        assertThat(log("one\ntw".getBytes(UTF_8)).lastLines(3)).containsExactly("one", "two", "three");
    }

    private Log log(byte[] bytes) throws IOException {
        return new Log(Files.write(folder.resolve("log"), bytes));
    }
}

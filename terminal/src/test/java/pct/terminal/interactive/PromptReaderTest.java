package pct.terminal.interactive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.Rules;
import pct.terminal.engine.Probe;
import pct.terminal.engine.Screen;

class PromptReaderTest {
    /** ¶ is a line end. The cursor stands at the end of the last line. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LINE   | Continue? [Y/n]                        | confirm Yes,No
            LINE   | package name: (demo)                   | text
            RAW    | >>>                                    | text
            HIDDEN | Enter it:                              | password
            RAW    | ? Password:                            | password
            RAW    | ? Pick¶  one¶❯ two¶¶↑↓ navigate        | select one,two two
            RAW    | ? Pick¶❯◯ one¶ ◉ two                   | multi-select one,two one
            CURSOR | Downloading 50%                        |
            RAW    | ◇  Done¶│  yes¶│¶◒  Installing          |
            RAW    | ◆  Pick¶│  ● one¶└¶a¶b¶ready in 3 ms    |
            LINE   | ? Pick¶❯ one¶  two                     |
            """)
    void namesAPromptOrSaysNothing(Probe.Reading reading, String shown, String expected) {
        List<String> rows = List.of(shown.split("¶", -1));

        Optional<Prompt> prompt =
                new PromptReader(Rules.defaults()).read(new Screen("", rows, rows.size() - 1, 100, ""), reading);

        assertThat(prompt.map(found -> String.join(
                                " ",
                                found.kind().label(),
                                String.join(",", found.labels()),
                                found.currentLabel().orElse(""))
                        .strip()))
                .isEqualTo(Optional.ofNullable(expected));
    }
}

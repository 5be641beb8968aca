package pct.openclaw.provider;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.openclaw.conversation.AnswerPart;
import pct.rules.Rules;
import pct.rules.config.Environment;
import pct.system.secret.Redactor;

class AnswerTextTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "MEDIA:../out.png",
                "MEDIA:link.png",
                "[[reply_to_current]]MEDIA:in.png",
                "\uFEFFmedia:in.png",
                "a\rMEDIA:in.png",
                "MEDIA:in.png ../out.png",
                "![x](https://example.invalid/a.png)"
            })
    void onlyAWholeLineThatNamesAFileInsideSendsIt(String line, @TempDir Path scratch) throws IOException {
        Path folder = Files.createDirectory(scratch.toRealPath().resolve("work"));
        Files.createFile(folder.resolve("in.png"));
        Files.createSymbolicLink(folder.resolve("link.png"), Files.createFile(scratch.resolve("out.png")));
        AnswerText answerText =
                new AnswerText(new Redactor(Rules.defaults(), new Environment(Map.of(), folder, "022")), folder);

        String[] lines = answerText
                .of(new AnswerPart(AnswerPart.Kind.REPLY, "MEDIA: in.png\n" + line))
                .split("\n", -1);

        assertThat(lines[0]).isEqualTo("MEDIA:" + folder.resolve("in.png"));
        assertThat(lines[1]).doesNotContainIgnoringCase("MEDIA:").doesNotContain("![");
        assertThat(lines[1].replace("\u200B", "")).isEqualTo(line);
    }
}

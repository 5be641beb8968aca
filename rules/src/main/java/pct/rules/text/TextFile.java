package pct.rules.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.yaml.snakeyaml.reader.UnicodeReader;
import pct.rules.error.PctException;

/** A user's text file: UTF-8, or UTF-16 with a byte-order mark. */
public final class TextFile {
    private static final int MAX_BYTES = 10 << 20;

    private TextFile() {}

    public static List<String> lines(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw PctException.badInput(file + " is over the limit of 10 MB. Split it.");
            }
            StringWriter text = new StringWriter();
            new UnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
            return text.toString().lines().toList();
        } catch (CharacterCodingException e) {
            throw PctException.badInput(file + " is not UTF-8 text. Save it again with the UTF-8 encoding.");
        } catch (IOException e) {
            throw PctException.cannot("read", file, e);
        }
    }
}

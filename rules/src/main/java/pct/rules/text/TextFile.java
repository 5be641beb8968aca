package pct.rules.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.yaml.snakeyaml.reader.UnicodeReader;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;

/** A user's text file: UTF-8, or UTF-16 with a byte-order mark, unless they name another encoding. */
public final class TextFile {
    private static final int MAX_BYTES = 10 << 20;

    private TextFile() {}

    public static List<String> lines(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in, Optional.empty()).lines().toList();
        } catch (CharacterCodingException e) {
            throw PctException.badInput("error.notUtf8", file).causedBy(e);
        } catch (IOException e) {
            throw FileAction.READ.failure(file, e);
        }
    }

    /**
     * Reads the whole text. {@code name} identifies the file in error messages.
     *
     * @throws CharacterCodingException if the bytes are not text in that encoding
     */
    public static String read(String name, InputStream in, Optional<Charset> encoding) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw PctException.badInput("error.fileTooLarge", name);
        }
        InputStream source = new ByteArrayInputStream(bytes);
        StringWriter written = new StringWriter(bytes.length);
        encoding.<Reader>map(charset -> new InputStreamReader(source, charset.newDecoder()))
                .orElseGet(() -> new UnicodeReader(source))
                .transferTo(written);
        String text = written.toString();
        // UTF-16 with no mark is valid UTF-8, with a NUL beside each letter.
        if (text.indexOf('\0') >= 0) {
            throw new CharacterCodingException();
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}

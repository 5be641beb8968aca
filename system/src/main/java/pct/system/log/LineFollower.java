package pct.system.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.function.Consumer;
import pct.rules.error.FileAction;

/** Reads a file line by line as it grows. */
public final class LineFollower {
    private static final int MAX_LINE_BYTES = 16 << 20;

    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private long position;

    public LineFollower() {}

    /** Starts at a byte offset. */
    public LineFollower(long position) {
        this.position = position;
    }

    /** Reads a file from its start. An unfinished line from the previous file continues in this one. */
    void readAll(Path file, Consumer<String> lines) {
        position = 0;
        readNew(file, lines);
    }

    /** The last line, if it has no line ending yet. */
    String rest() {
        return line.toString(UTF_8);
    }

    /** Reads the whole lines that have been added since the last time. */
    public void readNew(Path file, Consumer<String> lines) {
        if (file.toFile().length() <= position) {
            return;
        }
        byte[] chunk = new byte[1 << 16];
        try (RandomAccessFile source = new RandomAccessFile(file.toFile(), "r")) {
            source.seek(position);
            // Stops at the current end of the file, so that an endless writer cannot keep the caller from its
            // deadline.
            for (long end = source.length(); position < end; ) {
                int count = source.read(chunk);
                if (count < 0) {
                    return;
                }
                position += count;
                split(chunk, count, lines);
            }
        } catch (IOException e) {
            throw FileAction.READ.failure(file, e);
        }
    }

    private void split(byte[] chunk, int count, Consumer<String> lines) {
        for (int i = 0; i < count; i++) {
            if (chunk[i] == '\n') {
                lines.accept(line.toString(UTF_8));
                line.reset();
            } else if (line.size() < MAX_LINE_BYTES) {
                line.write(chunk[i]);
            }
        }
    }
}

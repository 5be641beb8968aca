package pct.system.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pct.rules.error.FileAction;
import pct.system.state.PrivateFiles;

/** The raw output of a job. While a very long one is being written, its end is in two more files. */
public record Log(Path file) {
    /** How much of each end of a log is searched. */
    private static final int WINDOW_BYTES = 1 << 20;

    private static final int SMALL_WINDOW_BYTES = 1 << 16;
    private static final int MAX_TAIL_BYTES = 8 << 20;
    private static final int MAX_LINE_CHARS = 10_000;

    /** The last lines as plain text, for a report: a very long one is cut. */
    public List<String> lastLines(int count) {
        return lastWholeLines(count).stream()
                .map(line -> Lines.shorten(line, MAX_LINE_CHARS))
                .toList();
    }

    /** The last lines, uncut. At most the last 8 MB are read. */
    public List<String> lastWholeLines(int count) {
        long size = size();
        for (long bytes = 1 << 16; ; bytes *= 4) {
            long from = Math.max(0, size - Math.min(bytes, MAX_TAIL_BYTES));
            List<String> lines = lines(from, size);
            if (lines.size() > count || from == 0 || bytes >= MAX_TAIL_BYTES) {
                return Lines.last(lines, count);
            }
        }
    }

    /** The last lines of several logs that follow one another. */
    public static List<String> lastLines(List<Log> logs, int count) {
        return Lines.last(
                logs.stream().flatMap(log -> log.lastLines(count).stream()).toList(), count);
    }

    /** Every line so far as plain text, in little memory. */
    public void forEachLine(Consumer<String> reader) {
        LineFollower follower = new LineFollower();
        parts().forEach(part -> follower.readAll(part.toPath(), line -> reader.accept(Lines.plain(line))));
        Lines.of(follower.rest()).forEach(reader);
    }

    /** All lines as plain text, or of a long log those near its beginning and its end. */
    public List<String> ends() {
        return ends(WINDOW_BYTES);
    }

    /** As {@link #ends}, but reads so little of a long log that its size does not affect the time. */
    public List<String> glance() {
        return ends(SMALL_WINDOW_BYTES);
    }

    /** This many raw bytes from the start and from the end. */
    public String edges(int bytes) {
        long size = size();
        return size <= 2L * bytes ? read(0, size) : read(0, bytes) + "\n" + read(size - bytes, size);
    }

    /** Whether {@link #ends} and {@link #glance} leave out its middle. */
    public boolean isLong() {
        return size() > 2L * WINDOW_BYTES;
    }

    private List<String> ends(int window) {
        long size = size();
        if (!isLong()) {
            return lines(0, size);
        }
        List<String> head = lines(0, window);
        return Stream.concat(head.stream().limit(Math.max(1, head.size() - 1)), lines(size - window, size).stream())
                .toList();
    }

    /** Adds the whole log to another file. */
    public void appendTo(Path transcript) {
        try (OutputStream out = PrivateFiles.appendTo(transcript)) {
            for (File part : parts()) {
                Files.copy(part.toPath(), out);
            }
        } catch (IOException e) {
            throw FileAction.WRITE.failure(transcript, e);
        }
    }

    /** A range that starts inside a line leaves that line out, unless there is no other. */
    private List<String> lines(long from, long to) {
        List<String> lines = Lines.of(read(from, to));
        return from > 0 && lines.size() > 1 ? lines.subList(1, lines.size()) : lines;
    }

    /** A range of its raw bytes. */
    public String read(long from, long to) {
        ByteBuffer bytes = ByteBuffer.allocate((int) (to - from));
        long skip = from;
        for (File part : parts()) {
            try (FileChannel channel = FileChannel.open(part.toPath())) {
                long size = channel.size();
                for (long at = skip; at < size && bytes.hasRemaining(); ) {
                    int count = channel.read(bytes, at);
                    at = count < 0 ? size : at + count;
                }
                skip = Math.max(0, skip - size);
            } catch (NoSuchFileException e) {
                // The recorder has just rotated this part. What was read so far is still valid.
                break;
            } catch (IOException e) {
                throw FileAction.READ.failure(part.toPath(), e);
            }
        }
        return new String(bytes.array(), 0, bytes.position(), UTF_8);
    }

    public long size() {
        return parts().stream().mapToLong(File::length).sum();
    }

    private List<File> parts() {
        return Stream.of("", ".older", ".newer")
                .map(ending -> new File(file + ending))
                .filter(File::exists)
                .toList();
    }
}
